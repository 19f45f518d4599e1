## What a miss loses, however well the rest is played

malasavia-chance-claim = The best line claims { $claim }.
malasavia-chance-deny = The best line keeps your rival from claiming { $claim }.
malasavia-chance-unshaded = The best line has { $count } fewer of your trees in the shade.
malasavia-chance-shade = The best line has { $count } more of your rival's trees in the shade.
malasavia-chance-light = The best line does better for light in { $count ->
    [one] column
   *[other] columns
  } { $columns }.
