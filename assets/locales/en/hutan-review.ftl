## Why a move, "it", is better than "the other move"

hutan-why-animal = It welcomes the { $animal } on { $cell }, worth { $points }. The other move welcomes no animal.
hutan-why-animal-lost = It welcomes the { $animal } on { $cell }, worth { $points }. The other move makes that habitat too, but turns its animal away for good.
hutan-why-larger-animal = Its animal is worth { $better }, and the other move's only { $worse }.
hutan-why-spread = Its animal spreads { hutan-why-flowers }, and the other move's { hutan-why-fewer }.
hutan-why-mixes = It spares the area at { $cell } (worth { $value }). The other move mixes colours there, so that it can never be completed.
hutan-why-fills = It completes the area at { $cell } (worth { $value }), and the other move does not.
hutan-why-trees = It grows { $better ->
    [one] a tree
   *[other] { $better } trees
  }, and the other move { hutan-why-fewer }.
hutan-why-ecosystems = It earns { hutan-why-more } more from the ecosystem cards than the other move.
hutan-why-score = It scores { hutan-why-more } more at once than the other move.
hutan-why-begins-late = It leaves the area at { $cell } (worth { $value }) empty. The other move begins it { $turns ->
    [0] on the last turn
    [one] with 1 turn left
   *[other] with { $turns } turns left
  }, and an unfinished area costs its value.
hutan-why-same-colour = It leaves { $cell } empty. The other move begins an area there, so that { $count } unfinished areas all need { $colour }.
hutan-why-begins-fewer = It begins { $better ->
    [0] no new area
    [one] 1 new area
   *[other] { $better } new areas
  } and the other move { $worse }, so it keeps more areas free for any colour.
hutan-why-near-full = It leaves an area worth { $points } just { hutan-why-flowers } from complete: { $colour } on { $cells }. After the other move, that takes { $worse }.
hutan-why-near-animal = It leaves the { $animal }, worth { $points }, just { hutan-why-flowers } away: { $colour } on { $cells }. After the other move, that takes { $worse }.
hutan-why-room = After it, { $better } of the { $cards } coloured cards still unseen fit in areas of their own colours, such as { $line }. After the other move, { hutan-why-fewer }.
hutan-why-prepares =
    It prepares +{ $better } from this market. After the other move, the most is { $worse }.
    ↳ { $line }
hutan-why-rival =
    It holds { $name } to { $better ->
        [0] no gain
       *[other] +{ $better }
    } from this market. The other move allows +{ $worse }.
    ↳ { $line }
hutan-why-pangolin = It takes the pangolin, and with it the first pick of the next round.
hutan-why-last-animal = It takes the last { $animal }. The other move leaves it, and { $name } is { $count ->
    [one] 1 flower
   *[other] { $count } flowers
  } from welcoming it.

hutan-why-flowers = { $better ->
    [one] 1 flower
   *[other] { $better } flowers
  }
hutan-why-fewer = { $worse ->
    [0] none
   *[other] only { $worse }
  }
hutan-why-more = { $more ->
    [one] 1 point
   *[other] { $more } points
  }
hutan-review-then = Then { $gain } for { $name }
