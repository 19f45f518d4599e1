## Typed moves that open the panel

typed-word = «{ $word }»
typed-check = No se juega nada hasta que confirmes.
typed-unknown = No he entendido { $words }, así que revisa esta jugada. { typed-check }
typed-several = Eso encaja con más de una jugada, así que revisa esta. { typed-check }
typed-guessed = No sé si querías esta jugada. { typed-check }
hutan-typed-colour = Elige un color para la expansión en { $cell }. { typed-check }
malasavia-typed-tree = La rama de { $cell } puede ser de más de un árbol tuyo. Aquí se une al de { $seed }. { typed-check }

## Typed moves that are turned down

typed-refused = No he entendido { $words }, y el resto no es una jugada válida. { $rest }
hutan-illegal-unknown-words = { typed-refused }
hutan-illegal-two-cards = Una jugada toma una sola carta o el pangolín, y ahí aparecen «{ $first }» y «{ $second }». Una jugada se escribe así: `2 b3 b4`.
hutan-illegal-spread-without-animal = Sin animal no hay expansión. Indica dónde va, como en `1 a4 a5 animal a4 azul b4`.
malasavia-illegal-unknown-words = { typed-refused }
malasavia-illegal-two-seeds = Una jugada gasta una semilla como mucho: siembra en una celda o canjea una casilla.
malasavia-illegal-no-move = Una jugada se escribe así: `sembrar d1 poner d2 d3` o `canjear 1`. Tras una tirada, `listo` termina el turno.
malasavia-illegal-unfinished = Después de «{ $word }» { $part ->
    [trade] falta el número de una casilla, como `1`
    [extend] faltan celdas del dibujo de la especie, como `b3`
   *[other] falta una celda, como `d2`
  }.
malasavia-species-cells = `ampliar` lleva celdas del dibujo de la especie, no del bosque.
