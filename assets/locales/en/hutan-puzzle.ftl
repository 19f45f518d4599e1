hutan-picture-later = { $last ->
    [1] Last round
   *[0] Next round
  }
hutan-position-later = Market of round { $round }: { $market }.

## What a miss loses, however well the rest is played

hutan-chance-animal = The best line brings the { $animal } to the area of { $cell }.
hutan-chance-complete = The best line completes the area of { $cell }.
hutan-chance-untouched = The best line never has to plant in the area of { $cell }.
hutan-chance-trees = The best line grows { $count ->
    [one] one more tree
   *[other] { $count } more trees
  } in the area of { $cell }.
