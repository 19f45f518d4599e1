## Why a move is worse than another

hutan-why-animal = No acoge al { $animal } en { $cell }, que vale { $points }, y la jugada mejor sí.
hutan-why-last-animal = Deja el último { $animal } en la reserva, y un rival está cerca de tener un hábitat para él.
hutan-why-animal-lost = Forma un hábitat perfecto, pero renuncia para siempre a su { $animal }, que vale { $points }.
hutan-why-smaller-animal = Su animal vale { $points }, y el de la jugada mejor vale { $better }.
hutan-why-spread = Su expansión { hutan-why-count-flowers }, y la de la jugada mejor planta { $better }.
hutan-why-mixes = Mezcla colores en el área de { $cell } (vale { $value }), que ya no podrá completarse.
hutan-why-unfinished = Deja sin completar el área de { $cell } (vale { $value }), y la jugada mejor la completa.
hutan-why-starts-late = Empieza el área de { $cell } (vale { $value }) { $turns ->
    [0] en el último turno, y un área sin completar resta su valor
    [one] cuando solo queda 1 turno para completarla
   *[other] cuando solo quedan { $turns } turnos para completarla
  }.
hutan-why-same-colour = Empieza otra área de color { $colour } en { $cell } (vale { $value }), así que { $count } áreas esperan el mismo color.
hutan-why-starts-more = Empieza { $count ->
    [one] un área nueva
   *[other] { $count } áreas nuevas
  } y la jugada mejor { $better ->
    [0] ninguna
   *[other] solo { $better }
  }, así que deja menos terreno libre para las cartas difíciles.
hutan-why-trees = { $count ->
    [0] No hace crecer ningún árbol
    [one] Hace crecer 1 árbol
   *[other] Hace crecer { $count } árboles
  }, y la jugada mejor hace crecer { $better }.
hutan-why-flowers = En áreas de un solo color { hutan-why-count-flowers }, y la jugada mejor planta { $better }.
hutan-why-count-flowers = { $count ->
    [0] no planta ninguna flor
    [one] planta 1 flor
   *[other] planta { $count } flores
  }
hutan-why-ecosystems = Gana { $count ->
    [one] 1 punto
   *[other] { $count } puntos
  } menos con las cartas de ecosistema.
hutan-why-room = Deja sitio para { $count } de los { $kinds } tipos de carta sin mezclar colores, y la jugada mejor para { $better }.
hutan-why-adding = Deja sitio para { $count } de los { $kinds } tipos de carta en las áreas ya empezadas con sus colores, y la jugada mejor para { $better }.
hutan-why-pangolin = Deja pasar el pangolín, y con él la primera elección de la próxima ronda.
hutan-why-rival = Deja { $source } en el mercado, y así un rival podría sumar { $count }.
hutan-why-card = Deja pasar { $source }, que a la larga le va mejor a esta selva.
hutan-why-place = Planta las flores adecuadas, pero donde costará más aprovechar las próximas cartas.
