hutan-title = Hutan
hutan-summary = Plant flowers, grow a rainforest and welcome its animals. For 1 to 4 players.
hutan-variant = { $variant ->
    [standard] Standard
    [family] Family
    [advanced] Advanced
    [family-advanced] Family with ecosystems
   *[scenario] Scenario { $variant }
  }

## Options

hutan-option-variant = variant
hutan-option-variant-help = Gentler, or with ecosystem cards
hutan-option-variant-value = { $value ->
    [family] Family: no spread, no penalties
    [advanced] Advanced: five ecosystem cards
   *[standard] Standard
  }
hutan-option-scenario = scenario
hutan-option-scenario-help = A set forest: A (easy) to N (hard)
hutan-option-scenario-value = Scenario { $value }
hutan-option-layout = layout
hutan-option-layout-help = Pick, or type 4 tiles like red-circle 90
hutan-option-layout-value = { $value ->
    [first-game] First game
   *[random] Random
  }
hutan-chosen-scenario = Scenario { $letter } (solo target: { $target })
hutan-chosen-layout = { $layout ->
    [random] Random layout
    [first-game] First-game layout
   *[tiles] Layout: { $layout }
  }
hutan-scenario-is-fixed = A scenario has its own layout and ecosystems, so it cannot go with a layout or with the family variant. Leave one of them out.
hutan-bad-layout = I cannot make a forest from “{ $layout }”. Give one tile of each colour (pink, red, blue, white), each with its side (circle or square) and, if you like, a turn of 90, 180 or 270: `red-circle 90, blue-square, pink-circle 180, white-circle`. They go top left, top right, bottom left, bottom right.

## Things

hutan-colour = { $colour ->
    [red] red
    [yellow] yellow
    [blue] blue
    [white] white
   *[grey] grey
  }
hutan-any-colour = any colour
hutan-flower = { $colour ->
    [any] flower of any colour
   *[colour] { hutan-colour } flower
  }
hutan-tree = { hutan-colour } tree
hutan-animal = { $animal ->
    [orangutan] orangutan
    [tiger] tiger
    [cassowary] cassowary
    [rhinoceros] rhinoceros
   *[hornbill] hornbill
  }
hutan-card = card { $slot }
hutan-the-pangolin = the pangolin
hutan-flower-on = { $shape } { $colour } on { $cell }
hutan-animal-on = { $animal } on { $cell }
hutan-lines =
    { $first }
    { $last }

## Moves that are turned down

hutan-illegal-bad-notation = I expected { $expected ->
    [slot] a card's number or “pangolin”
    [colour] a colour
    [flower] a colour or a cell
   *[cell] a cell from a1 to f6
  }, but { $size ->
    [0] the move ends there
   *[other] found “{ $word }”
  }. A move looks like `2 red b3 yellow b4`, or just `2 b3 b4`.
hutan-illegal-game-over = The match is over, so no more moves can be made.
hutan-illegal-card-unavailable = There is no card { $slot } in the market. Cards keep their numbers all round, even as others are taken.
hutan-illegal-pangolin-unavailable = The pangolin is not in the market. It lies there from the leader's first turn until somebody takes it, and never in a solo match.
hutan-illegal-wrong-flowers = You must plant exactly what you take, which is: { $flowers }.
hutan-illegal-no-such-card = No card in the market gives those flowers. You must plant all the flowers of one card, each on its own cell.
hutan-illegal-same-cell = Each flower needs its own cell, and you used { $cell } twice.
hutan-illegal-lake = { $cell } is a lake, and nothing grows on a lake.
hutan-illegal-occupied = { $cell } already has { $there ->
    [animal] an animal
   *[tree] a tree
  }. A flower goes on an empty cell, or on a flower of its colour.
