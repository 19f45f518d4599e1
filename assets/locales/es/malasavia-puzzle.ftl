## What a miss loses, however well the rest is played

malasavia-chance-claim = La mejor línea consigue { $claim }.
malasavia-chance-deny = La mejor línea impide que tu rival consiga { $claim }.
malasavia-chance-unshaded = La mejor línea te deja { $count ->
    [one] un árbol menos
   *[other] { $count } árboles menos
  } sin luz.
malasavia-chance-shade = La mejor línea deja a tu rival { $count ->
    [one] un árbol más
   *[other] { $count } árboles más
  } sin luz.
malasavia-chance-light = La mejor línea disputa mejor la luz de { $count ->
    [one] la columna
   *[other] las columnas
  } { $columns }.
