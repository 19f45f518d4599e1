## What to count at a real table. A form's help has at most 100 characters.

hutan-count = { $item ->
    [trees] How many trees? A cell with an animal is not one.
    [animals] The footprint of each animal's area, such as 6+3.
    [complete] The value of each area that is full and of one colour, with or without an animal: 4+6+2.
   *[failed] The value of each area that is begun but not full, or has mixed colours: 2+4.
  }
hutan-count-cards = ecosystems
hutan-count-card = { $card ->
    [1] How many complete red areas?
    [2] How many complete yellow areas?
    [3] How many complete blue areas?
    [4] How many complete grey areas?
    [5] How many complete white areas?
    [6] How many red trees?
    [7] How many yellow trees?
    [8] How many blue trees?
    [9] How many grey trees?
    [10] How many white trees?
    [11] How many trees in the outer ring?
    [12] Type 6 for each animal in the outer ring, or 10 for a cassowary: 6+10.
    [13] How many animals in areas of 2 cells?
    [14] Type 7 for each animal in an area of 4 or 5 cells, or 11 for a tiger: 7+11.
    [15] How many trees in the biggest group that is joined side to side?
    [16] How many separate groups of 3 or more trees?
    [17] How many trees in the eight cells around each lake? Such as 3+0+4.
    [18] For each lake, type 4 for each animal around it, or 6 for a hornbill: 4+6.
    [19] How many trees at each animal's corners? Count a rhinoceros's twice: 2+3+3.
    [20] How many different kinds of animal?
    [21] How many quarters have an animal?
    [22] How many quarters have a complete area in your best colour?
    [23] Type 8 for each quarter of only trees, animals and lakes, and 4 for each orangutan there: 8+4.
   *[24] How many rows and columns are all trees, animals and lakes?
  }
hutan-count-which-cards = Which five ecosystem cards were in play?
hutan-count-tie = There is a tie. Go round the table in turn order, starting with whoever holds the pangolin: in which order do the tied players come?

## Impossible figures

hutan-count-no-room = { $trees } trees{ $animals ->
    [0] { "" }
    [one] { " " }and an animal
   *[other] { " " }and { $animals } animals
  } do not fit: a forest has { $cells } cells besides its lakes. Type how many trees there are, not their points.
hutan-count-many-areas = That makes { $areas } areas, and a forest has { $most } at most.
hutan-count-rich-areas = The complete and unfinished areas come to { $points }, and all of a forest's areas are worth { $most } at most.
hutan-count-homeless = Footprints of { $animals } need more complete areas than { $complete } points' worth. An animal's area also counts as complete.
hutan-count-card-over = { $name }: { $count } is too many. With this player's trees, animals and areas, the most is { $most }.
hutan-count-card-rates = { $name }: type the points, which come as { $low } or { $high } at a time and cannot make { $count }.
hutan-count-supply = That makes { $animals } animals, and the supply has { $most }.