hutan-illegal-colour-mismatch = { $cell } has a { $there } flower, so a { $planted } one cannot go there. Only two flowers of one colour make a tree.
hutan-illegal-not-connected = A card's flowers must be joined side to side, and { $cells } are not. Corners do not count.
hutan-illegal-not-touching = Your flowers ({ $cells }) are too far away. At least one must be on, or side by side with, something that you have planted.
hutan-illegal-not-a-habitat = No animal can go on { $cell }. It needs a tree that you grew this turn, in an area that is now all trees of one colour.
hutan-illegal-no-animal-left = No { hutan-animal } is left in the supply for { $cell }. You can make the same move without the animal.
hutan-illegal-spread-not-allowed = Animals do not spread flowers in the family variant, so leave out { $cell }.
hutan-illegal-spread-not-adjacent = An animal spreads flowers only on the cells beside it, and { $cell } shares no side with { $animal }.

## The move panel

hutan-step-card = Take a card.
hutan-step-card-again = You have the pangolin, so you move again to open this round. Take a card.
hutan-step-colour = Which colour will your flower be?
hutan-step-flower = Where does the { $shape } **{ $flower }** go?{ $count ->
    [one] {""}
   *[other] {" "}({ $number } of { $count })
  }
hutan-step-animal = A perfect habitat! Welcome an animal, or confirm without one.
hutan-step-spread = You may spread a flower on each cell beside your animal. Then confirm.
hutan-step-confirm = Your move is ready.
hutan-choice-card = { $slot } { $shapes } { $colours }
hutan-choice-pangolin = Pangolin: any colour
hutan-choice-colour = { $before }{ $colour }{ $after }
hutan-mark = { $mark } { $effect ->
    [tree] grows a tree
    [completes] fills an area
    [habitat] makes a home for an animal
    [wastes] loses an animal
   *[mixes] mixes colours
  }
hutan-note-legend = Key: { $marks }.
hutan-note-begins = A minus is what a new area costs until you fill it. Then it pays as much.
hutan-note-no-card-fits = No card fits in your forest, so any of them counts as one flower of any colour.
hutan-note-no-room = Your forest has no room for a flower. You take something and plant nothing.
hutan-note-taken = You take { $source }.
hutan-note-pangolin = Its holder leads the next round, and wins a tie after the last.
hutan-note-planted = You plant { $flowers }.
hutan-note-pending = After this one: { $colours }.
hutan-note-spread = You spread { $flowers }.
hutan-note-score = Score: { $before } → **{ $after }** ({ $change })
hutan-note-spoils = ⚠️ Mixed colours: the area of { $cell } can never pay.
hutan-note-loses-animal = ⚠️ No second animal comes: that { $animal } is lost for good.
hutan-note-passes-animal = ⚠️ If you confirm now, you pass up the animal for good.
hutan-note-no-animal = The habitat is perfect, but no { $animal } is left in the supply.

## The match in words

hutan-progress = Round { $round } of { $rounds }
hutan-progress-over = Game over
hutan-played = { $name } took { $source } and planted { $flowers }{ $count ->
    [0] .
   *[other] : { $results }.
  }
hutan-played-nothing = { $name } took { $source }, with no room to plant anything.
hutan-played-again = { $played } With the pangolin, they also open the next round.
hutan-played-spread = a spread ({ $cells })
hutan-played-spoiled = { $count ->
    [one] 1 area mixed
   *[other] { $count } areas mixed
  }
hutan-caption = The Hutan table. { $progress }, { $name } to move. Scores: { $scores }. Market: { $market }.
hutan-caption-over = The finished forests of a match of Hutan. Final scores: { $scores }.
hutan-caption-score = { $name } { $score }
hutan-position-turn = **{ $progress }.** { $name } is to move.
hutan-position-over = **The match is over.**
hutan-position-market = Market: { $market }.
hutan-position-card = card { $slot } ({ $colours })
hutan-position-pangolin = { $name } has the pangolin.
hutan-position-supply = Animals left: { $supply }.
hutan-position-animals = { $animal } ({ $colour }) { $count }
hutan-position-ground = Each forest has columns a to f from the left, and rows 1 to 6 from the bottom. Lakes: { $lakes }. Areas follow, each with its cells.
hutan-position-forest = **The forest of { $name }.** Score: { $score }.
hutan-position-area = - { $cells }, value { $value }, footprint { $footprint }: { $status ->
    [empty] empty.
    [complete] complete, with { $contents }.
    [mixed] mixed, with { $contents }.
   *[begun] { $contents }.
  }
