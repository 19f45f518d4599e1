## Why a move, "it", is better than "the other move"

hutan-why-animal = Acoge al { $animal } en { $cell }, que vale { $points }. La otra jugada no acoge ningún animal.
hutan-why-animal-lost = Acoge al { $animal } en { $cell }, que vale { $points }. La otra jugada también forma ese hábitat, pero renuncia para siempre a su animal.
hutan-why-larger-animal = Su animal vale { $better }, y el de la otra jugada solo { $worse }.
hutan-why-spread = Su expansión planta { hutan-why-flowers }, y la de la otra jugada { hutan-why-fewer }.
hutan-why-mixes = Respeta el área de { $cell } (vale { $value }). La otra jugada mezcla colores en ella, y ya no podrá completarse.
hutan-why-fills = Completa el área de { $cell } (vale { $value }), y la otra jugada no.
hutan-why-trees = Hace crecer { $better ->
    [one] un árbol
   *[other] { $better } árboles
  }, y la otra jugada { $worse ->
    [0] ninguno
   *[other] solo { $worse }
  }.
hutan-why-ecosystems = Gana { hutan-why-more } más que la otra jugada con las cartas de ecosistema.
hutan-why-score = Suma en el acto { hutan-why-more } más que la otra jugada.
hutan-why-begins-late = Deja vacía el área de { $cell } (vale { $value }). La otra jugada la empieza { $turns ->
    [0] en el último turno
    [one] cuando queda 1 turno
   *[other] cuando quedan { $turns } turnos
  }, y un área sin completar resta su valor.
hutan-why-same-colour = Deja libre { $cell }. La otra jugada empieza ahí un área, y quedan { $count } sin completar que piden el color { $colour }.
hutan-why-begins-fewer = { $better ->
    [0] No empieza ningún área nueva
    [one] Empieza 1 área nueva
   *[other] Empieza { $better } áreas nuevas
  } y la otra jugada empieza { $worse }, así que deja más áreas libres para cualquier color.
hutan-why-near-full = Deja un área que vale { $points } a solo { hutan-why-flowers } de completarse: { $colour } en { $cells }. Tras la otra jugada faltan { $worse }.
hutan-why-near-animal = Deja al { $animal }, que vale { $points }, a solo { hutan-why-flowers }: { $colour } en { $cells }. Tras la otra jugada faltan { $worse }.
hutan-why-room = Tras ella, en áreas de sus colores hay sitio para { $better } de las { $cards } cartas de color que no han salido, como { $line }. Tras la otra jugada, para { $worse ->
    [0] ninguna
   *[other] { $worse }
  }.
hutan-why-prepares =
    Prepara un +{ $better } con este mercado. Tras la otra jugada, el máximo es { $worse }.
    ↳ { $line }
hutan-why-rival =
    Con este mercado, { $name } { $better ->
        [0] ya no puede sumar nada
       *[other] solo puede sumar { $better }
    }. La otra jugada le permite un +{ $worse }.
    ↳ { $line }
hutan-why-pangolin = Toma el pangolín, y con él la primera elección de la próxima ronda.
hutan-why-last-animal = Se lleva el último { $animal }. La otra jugada lo deja, y { $name } está a { $count ->
    [one] 1 flor
   *[other] { $count } flores
  } de acogerlo.

hutan-why-flowers = { $better ->
    [one] 1 flor
   *[other] { $better } flores
  }
hutan-why-fewer = { $worse ->
    [0] ninguna
   *[other] solo { $worse }
  }
hutan-why-more = { $more ->
    [one] 1 punto
   *[other] { $more } puntos
  }
hutan-review-then = Luego, { $gain } para { $name }
