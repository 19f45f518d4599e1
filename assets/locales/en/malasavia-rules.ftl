## Each ruling has a topic, which is its title, and a rule. Pages and Goals quote the rules.

malasavia-chapter =
    { $chapter ->
        [aim] Malasavia: the fight for light
        [turn] Your turn
        [boxes] Trading a seed
        [claims] Shapes and missions
        [typing] Typing a move
        [rulings] Our sheets and rulings
       *[sheet] This match
    }
# It comes before whatever the published rules leave open.
malasavia-ours = ⚖️ *Our ruling:*

## Scoring

malasavia-topic-aim = The aim of the game
malasavia-rule-aim = Each of two to four players is a species of tree, and all grow in one forest, competing for the sun. The highest score wins.
malasavia-topic-score = What scores
malasavia-rule-score =
    - **+1** for each column whose top branch is yours.
    - **−1** for each of your trees that has branches but no light.
    - **+1** for each shape or mission that you meet first.
malasavia-topic-light = Light
malasavia-rule-light = The sun shines straight down, so only the top branch of each column is **lit**, however low it is. It scores **+1** for its owner. Anyone may take that light by growing above it, so only the final forest counts.
malasavia-topic-shade = A tree in the shade
malasavia-rule-shade = A tree with branches but none lit costs **−1**, whatever its size and whoever shades it, even you. One lit branch saves it, and it may go on growing.
malasavia-topic-seed-light = Seeds and light
malasavia-rule-seed-light = { malasavia-ours } a seed takes no light and casts no shade.
malasavia-topic-unspent = Bare seeds and what is left over
malasavia-rule-unspent = A bare seed, with no branch, neither scores nor costs a point, though it counts for Floor and Edges. Unspent seeds and groups are worth nothing.
malasavia-topic-end = When the match ends
malasavia-rule-end = The match ends when nobody can move.
malasavia-topic-tie = A tie
malasavia-rule-tie = { malasavia-ours } tied players share the win. There is no tie-break.

## A turn

malasavia-topic-turn = What to do in a turn
malasavia-rule-turn = Spend one **seed**, one **group** of branches, or one of each in that order. A seed is sown, or traded for a box.
malasavia-topic-seed-first = Seed or group first
malasavia-rule-seed-first = { malasavia-ours } the seed comes before the group. So a tree can be sown and grown in one turn, but you cannot grow and then sow.
malasavia-topic-sow = Where to sow
malasavia-rule-sow = **Sow** on any empty mound, even beside another tree. Mounds are only in the bottom three rows.
malasavia-topic-group = Placing a group
malasavia-rule-group = All of a group's branches go one by one on any of your trees, so you may split them between several.
malasavia-topic-whole-group = Placing part of a group
malasavia-rule-whole-group = { malasavia-ours } a group is placed in full or not at all. You cannot keep or drop some of its branches.
malasavia-topic-trunk = The trunk
malasavia-rule-trunk = A tree's first branch, the **trunk**, goes just above its seed. { malasavia-ours } it comes out of a group, and counts as a branch for everything.
malasavia-topic-joined = Where a branch may go
malasavia-rule-joined = After the trunk, a branch goes on an empty cell above, below or beside a branch of the same tree, within your outline. { malasavia-ours } corners do not join.
malasavia-topic-outline = Your outline
malasavia-rule-outline = Your **outline** is the silhouette of your species. It serves all your trees, and no branch goes outside it. { malasavia-ours } it is measured from each tree's own seed, and never mirrored.
malasavia-topic-pass = Passing, or having no move
malasavia-rule-pass = You cannot pass. { malasavia-ours } if you can act you must, even at a loss. If you cannot, you are skipped.
malasavia-topic-order = The order of play
malasavia-rule-order = After round 1 the order reverses for good, so that round's last player moves twice running. Three players go 1 2 3, then 3 2 1 in every later round.

## Boxes

malasavia-topic-trade = Trading a seed for a box
malasavia-rule-trade = Instead of sowing a seed, you may **trade** it for a box, which gives a group or arrows. The boxes are common to all. { malasavia-ours } each is taken once in a match, random ones too.
malasavia-topic-new-group = Gaining more branches
malasavia-rule-new-group = 🌿 A **group** box gives you that many more branches, to place in this same turn or later. It needs a free slot.
malasavia-topic-slots = Slots
malasavia-rule-slots = Each group that you gain, a random one too, fills a **slot**. With none free, you can trade only for arrows. { malasavia-ours } spending a group does not free its slot.
malasavia-topic-arrows = Arrows
malasavia-rule-arrows = 📐 Each **arrow** at once adds a cell to your outline, for old trees and new: one step that way from any cell of it, inside the dotted limit. The next may go on from there, or start elsewhere. The seed is no part of the outline.
malasavia-topic-lost-arrows = Saving arrows, or arrows that do not fit
malasavia-rule-lost-arrows = Arrows cannot be saved. { malasavia-ours } all that fit must be used, and the rest are lost. You may take a box even if none fits.
malasavia-topic-random = Random boxes
malasavia-rule-random = 🎲 A **random** box rolls a die, and its table gives you a group or arrows. You see the result, and then finish your turn.
malasavia-topic-dice = The dice
malasavia-rule-dice = { malasavia-ours } the dice are rolled at the start and kept secret until needed, so nobody counts fingers. A table can give the same result again.