hutan-position-plots = { $thing } on { $cells }
hutan-item = { $item ->
    [trees] Trees
    [animals] Animals
    [complete] Complete areas
   *[failed] Unfinished areas
  }
hutan-outcome-tie = A tie on { $score } points goes to { $name }, who would move first in another round, counting from the pangolin's holder.
hutan-outcome-stars = { $shown } { $stars ->
    [0] No star this time.
    [one] One star out of five.
   *[other] { $stars } stars out of five.
  }
hutan-outcome-next-star = The next star comes at { $points } points.
hutan-outcome-target = { $short ->
    [0] 🎯 The scenario's target of { $target } is reached!
   *[other] The scenario's target is { $target }: { $short } more to go.
  }
hutan-family-match = This is a family match: no spread, and no penalty for unfinished areas.

## Ecosystem cards

hutan-ecosystems-dealt = Everybody scores all five ecosystem cards of this match.
hutan-ecosystem-line = - **{ $name }.** { $rule }
hutan-ecosystem-name = { $card ->
    [1] Red areas
    [2] Yellow areas
    [3] Blue areas
    [4] Grey areas
    [5] White areas
    [6] Red trees
    [7] Yellow trees
    [8] Blue trees
    [9] Grey trees
    [10] White trees
    [11] Edge trees
    [12] Edge animals
    [13] Small habitats
    [14] Large habitats
    [15] Largest grove
    [16] Groves
    [17] Lakeside trees
    [18] Lakeside animals
    [19] Diagonal trees
    [20] Kinds of animal
    [21] Animal quarters
    [22] Matching quarters
    [23] Covered quarters
   *[24] Covered lines
  }
hutan-ecosystem-rule = { $card ->
    [1] 3 points for every area that you complete in red.
    [2] 3 points for every area that you complete in yellow.
    [3] 3 points for every area that you complete in blue.
    [4] 3 points for every area that you complete in grey.
    [5] 3 points for every area that you complete in white.
    [6] Every red tree earns 2 more points.
    [7] Every yellow tree earns 2 more points.
    [8] Every blue tree earns 2 more points.
    [9] Every grey tree earns 2 more points.
    [10] Every white tree earns 2 more points.
    [11] Every tree in your forest's outer ring earns 2 more points.
    [12] Every animal in your forest's outer ring earns 6 points, or 10 if it is a cassowary.
    [13] Every animal whose area has just 2 cells earns 2 points.
    [14] Every animal whose area has 4 or 5 cells earns 7 points, or 11 if it is a tiger.
    [15] 1 point per tree in your biggest group of trees joined side to side, whatever their colours. Animals are not trees.
    [16] 5 points for every separate group of at least 3 trees joined side to side, whatever their colours. Animals are not trees.
    [17] Every lake earns 1 point per tree in the eight cells around it. Two lakes may share a tree.
    [18] Every lake earns 4 points per animal in the eight cells around it, or 6 for a hornbill.
    [19] Every animal earns 2 points per tree at its four corners; a rhinoceros earns 4 per tree.
    [20] 4 points for every species that lives in your forest.
    [21] 4 points for every 3×3 quarter of your forest where an animal lives.
    [22] 4 points for every 3×3 quarter with an area completed in the same colour. Your best colour counts.
    [23] 8 points for every 3×3 quarter that is all trees, animals and lakes, plus 4 per orangutan there.
   *[24] 6 points for every row or column that is all trees, animals and lakes.
  }
