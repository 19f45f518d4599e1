malasavia-picture-turn = To move
malasavia-picture-winner = Winner
malasavia-picture-order = Order by round
malasavia-picture-boxes = Boxes
malasavia-picture-none = This sheet has none.
malasavia-picture-arrows = Arrows to use
malasavia-picture-shapes = Shapes
malasavia-picture-shape = Shape { $number }
malasavia-picture-missions = Missions
malasavia-picture-light = Light
malasavia-picture-shaded = Shaded
malasavia-picture-claims = Shapes and missions
malasavia-picture-goals = Goals
malasavia-picture-outline = Your species and its outline
malasavia-picture-no-trees = No trees yet
malasavia-picture-no-goals = No shapes or missions to win

## Notes on the illustrations of the rules

malasavia-guide-lit = Top branch of a column: +1
malasavia-guide-shaded = A tree with no light: −1
malasavia-guide-mound = Sow seeds on the mounds
malasavia-guide-goals = First to meet a goal: +1
malasavia-guide-supply = Your seeds and groups of branches
malasavia-guide-sun = The sun shows who has the column
malasavia-guide-outline = Branches stay inside your outline
malasavia-guide-bud = A new branch joins one of its own tree
malasavia-guide-trunk = The trunk goes just above the seed
malasavia-guide-seed = A tree starts as a seed
malasavia-guide-forest = Forest: sow, grow
malasavia-guide-species = Species: extend
malasavia-guide-apart = Trees that touch stay separate
malasavia-guide-blocked = With a seed above it, this one can never grow
