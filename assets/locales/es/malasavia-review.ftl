## Why a move, "it", is better than "the other move"

malasavia-why-claims = Consigue { $claims }{ $goal }, y la otra jugada no.
malasavia-why-light = Gana la luz de { malasavia-why-columns }, y la otra jugada no.
malasavia-why-rival-light = Le quita a un rival la luz de { malasavia-why-columns }, y la otra jugada no.
malasavia-why-shaded = La otra jugada deja sin luz { $count ->
    [one] el árbol propio de { $seeds }, que resta un punto
   *[other] los árboles propios de { $seeds }, que restan un punto cada uno
  }. Esta no.
malasavia-why-shades-rival = Deja sin luz { $count ->
    [one] el árbol rival de { $seeds }, que resta un punto
   *[other] los árboles rivales de { $seeds }, que restan un punto cada uno
  }. La otra jugada no.
malasavia-why-prepares =
    Prepara una jugada que { malasavia-why-swing }. Tras la otra, eso { malasavia-why-there }.
    ↳ { $line }
malasavia-why-threat =
    La otra jugada deja a { $name } una respuesta que { malasavia-why-swing }. Tras esta, eso { malasavia-why-there }.
    ↳ { $line }
malasavia-why-heights = Puede crecer más alto de lo que ahora alcanza cualquier rival en { $better ->
    [one] 1 columna
   *[other] { $better } columnas
  }, y la otra jugada en { malasavia-why-fewer }. La diferencia está en { $cells }.
malasavia-why-winnable = Tiene ganada o a su alcance la luz de { $better ->
    [one] 1 columna
   *[other] { $better } columnas
  }, y la otra jugada la de { malasavia-why-fewer }. La diferencia está en { $cells }.
malasavia-why-ending =
    Con el mejor juego acaba { $better } a { $better_rival }, y la otra jugada { $worse } a { $worse_rival }.
    ↳ { $name }: { $line }
malasavia-why-sows = Empieza un árbol en { $cell }, y la otra jugada no siembra.
malasavia-why-blocked = La otra jugada siembra en { $cell }, donde no hay sitio para el tronco.
malasavia-why-higher-seed = Su árbol nace en { $better }, más cerca de la luz que el de la otra jugada en { $worse }.
malasavia-why-keeps-seed = Guarda la semilla que la otra jugada gasta, y conserva { $count } para sembrar o canjear.
malasavia-why-arrows = La otra jugada desperdicia { $count ->
    [one] una flecha, que no cabe
   *[other] { $count } flechas, que no caben
  } en la envergadura.
malasavia-why-branches = Su casilla añade un grupo de { $size }. Son { $better } ramas, entre puestas y por poner, frente a { $worse } tras la otra jugada.
malasavia-why-roll =
    Tira el dado, y el turno sigue. Un { $die } ({ $gain }), ni bueno ni malo, permite una jugada que { malasavia-why-swing }.
    ↳ { $line }
malasavia-why-roll-alone = Tira el dado para ganar algo que usar después. Un { $die }, por ejemplo, da: { $gain }.
malasavia-why-keeps-branches = Guarda { $better ->
    [one] 1 rama
   *[other] { $better } ramas
  }, y la otra jugada { malasavia-why-fewer }. Un rival aún puede responder, y una columna es de la última rama que la tapa.

malasavia-why-columns = { $count ->
    [one] la columna
   *[other] las columnas
  } { $columns }
malasavia-why-goal = {" "}({ $goal })
malasavia-why-swing = suma { $wins ->
    [one] 1 punto
   *[other] { $wins } puntos
  }{ $takes ->
    [0] {""}
   *[other] {" "}y resta { $takes } a los demás
  }
malasavia-why-there = { $there ->
    [illegal] no se puede jugar
   *[less] rinde menos
  }
malasavia-why-fewer = { $worse ->
    [0] ninguna
   *[other] solo { $worse }
  }
