## Why a move is worse than another

malasavia-why-columns = { $count ->
    [one] column
   *[other] columns
  } { $columns }
malasavia-why-claims = It does not claim { $claims }, and the better move does.
malasavia-why-light = It does not take the light of { malasavia-why-columns }, and the better move does.
malasavia-why-rival-light = It lets a rival keep the light of { malasavia-why-columns }, which the better move takes.
malasavia-why-shaded = It leaves its own { $count ->
    [one] tree at { $seeds } with no light, which costs a point
   *[other] trees at { $seeds } with no light, which costs a point each
  }.
malasavia-why-rival-lit = It misses the chance to put the rival { $count ->
    [one] tree
   *[other] trees
  } at { $seeds } wholly in the shade.
malasavia-why-exposed = It leaves its light in { malasavia-why-columns } where a rival can grow over it next turn.
malasavia-why-blocked = It sows on { $cell }, where there is no room for a trunk.
malasavia-why-no-seed = It does not sow, and the better move starts a tree on { $better }.
malasavia-why-low-seed = It sows on { $cell }, and a tree on { $better } starts higher, nearer the light.
malasavia-why-other-seed = It sows on { $cell }, and { $better } is the better place for a tree.
malasavia-why-arrows = It wastes { $count ->
    [one] an arrow, which has
   *[other] { $count } arrows, which have
  } no room in the outline.
malasavia-why-box = It passes up box { $box } ({ $gain }), which the better move takes.
malasavia-why-early = It spends { $count ->
    [one] 1 branch
   *[other] { $count } branches
  } while a rival can still answer. The better move spends { $better ->
    [0] none
   *[other] { $better }
  } and keeps the rest for later.
malasavia-why-needless-box = It trades a seed for a box ({ $gain }), and the better move does without it.
malasavia-why-needless-seed = It spends a seed on { $cell }, and the better move keeps it for later.
malasavia-why-branches = It does not grow on { $cells }, which would do more for the turns to come.
malasavia-why-outline = It extends the outline where it helps less than on { $cells }.
malasavia-why-other = It leaves less to work with in the turns to come.
