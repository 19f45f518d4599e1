## Why a move, "it", is better than "the other move"

malasavia-why-claims = It claims { $claims }{ $goal }, and the other move does not.
malasavia-why-light = It wins the light of { malasavia-why-columns }, and the other move does not.
malasavia-why-rival-light = It takes the light of { malasavia-why-columns } from a rival, and the other move does not.
malasavia-why-shaded = The other move leaves the player's { $count ->
    [one] tree at { $seeds } with no light, which costs a point
   *[other] trees at { $seeds } with no light, which costs a point each
  }. This one does not.
malasavia-why-shades-rival = It leaves the rival { $count ->
    [one] tree at { $seeds } with no light, which costs a point
   *[other] trees at { $seeds } with no light, which costs a point each
  }. The other move does not.
malasavia-why-prepares =
    It prepares a move that { malasavia-why-swing }. After the other move, that { malasavia-why-there }.
    ↳ { $line }
malasavia-why-threat =
    The other move leaves { $name } a reply that { malasavia-why-swing }. After this one, that { malasavia-why-there }.
    ↳ { $line }
malasavia-why-heights = It can grow higher than any rival now can in { $better ->
    [one] 1 column
   *[other] { $better } columns
  }, and the other move in { malasavia-why-fewer }. The difference is at { $cells }.
malasavia-why-winnable = It has the light of { $better ->
    [one] 1 column
   *[other] { $better } columns
  } in hand or in reach, and the other move of { malasavia-why-fewer }. The difference is at { $cells }.
malasavia-why-ending =
    With best play it ends { $better } to { $better_rival }, and the other move { $worse } to { $worse_rival }.
    ↳ { $name }: { $line }
malasavia-why-sows = It starts a tree, on { $cell }, and the other move sows none.
malasavia-why-blocked = The other move sows on { $cell }, where there is no room for a trunk.
malasavia-why-higher-seed = Its tree starts on { $better }, nearer the light than the other move's on { $worse }.
malasavia-why-keeps-seed = It keeps the seed that the other move spends, and so has { $count } left to sow or trade.
malasavia-why-arrows = The other move wastes { $count ->
    [one] an arrow, which has
   *[other] { $count } arrows, which have
  } no room in the outline.
malasavia-why-branches = Its box adds a group of { $size }. That makes { $better } branches, grown or in hand, against { $worse } after the other move.
malasavia-why-roll =
    It rolls the die, and the turn goes on. A middling { $die } ({ $gain }) allows a move that { malasavia-why-swing }.
    ↳ { $line }
malasavia-why-roll-alone = It rolls the die for something to use later. A { $die }, for one, gives: { $gain }.
malasavia-why-keeps-branches = It keeps { $better ->
    [one] 1 branch
   *[other] { $better } branches
  } in hand, and the other move { malasavia-why-fewer }. A rival can still answer, and the last branch over a column wins it.

malasavia-why-columns = { $count ->
    [one] column
   *[other] columns
  } { $columns }
malasavia-why-goal = {" "}({ $goal })
malasavia-why-swing = wins { $wins ->
    [one] 1 point
   *[other] { $wins } points
  }{ $takes ->
    [0] {""}
   *[other] {" "}and costs the others { $takes }
  }
malasavia-why-there = { $there ->
    [illegal] cannot be played
   *[less] does less
  }
malasavia-why-fewer = { $worse ->
    [0] none
   *[other] only { $worse }
  }
