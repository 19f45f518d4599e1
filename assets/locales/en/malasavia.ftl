malasavia-title = Malasavia
malasavia-summary = Grow trees in a shared forest and compete for the light. For 2 to 4 players.
malasavia-variant =
    { $variant ->
        [standard] Standard
       *[other] Custom sheet
    }
malasavia-option-sheet = sheet
malasavia-option-sheet-help = Your own sheet, as a JSON file
malasavia-custom-sheet = Custom sheet

## The things of the game

malasavia-none = none
malasavia-lines =
    { $first }
    { $last }
malasavia-group = group of { $size }
malasavia-random-group = random group
malasavia-random-size = random arrows
malasavia-arrows =
    { $count } { malasavia-direction } { $count ->
        [one] arrow
       *[other] arrows
    }
malasavia-direction =
    { $direction ->
        [up] up
        [down] down
        [left] left
       *[right] right
    }
malasavia-shape =
    { $shape ->
        [candelabra] Candelabra
        [windswept] Windswept
        [cypress] Cypress
        [parasol] Parasol
       *[oak] Oak
    }
malasavia-mission =
    { $mission ->
        [floor] Floor
        [edges] Edges
        [three-trees] Three trees
        [tall-pair] Tall pair
        [neighbours] Neighbours
        [touching] Touching
        [wide] Wide
        [ceiling] Ceiling
        [twelve] Twelve branches
       *[gambler] Gambler
    }
malasavia-mission-goal =
    { $mission ->
        [floor] two seeds in row 1
        [edges] seeds in the first and last columns
        [three-trees] three trees with branches
        [tall-pair] two trees with branches in three rows
        [neighbours] two trees with branches, sown in adjacent columns
        [touching] two trees whose branches share a side
        [wide] a tree five columns wide
        [ceiling] a branch in the top row
        [twelve] twelve branches in the forest
       *[gambler] trade for a random box
    }
malasavia-item-light = Light
malasavia-item-shaded = Shaded trees
malasavia-item-shapes = Shapes
malasavia-item-missions = Missions

## The move panel

malasavia-ask-action =
    { $seeds ->
        [0] You have no seeds left, so place a group of branches.
       *[other] What do you do? A seed, if you spend one, comes before any branches.
    } Seeds: { $seeds }. Group sizes: { $groups }.
malasavia-ask-open = The die is cast. Finish your turn.
malasavia-ask-seed = Where do you sow? The trunk will stand in the cell above the seed.
malasavia-ask-box = Which box do you trade a seed for?
malasavia-ask-arrow =
    Add a cell to your outline, one step { malasavia-direction }. These cells are on the picture of your species, not in the forest. { $count ->
        [one] This is the last arrow.
       *[other] You have { $count } arrows.
    }
malasavia-ask-branch = Where does the first branch go? Group sizes: { $groups }.
malasavia-ask-any-branch = Place a group of branches too, or confirm as it is. Group sizes: { $groups }.
malasavia-ask-rest-of-group =
    Place { $count ->
        [one] one more branch
       *[other] { $count } more branches
    } to complete a group of { $size }.
malasavia-ask-larger-group =
    Confirm, or place { $count ->
        [one] one more branch
       *[other] { $count } more branches
    } to spend a group of { $size } instead.
malasavia-ask-tree = More than one of your trees could take { $cell }. Which does it join?
malasavia-ask-roll = Confirm to roll the die. You will then finish your turn.
malasavia-ask-nothing = Your move is ready.

malasavia-pick-sow = Sow a seed
malasavia-pick-trade = Trade a seed
malasavia-pick-extend = Extend outline
malasavia-pick-grow = Grow branches
malasavia-pick-done = End turn
malasavia-pick-box = { $box }: { $gain }
malasavia-pick-tree = Tree { $seed }
malasavia-pick-blocked = { $cell } (no room)
malasavia-pick-scoring = { $name } ({ $change })

malasavia-note-rolled = 🎲 You rolled a { $die }: { $result }.
malasavia-note-sow = Seed on { $cell }.
malasavia-note-blocked = ⚠️ There is no room for its trunk, so this seed will never grow.
malasavia-note-trade = Box { $box }: { $gain }.
malasavia-note-table = Results from 1 to 6: { $results }.
malasavia-note-extend = Outline extended to { $cells }, on the species picture.
malasavia-note-arrows-lost =
    ⚠️ { $count ->
        [one] One arrow has no room and is lost.
       *[other] { $count } arrows have no room and are lost.
    }
