## Why a move is worse than another

malasavia-why-columns = { $count ->
    [one] la columna
   *[other] las columnas
  } { $columns }
malasavia-why-claims = No consigue { $claims }, y la jugada mejor sí.
malasavia-why-light = No gana la luz de { malasavia-why-columns }, y la jugada mejor sí.
malasavia-why-rival-light = Deja a un rival la luz de { malasavia-why-columns }, que la jugada mejor le quita.
malasavia-why-shaded = Deja sin luz { $count ->
    [one] su árbol de { $seeds }, que resta un punto
   *[other] sus árboles de { $seeds }, que restan un punto cada uno
  }.
malasavia-why-rival-lit = Pierde la ocasión de dejar sin luz { $count ->
    [one] el árbol rival
   *[other] los árboles rivales
  } de { $seeds }.
malasavia-why-exposed = Deja su luz de { malasavia-why-columns } donde un rival puede taparla en su próximo turno.
malasavia-why-blocked = Siembra en { $cell }, donde no hay sitio para el tronco.
malasavia-why-no-seed = No siembra, y la jugada mejor empieza un árbol en { $better }.
malasavia-why-low-seed = Siembra en { $cell }, y un árbol en { $better } empieza más arriba, más cerca de la luz.
malasavia-why-other-seed = Siembra en { $cell }, y { $better } es mejor sitio para un árbol.
malasavia-why-arrows = Desperdicia { $count ->
    [one] una flecha, que no cabe
   *[other] { $count } flechas, que no caben
  } en la envergadura.
malasavia-why-box = Deja pasar la casilla { $box } ({ $gain }), que la jugada mejor aprovecha.
malasavia-why-early = Gasta { $count ->
    [one] 1 rama
   *[other] { $count } ramas
  } cuando un rival aún puede responder. La jugada mejor { $better ->
    [0] no gasta ninguna y las guarda
   *[other] gasta { $better } y guarda el resto
  } para después.
malasavia-why-needless-box = Canjea una semilla por una casilla ({ $gain }), y la jugada mejor no la necesita.
malasavia-why-needless-seed = Gasta una semilla en { $cell }, y la jugada mejor la guarda para después.
malasavia-why-branches = No pone ramas en { $cells }, donde servirían más en los próximos turnos.
malasavia-why-outline = Amplía la envergadura donde ayuda menos que en { $cells }.
malasavia-why-other = Deja menos opciones para los próximos turnos.
