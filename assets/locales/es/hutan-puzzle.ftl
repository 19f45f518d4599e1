hutan-picture-later = { $last ->
    [1] Última ronda
   *[0] Ronda siguiente
  }
hutan-position-later = Mercado de la ronda { $round }: { $market }.

## What a miss loses, however well the rest is played

hutan-chance-animal = La mejor línea atrae un { $animal } al área de { $cell }.
hutan-chance-complete = La mejor línea completa el área de { $cell }.
hutan-chance-untouched = La mejor línea no necesita plantar en el área de { $cell }.
hutan-chance-trees = La mejor línea logra { $count ->
    [one] un árbol más
   *[other] { $count } árboles más
  } en el área de { $cell }.