malasavia-note-grow =
    { $count ->
        [one] Branch
       *[other] Branches
    } on { $cells }.
malasavia-note-box-group = 🌿 A **group** is more branches to place, now or later. It fills a slot, and you have { $slots } free.
malasavia-note-box-arrows = 📐 Each **arrow** adds a cell to your outline, so that all your trees can grow further that way.
malasavia-note-box-random = 🎲 A **random** box rolls a die for a group or for arrows, and then you finish your turn.
malasavia-note-score = Score: { $old } → **{ $new }** ({ $change })
malasavia-note-same-score = Your score stays at **{ $score }**.

## Moves and results

malasavia-progress = Round { $round }
malasavia-progress-over = Game over
malasavia-played =
    { $name } { $deeds }{ $again ->
        [roll] ; they move again to finish the turn
        [reversal] ; the order reverses after round 1, so they move again
        [alone] ; nobody else can move, so they move again
       *[no] {""}
    }.
malasavia-did-nothing = ended the turn without growing
malasavia-did-sow = sowed { $cell }
malasavia-did-trade = took box { $box } ({ $gain })
malasavia-did-roll = took box { $box } ({ $kind }), rolled 🎲 { $die } for **{ $gain }**
malasavia-did-extend = extended the outline to { $cells } (on the species picture)
malasavia-did-grow =
    grew { $count ->
        [one] a branch
       *[other] branches
    } on { $cells }
malasavia-shared-win = { $names } have the same score, and Malasavia has no tie-break.
malasavia-caption =
    A Malasavia forest with { $trees ->
        [0] no trees yet
        [one] one tree
       *[other] { $trees } trees
    }. Scores: { $scores }.
malasavia-caption-score = { $name } { $score }

## The position as text

malasavia-text-forest =
    { $progress }. The forest runs from a1, at the bottom left, to { $last }, at the top right.
    Cells free for sowing: { $cells }.
malasavia-text-order = To move: { $name }. This round's order is { $now }. Later rounds go { $later }.
malasavia-text-open = The turn is open after a random trade, which gave: { $gain }.
malasavia-text-player =
    { "**" }{ $name }**. Score: { $score }. Seeds: { $seeds }. Group sizes: { $groups }. Free slots: { $slots }.
    Lit branches: { $lit }. Shapes and missions: { $claims }.
malasavia-text-bare = - Seed at { $seed }, bare.
malasavia-text-tree = - Tree at { $seed }, with branches on { $cells }.
malasavia-text-shaded = - Tree at { $seed }, in the shade, with branches on { $cells }.
malasavia-text-outline = Outline of { $name }, on the species picture, where the seed is { $seed }: { $cells }. It may extend to: { $spare }.
malasavia-text-box = { $box } ({ $gain })
malasavia-text-boxes = Boxes still free: { $boxes }.
malasavia-text-table = Results of { $kind }, from 1 to 6: { $results }.
malasavia-text-missions =
    Missions still open:
    { $missions }
malasavia-text-mission = - **{ $name }**: { $goal }
malasavia-text-shape = Open shape **{ $name }**: with the seed at { $seed }, branches on { $cells }, or the mirror image.

## Illegal moves

malasavia-illegal-game-over = The match is over.
malasavia-illegal-bad-notation =
    { $expected ->
        [cell] I expected a cell, such as `d2`, where it says “{ $word }”.
        [box] I expected the number of a box where it says “{ $word }”.
       *[part] I can't place “{ $word }”. A move has `sow` or `trade`, then `extend`, then `grow`.
    } For example: `sow d1 grow d2 d3`.
malasavia-illegal-turn-not-open = You cannot pass. `done` only ends a turn after a random trade.
malasavia-illegal-turn-open = You have already spent a seed this turn. Finish with `extend`, `grow` or `done`.
malasavia-illegal-roll-first = Box { $box } is random. Send `trade { $box }` by itself, and go on once you have seen the roll.
malasavia-illegal-no-seeds-left = You have no seed left to sow or trade.
malasavia-illegal-off-forest = { $cell } is outside the forest, which runs from a1 to { $last }.
malasavia-illegal-not-sowable = You cannot sow on { $cell }: seeds go only on the mounds.
malasavia-illegal-cell-occupied = { $cell } already holds a seed or a branch.
malasavia-illegal-no-such-box = There is no box { $box }: this sheet has { $boxes }.
malasavia-illegal-box-taken = Box { $box } is gone: each box can be taken only once.
malasavia-illegal-no-group-slot = Box { $box } gives a group, and you have no free slot for one.
malasavia-illegal-no-arrows = You cannot extend to { $cell }: that takes arrows, and you have none to use. { malasavia-species-cells }
malasavia-illegal-too-many-cells =
    You named { $cells } cells, but each takes an arrow and you have only { $arrows }. { malasavia-species-cells }
