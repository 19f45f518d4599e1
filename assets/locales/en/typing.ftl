## Typed moves that open the panel

typed-word = “{ $word }”
typed-check = Nothing is played until you confirm.
typed-unknown = I did not understand { $words }, so check this move. { typed-check }
typed-several = That fits more than one move, so check this one. { typed-check }
typed-guessed = I am not sure that you meant this move. { typed-check }
hutan-typed-colour = Pick a colour for the spread on { $cell }. { typed-check }
malasavia-typed-tree = More than one of your trees could take { $cell }. Here it joins the tree at { $seed }. { typed-check }

## Typed moves that are turned down

typed-refused = I did not understand { $words }, and the rest is not a legal move. { $rest }
hutan-illegal-unknown-words = { typed-refused }
hutan-illegal-two-cards = A move takes one card or the pangolin, and that names both “{ $first }” and “{ $second }”. A move looks like `2 b3 b4`.
hutan-illegal-spread-without-animal = Only an animal can spread flowers. Say where it goes, as in `1 a4 a5 animal a4 blue b4`.
malasavia-illegal-unknown-words = { typed-refused }
malasavia-illegal-two-seeds = A move spends one seed at most: sow one cell, or trade for one box.
malasavia-illegal-no-move = A move looks like `sow d1 grow d2 d3` or `trade 1`. After a roll, `done` ends the turn.
malasavia-illegal-unfinished = “{ $word }” needs { $part ->
    [trade] the number of a box after it, such as `1`
    [extend] cells of the species picture after it, such as `b3`
   *[other] a cell after it, such as `d2`
  }.
malasavia-species-cells = `extend` takes cells of the species picture, not of the forest.
