malasavia-sheet-caption = A forest of { $columns } by { $rows }. Seeds: { $seeds }. Boxes: { $boxes }. Shapes: { $shapes }. Missions: { $missions }.

## The forms. A field's name has 45 characters at most, and its help 100.

malasavia-part-forest = Forest
malasavia-part-species = Species
malasavia-part-boxes = Boxes
malasavia-part-tables = Dice tables
malasavia-part-shapes = Shapes
malasavia-part-missions = Missions
malasavia-blank-forest = Forest
malasavia-blank-forest-help = A row on each line, top first. s can be sown, in the lowest 3 rows; a dot cannot. Up to 20 by 12.
malasavia-blank-species = Species
malasavia-blank-species-help = o is the seed, # the outline, + where arrows can extend it, and a dot is nothing. Up to 11 by 10.
malasavia-blank-seeds = Seeds
malasavia-blank-seeds-help = How many each player has: 1 to 10.
malasavia-blank-groups = Starting groups
malasavia-blank-groups-help = Their sizes, from 1 to 5, with spaces between. Up to 10 groups.
malasavia-blank-group_slots = Slots
malasavia-blank-group_slots-help = How many groups a player can gain: 0 to 6.
malasavia-blank-boxes = Boxes
malasavia-blank-boxes-help = One on each line, up to 24: group 3, up 2, down 1, left 2, right 2, random group, random arrows.
malasavia-blank-group = Random group
malasavia-blank-group-help = Six sizes, for a die of 1 to 6, with spaces between.
malasavia-blank-size = Random arrows
malasavia-blank-size-help = Six lines, for a die of 1 to 6, such as: up 2
malasavia-blank-shapes = Shapes
malasavia-blank-shapes-help = Up to 8. A name on one line, then its rows: o is the seed, # a branch, and a dot is nothing.
malasavia-blank-missions = Missions
malasavia-blank-missions-help = Tick those that are in play.
malasavia-typed-box =
    { $kind ->
        [random-group] random group
        [random-size] random arrows
       *[other] { $kind } { $amount }
    }

malasavia-bad-blank = { $place }: { $problem }.
malasavia-place-row = { $within }, row { $number } from the top
malasavia-fault-rows = there must be 1 to { $most } rows, not { $count }
malasavia-fault-uneven = its length is { $count }, but others have { $usual }. Spaces do not count, so write a dot for an empty cell
malasavia-fault-nameless = write each shape's name on the line above its rows, as in `Elm:`
malasavia-fault-figure = there must be one whole number from { $least } to { $most }
malasavia-fault-typed-box = I cannot read “{ $word }”. Write one on each line, as in `group 3`, `up 2`, `random group` or `random arrows`
malasavia-fault-only-arrows = this table holds only arrows, such as `up 2`

## The printed page

malasavia-page-needs = For 2 to 4 players, with a pencil and a die. Sign all that you mark with your letter.
malasavia-page-light = Light
malasavia-page-shaded = Shaded
malasavia-page-goals = Goals
malasavia-page-total = Total
malasavia-page-die = Die: { $face }
malasavia-page-gain =
    { $kind ->
        [group] Group
       *[arrows] Arrows
    } { $amount }
malasavia-page-rule-turn = TURN. Spend a seed, or a group, or both in that order. You cannot pass, but are skipped if you cannot move. Round 1 goes from A to the last player, and every later round from the last player to A.
malasavia-page-rule-sow = SEED. Cross out a circle on your card. Then sow, by writing your letter in a free circle of the forest, or trade, by crossing out a numbered box.
malasavia-page-rule-trade = BOXES. A group needs a free dotted slot on your card: write it there. For each arrow, shade a dotted cell of your species, one step that way from your outline (the solid and shaded cells); use all that fit. For “?”, roll the die and read the table.
malasavia-page-rule-grow = GROUP. Cross it out, and draw exactly that many branches on your trees, in empty cells within your outline, laid over that tree's seed (the dot). The first goes just above the seed. Join each later one with a line, through a side, to a branch of the same tree.
malasavia-page-rule-end = SCORE. After your move, sign each free shape (exact or mirrored) or mission that you meet: +1. When nobody can move, sign the square over each column whose top branch is yours: +1. Each tree with branches but no such light: −1. The highest total wins; ties are shared.