malasavia-illegal-outside-limit = Your outline cannot extend to { $cell }, which is outside the dotted limit. { malasavia-species-cells }
malasavia-illegal-already-in-outline = { $cell } is already part of your outline. { malasavia-species-cells }
malasavia-illegal-wrong-direction = Your arrows point { malasavia-direction }, and { $cell } is not one step that way from your outline. { malasavia-species-cells }
malasavia-illegal-arrows-unused = Every arrow that fits must be used. You can still extend your outline to { $cell }.
malasavia-illegal-no-such-group =
    A group is placed in full, and you have no group of { $size }. { $left ->
        [0] You have spent them all.
       *[other] Group sizes: { $groups }.
    }
malasavia-illegal-no-tree =
    { $seed ->
        [none] A branch on { $cell } needs a tree, and you have sown no seed.
       *[other] { $cell } cannot join a tree at { $seed }: you have no seed there.
    }
malasavia-illegal-not-connected =
    { $cell } is not connected to { $seed ->
        [none] any of your trees
       *[other] your tree at { $seed }
    }. A trunk goes just above its seed, and any other branch shares a side with one of the same tree.
malasavia-illegal-outside-outline = { $cell } is outside your outline, measured from the seed of the tree that it would join.
malasavia-illegal-ambiguous-tree = More than one of your trees could take { $cell }. Name one by its seed: the choices are { $forms }.

## Faults in a sheet

malasavia-sheet-not-json = The sheet is not valid JSON: see line { $line }, column { $column }. Look for a missing or spare comma, a comment, or text around the braces.
malasavia-sheet-empty = The sheet's file is empty.
malasavia-bad-sheet = This sheet cannot be used. In { $place }: { $problem }.
malasavia-place-sheet = the sheet as a whole
malasavia-place-key = “{ $name }”
malasavia-place-inner = { $within }, “{ $name }”
malasavia-place-entry = { $within }, entry { $number }
malasavia-fault-text = this must be text in double quotes
malasavia-fault-number = the number must be a whole one from { $least } to { $most }, without quotes
malasavia-fault-list = this must be a list, in square brackets
malasavia-fault-object = this must be a JSON object, in braces
malasavia-fault-nested = the brackets are nested too deeply
malasavia-fault-entries = there must be { $least } to { $most } entries, not { $count }
malasavia-fault-exactly = there must be exactly { $most } entries, not { $count }
malasavia-fault-twice = “{ $word }” appears twice
malasavia-fault-unknown-key = “{ $word }” is not one of the keys, which are { $keys }
malasavia-fault-missing-key = the key “{ $word }” is missing
malasavia-fault-columns = a row must have 1 to { $most } columns, not { $count }
malasavia-fault-ragged = this row's length is { $count }, but the first row's is { $first }
malasavia-fault-mark = character { $at } is “{ $word }”, which is not one of `{ $marks }`
malasavia-fault-seed = the picture must have exactly one seed, `o`, not { $count }
malasavia-fault-too-high = { $cell } is marked for sowing, but only the bottom { $most } rows can be sown
malasavia-fault-nowhere-to-sow = at least one cell below the top row must be marked `s`, for sowing
malasavia-fault-no-trunk = the cell above the seed must be `#`, or no tree could have a trunk
malasavia-fault-no-branch = a shape needs at least one branch, `#`
malasavia-fault-name = a name must have 1 to { $most } printable characters
malasavia-fault-box = “{ $word }” is not a box. Write `group`, `up`, `down`, `left` or `right` with a number, or `random group` or `random arrows`
malasavia-fault-amount = “{ $word }” must have a number from 1 to { $most }
malasavia-fault-table =
    this table holds only { $table ->
        [group] groups, such as `group 2`
       *[size] arrows, such as `up 2`
    }
malasavia-fault-mission = “{ $word }” is not one of the missions, which are { $missions }
malasavia-fault-branches = with these groups and the best boxes, a player could place { $count } branches, and the limit is { $most }
