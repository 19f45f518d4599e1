## Why a move is worse than another

hutan-why-animal = It does not welcome the { $animal } on { $cell }, worth { $points }, and the better move does.
hutan-why-last-animal = It leaves the last { $animal } in the supply, and a rival is close to a habitat for it.
hutan-why-animal-lost = It makes a perfect habitat but turns away its { $animal }, worth { $points }, for good.
hutan-why-smaller-animal = Its animal is worth { $points }, and the better move's is worth { $better }.
hutan-why-spread = Its animal spreads { hutan-why-count-flowers }, and the better move's spreads { $better }.
hutan-why-mixes = It mixes colours in the area of { $value } at { $cell }, which can then never be completed.
hutan-why-unfinished = It leaves the area of { $value } at { $cell } unfinished, and the better move completes it.
hutan-why-starts-late = It starts the area of { $value } at { $cell } { $turns ->
    [0] on the last turn, and an unfinished area loses its value
    [one] with only 1 turn left to complete it
   *[other] with only { $turns } turns left to complete it
  }.
hutan-why-same-colour = It starts another { $colour } area, of { $value } at { $cell }, so { $count } areas wait for the same colour.
hutan-why-starts-more = It starts { $count ->
    [one] a new area
   *[other] { $count } new areas
  } where the better move starts { $better ->
    [0] none
   *[other] { $better }
  }, which leaves less free ground for awkward cards.
hutan-why-trees = It grows { $count ->
    [0] no trees
    [one] 1 tree
   *[other] { $count } trees
  }, and the better move grows { $better }.
hutan-why-flowers = It plants { hutan-why-count-flowers } in areas of one colour, and the better move plants { $better }.
hutan-why-count-flowers = { $count ->
    [0] no flowers
    [one] 1 flower
   *[other] { $count } flowers
  }
hutan-why-ecosystems = It earns { $count ->
    [one] 1 point
   *[other] { $count } points
  } less from the ecosystem cards.
hutan-why-room = It leaves room for { $count } of the { $kinds } kinds of card without mixing colours, and the better move for { $better }.
hutan-why-adding = It leaves room for { $count } of the { $kinds } kinds of card in the areas already started in their colours, and the better move for { $better }.
hutan-why-pangolin = It passes up the pangolin, and with it the first pick of the next round.
hutan-why-rival = It leaves { $source } in the market, and a rival could score { $count } with it.
hutan-why-card = It passes up { $source }, which suits this forest better in the long run.
hutan-why-place = It plants the right flowers, but where the cards to come will be harder to use.