## Shapes and missions

malasavia-topic-claims = Winning a shape or mission
malasavia-rule-claims = The first to meet each shape or mission gains **+1**, and keeps it whatever happens later. Only your own seeds and trees count.
malasavia-topic-shapes = Shapes, mirrored or turned
malasavia-rule-shapes = One tree must match a **shape**'s picture. { malasavia-ours } it may be mirrored but not turned, with no branch missing or spare.
malasavia-topic-claim-time = Several goals, and when they are checked
malasavia-rule-claim-time = You claim every open goal that you meet, so one move can win several, and a growing tree can make one shape after another. { malasavia-ours } they are checked after the whole move, not between its branches.
malasavia-topic-missions = The missions
malasavia-rule-missions =
    { $missions }
    { $source ->
        [ours] { malasavia-ours } our sheets use all ten.
       *[custom] These are the missions of this match's sheet.
    }
malasavia-topic-mission = Mission: { $name }
malasavia-rule-mission =
    What it takes: { $goal }. { $mission ->
        [floor] They may be bare.
        [edges] They may be bare, and at any height. { malasavia-ours } it needs both ends.
        [three-trees] A trunk is enough, and a bare seed is not.
        [tall-pair] Each needs three rows or more. The trunk's row counts, and the seed's does not.
        [neighbours] They may be at any heights. { malasavia-ours } it goes by the seeds, not the branches.
        [touching] { malasavia-ours } a corner is not enough.
        [wide] One tree needs branches in five columns or more.
        [ceiling] Any of your trees may reach it.
        [twelve] Add up all your trees, trunks included, lit or not.
       *[gambler] Either kind will do. The trade itself wins it, whatever the die gives.
    }
    { malasavia-rule-claims }
malasavia-topic-shape = Shape: { $name }
malasavia-rule-shape =
    With the seed at { $seed }, it has branches on { $cells }.{ $source ->
        [ours] {" "}We made this shape up for our sheets.
       *[custom] {""}
    }
    { malasavia-rule-shapes }
malasavia-not-on-sheet = -# It is not on this match's sheet.

## Typing, sheets and rulings

malasavia-topic-typing = Typing a move
malasavia-rule-typing =
    The buttons can make any move, and so can `/move`. Cell a1 is at the bottom left.
    - `sow d1 grow d2 d3` sows a seed and spends a group of 2.
    - `grow h4` spends a group of 1 and no seed.
    - `trade 1 grow c3 e3 d4` takes box 1 and spends a group of 3.
    - `trade 7 extend b3 a3` takes arrows. The cells after `extend` are those of the species picture.
    - `grow f5@g3` names the tree by its seed, which is needed when two could take the branch.
    - `trade 9`, for a random box, goes alone. After the roll, send `extend …`, `grow …` or both, or `done` for neither.
malasavia-topic-sheets = Our sheets and the published game
malasavia-rule-sheets = The published rules of Malasavia name no author. We had their text but not the printed sheet, so **our sheets are a reconstruction**: we made up the forests, outlines, boxes, tables and shapes. In a lobby, **Change** and then **Sheet** lets you make or print another.
malasavia-topic-occupied = Two things in one cell
malasavia-rule-occupied = { malasavia-ours } a cell holds one seed or one branch, whoever owns it. Nothing grows through it or replaces it.
malasavia-topic-blocked = Blocking a seed
malasavia-rule-blocked = { malasavia-ours } a seed or a branch may fill the cell that another seed needed for its trunk. That seed stays bare for good, at no cost.
malasavia-topic-separate = Trees that touch
malasavia-rule-separate = Trees may touch, but they stay separate. A branch belongs to one tree for good, and if two of yours could take it, you choose.
malasavia-topic-mounds = Why high mounds are few
malasavia-rule-mounds = { malasavia-ours } our sheets have few mounds in rows 2 and 3, since more would favour the last seat.
malasavia-topic-supplies = What each player starts with
malasavia-rule-supplies = Seeds for each player: { $seeds }. Starting group sizes: { $groups }. Slots: { $slots }.
malasavia-this-sheet =
    { $source ->
        [ours] It is played on our reconstructed sheet.
       *[custom] It is played on a custom sheet.
    } The forest measures { $columns } by { $rows }. Shapes: { $shapes }.
