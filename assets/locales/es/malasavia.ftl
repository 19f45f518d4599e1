malasavia-title = Malasavia
malasavia-summary = Haz crecer tus árboles en un bosque común y compite por la luz. De 2 a 4 jugadores.
malasavia-variant =
    { $variant ->
        [standard] Normal
       *[other] Hoja propia
    }
malasavia-option-sheet = hoja
malasavia-option-sheet-help = Tu propia hoja, en un archivo JSON
malasavia-custom-sheet = Hoja propia

## The things of the game

malasavia-none = no hay
malasavia-lines =
    { $first }
    { $last }
malasavia-group = grupo de { $size }
malasavia-random-group = grupo al azar
malasavia-random-size = flechas al azar
malasavia-arrows =
    { $count } { $count ->
        [one] flecha
       *[other] flechas
    } { malasavia-direction }
malasavia-direction =
    { $direction ->
        [up] arriba
        [down] abajo
        [left] a la izquierda
       *[right] a la derecha
    }
malasavia-shape =
    { $shape ->
        [candelabra] Candelabro
        [windswept] Sabina
        [cypress] Ciprés
        [parasol] Pino piñonero
       *[oak] Roble
    }
malasavia-mission =
    { $mission ->
        [floor] Suelo
        [edges] Extremos
        [three-trees] Tres árboles
        [tall-pair] Tres alturas
        [neighbours] Contiguos
        [touching] Ramas que se tocan
        [wide] Anchura
        [ceiling] Techo
        [twelve] Doce ramas
       *[gambler] Azar
    }
malasavia-mission-goal =
    { $mission ->
        [floor] dos semillas en la fila 1
        [edges] semillas en la primera columna y en la última
        [three-trees] tres árboles con ramas
        [tall-pair] dos árboles con ramas en tres filas
        [neighbours] dos árboles con ramas, sembrados en columnas contiguas
        [touching] dos árboles cuyas ramas comparten un lado
        [wide] un árbol de cinco columnas de ancho
        [ceiling] una rama en la fila más alta
        [twelve] doce ramas en el bosque
       *[gambler] canjear una casilla al azar
    }
malasavia-item-light = Luz
malasavia-item-shaded = Árboles sin luz
malasavia-item-shapes = Formas
malasavia-item-missions = Misiones

## The move panel

malasavia-ask-action =
    { $seeds ->
        [0] No te quedan semillas, así que pon un grupo de ramas.
       *[other] ¿Qué haces? Si gastas una semilla, va antes que las ramas.
    } Semillas: { $seeds }. Ramas por grupo: { $groups }.
malasavia-ask-open = La suerte está echada. Termina tu turno.
malasavia-ask-seed = ¿Dónde siembras? El tronco irá justo encima de la semilla.
malasavia-ask-box = ¿Qué casilla quieres a cambio de una semilla?
malasavia-ask-arrow =
    Añade una celda a tu envergadura, un paso { malasavia-direction }. Estas celdas son del dibujo de tu especie, no del bosque. { $count ->
        [one] Es la última flecha.
       *[other] Tienes { $count } flechas.
    }
malasavia-ask-branch = ¿Dónde va la primera rama? Ramas por grupo: { $groups }.
malasavia-ask-any-branch = Pon también un grupo de ramas, o confirma sin más. Ramas por grupo: { $groups }.
malasavia-ask-rest-of-group =
    Pon { $count ->
        [one] una rama más
       *[other] { $count } ramas más
    } para completar un grupo de { $size }.
malasavia-ask-larger-group =
    Confirma, o pon { $count ->
        [one] una rama más
       *[other] { $count } ramas más
    } si prefieres gastar un grupo de { $size }.
malasavia-ask-tree = La rama de { $cell } puede ser de más de un árbol tuyo. ¿A cuál se une?
malasavia-ask-roll = Confirma para tirar el dado. Después terminarás tu turno.
malasavia-ask-nothing = Tu jugada está lista.

malasavia-pick-sow = Sembrar
malasavia-pick-trade = Canjear semilla
malasavia-pick-extend = Ampliar envergadura
malasavia-pick-grow = Poner ramas
malasavia-pick-done = Terminar turno
malasavia-pick-box = { $box }: { $gain }
malasavia-pick-tree = Árbol { $seed }
malasavia-pick-blocked = { $cell } (sin sitio)
malasavia-pick-scoring = { $name } ({ $change })

malasavia-note-rolled = 🎲 Has sacado un { $die }: { $result }.
malasavia-note-sow = Semilla en { $cell }.
malasavia-note-blocked = ⚠️ No hay sitio para su tronco, así que esta semilla nunca crecerá.
malasavia-note-trade = Casilla { $box }: { $gain }.
malasavia-note-table = Resultados del 1 al 6: { $results }.
malasavia-note-extend = Envergadura ampliada a { $cells }, en el dibujo de la especie.
malasavia-note-arrows-lost =
    ⚠️ { $count ->
        [one] Una flecha no cabe y se pierde.
       *[other] { $count } flechas no caben y se pierden.
    }
malasavia-note-grow =
    { $count ->
        [one] Rama
       *[other] Ramas
    } en { $cells }.
malasavia-note-box-group = 🌿 Un **grupo** son más ramas que poner, ahora o después. Ocupa un hueco (libres: { $slots }).
malasavia-note-box-arrows = 📐 Cada **flecha** añade una celda a tu envergadura, para que todos tus árboles crezcan más hacia ese lado.
malasavia-note-box-random = 🎲 Una casilla **al azar** tira un dado para darte un grupo o flechas, y después terminas tu turno.
malasavia-note-score = Puntos: { $old } → **{ $new }** ({ $change })
malasavia-note-same-score = Tu puntuación sigue en **{ $score }**.

## Moves and results

malasavia-progress = Ronda { $round }
malasavia-progress-over = Fin de la partida
malasavia-played =
    { $name } { $deeds }{ $again ->
        [roll] ; sigue para terminar el turno
        [reversal] ; vuelve a jugar porque el orden se invierte tras la ronda 1
        [alone] ; vuelve a jugar porque nadie más puede jugar
       *[no] {""}
    }.
malasavia-did-nothing = terminó el turno sin poner ramas
malasavia-did-sow = sembró en { $cell }
malasavia-did-trade = canjeó la casilla { $box } ({ $gain })
malasavia-did-roll = canjeó la casilla { $box } ({ $kind }), sacó un 🎲 { $die } (**{ $gain }**)
malasavia-did-extend = amplió su envergadura a { $cells } (en el dibujo de la especie)
malasavia-did-grow =
    puso { $count ->
        [one] una rama
       *[other] ramas
    } en { $cells }
malasavia-shared-win = { $names } tienen los mismos puntos, y en Malasavia no hay desempate.
malasavia-caption =
    Un bosque de Malasavia { $trees ->
        [0] todavía sin árboles
        [one] con un árbol
       *[other] con { $trees } árboles
    }. Puntos: { $scores }.
malasavia-caption-score = { $name } { $score }

## The position as text

malasavia-text-forest =
    { $progress }. El bosque va de a1, abajo a la izquierda, a { $last }, arriba a la derecha.
    Celdas libres para sembrar: { $cells }.
malasavia-text-order = Le toca a { $name }. El orden de esta ronda es { $now }. El de las siguientes, { $later }.
malasavia-text-open = El turno sigue abierto tras un canje al azar, que dio: { $gain }.
malasavia-text-player =
    { "**" }{ $name }**. Puntos: { $score }. Semillas: { $seeds }. Ramas por grupo: { $groups }. Huecos libres: { $slots }.
    Ramas con luz: { $lit }. Ha conseguido: { $claims }.
malasavia-text-bare = - Semilla en { $seed }, sin ramas.
malasavia-text-tree = - Árbol de { $seed }, con ramas en { $cells }.
malasavia-text-shaded = - Árbol de { $seed }, sin luz, con ramas en { $cells }.
malasavia-text-outline = Envergadura de { $name }, en el dibujo de la especie, donde la semilla es { $seed }: { $cells }. Por ampliar: { $spare }.
malasavia-text-box = { $box } ({ $gain })
malasavia-text-boxes = Casillas libres: { $boxes }.
malasavia-text-table = Resultados de { $kind }, del 1 al 6: { $results }.
malasavia-text-missions =
    Misiones por conseguir:
    { $missions }
malasavia-text-mission = - **{ $name }**: { $goal }
malasavia-text-shape = Forma por conseguir **{ $name }**: con la semilla en { $seed }, ramas en { $cells }, o su reflejo.

## Illegal moves

malasavia-illegal-game-over = La partida ha terminado.
malasavia-illegal-bad-notation =
    { $expected ->
        [cell] Esperaba una celda, como `d2`, donde pone «{ $word }».
        [box] Esperaba el número de una casilla donde pone «{ $word }».
       *[part] No sé dónde encaja «{ $word }». Una jugada lleva `sembrar` o `canjear`, luego `ampliar` y luego `poner`.
    } Por ejemplo: `sembrar d1 poner d2 d3`.
malasavia-illegal-turn-not-open = No puedes pasar. `listo` solo termina el turno tras un canje al azar.
malasavia-illegal-turn-open = Ya has gastado una semilla en este turno. Termínalo con `ampliar`, `poner` o `listo`.
malasavia-illegal-roll-first = La casilla { $box } es al azar. Envía solo `canjear { $box }` y sigue cuando veas la tirada.
malasavia-illegal-no-seeds-left = No te quedan semillas que sembrar ni canjear.
malasavia-illegal-off-forest = { $cell } está fuera del bosque, que va de a1 a { $last }.
malasavia-illegal-not-sowable = No puedes sembrar en { $cell }: las semillas solo van en los montículos.
malasavia-illegal-cell-occupied = En { $cell } ya hay una semilla o una rama.
malasavia-illegal-no-such-box = No existe la casilla { $box }: esta hoja tiene { $boxes }.
malasavia-illegal-box-taken = La casilla { $box } ya no está libre: cada una se canjea una sola vez.
malasavia-illegal-no-group-slot = La casilla { $box } da un grupo, y no te queda ningún hueco libre.
malasavia-illegal-no-arrows = No puedes ampliar a { $cell }: hacen falta flechas y no tienes ninguna por usar. { malasavia-species-cells }
malasavia-illegal-too-many-cells =
    Has indicado { $cells } celdas, pero cada una gasta una flecha y solo tienes { $arrows }. { malasavia-species-cells }
malasavia-illegal-outside-limit = Tu envergadura no puede llegar a { $cell }, que queda fuera de la zona punteada. { malasavia-species-cells }
malasavia-illegal-already-in-outline = { $cell } ya forma parte de tu envergadura. { malasavia-species-cells }
malasavia-illegal-wrong-direction = Tus flechas apuntan { malasavia-direction }, y { $cell } no está a un paso de tu envergadura en esa dirección. { malasavia-species-cells }
malasavia-illegal-arrows-unused = Hay que usar todas las flechas que quepan. Aún puedes ampliar tu envergadura a { $cell }.
malasavia-illegal-no-such-group =
    Los grupos se ponen enteros, y no tienes ninguno de { $size }. { $left ->
        [0] Ya los has gastado todos.
       *[other] Ramas por grupo: { $groups }.
    }
malasavia-illegal-no-tree =
    { $seed ->
        [none] Una rama en { $cell } necesita un árbol, y no has sembrado ninguna semilla.
       *[other] { $cell } no puede unirse a un árbol de { $seed }: ahí no tienes ninguna semilla.
    }
malasavia-illegal-not-connected =
    { $cell } no se une a { $seed ->
        [none] ninguno de tus árboles
       *[other] tu árbol de { $seed }
    }. El tronco va justo encima de su semilla, y las demás ramas comparten un lado con otra del mismo árbol.
malasavia-illegal-outside-outline = { $cell } queda fuera de tu envergadura, medida desde la semilla del árbol al que se uniría.
malasavia-illegal-ambiguous-tree = La rama de { $cell } puede ser de más de un árbol tuyo. Indica cuál por su semilla: las opciones son { $forms }.

## Faults in a sheet

malasavia-sheet-not-json = La hoja no es un JSON válido: revisa la línea { $line }, columna { $column }. Puede faltar o sobrar una coma, o haber un comentario o texto fuera de las llaves.
malasavia-sheet-empty = El archivo de la hoja está vacío.
malasavia-bad-sheet = Esta hoja no se puede usar. En { $place }: { $problem }.
malasavia-place-sheet = el conjunto de la hoja
malasavia-place-key = «{ $name }»
malasavia-place-inner = { $within }, «{ $name }»
malasavia-place-entry = { $within }, elemento { $number }
malasavia-fault-text = debe ser un texto entre comillas dobles
malasavia-fault-number = el número debe ser un entero de { $least } a { $most }, sin comillas
malasavia-fault-list = debe ser una lista, entre corchetes
malasavia-fault-object = debe ser un objeto JSON, entre llaves
malasavia-fault-nested = hay demasiados niveles de corchetes o llaves
malasavia-fault-entries = debe haber de { $least } a { $most } elementos, no { $count }
malasavia-fault-exactly = debe haber exactamente { $most } elementos, no { $count }
malasavia-fault-twice = «{ $word }» aparece dos veces
malasavia-fault-unknown-key = «{ $word }» no es ninguna de las claves, que son { $keys }
malasavia-fault-missing-key = falta la clave «{ $word }»
malasavia-fault-columns = una fila debe tener de 1 a { $most } columnas, no { $count }
malasavia-fault-ragged = esta fila mide { $count }, pero la primera mide { $first }
malasavia-fault-mark = el carácter { $at } es «{ $word }», y solo valen `{ $marks }`
malasavia-fault-seed = el dibujo debe tener exactamente una semilla, `o`, no { $count }
malasavia-fault-too-high = { $cell } está marcada para sembrar, pero solo se siembra en las { $most } filas de abajo
malasavia-fault-nowhere-to-sow = debe haber al menos una celda de siembra, `s`, por debajo de la fila más alta
malasavia-fault-no-trunk = la celda de encima de la semilla debe ser `#`, o ningún árbol podría tener tronco
malasavia-fault-no-branch = una forma necesita al menos una rama, `#`
malasavia-fault-name = un nombre debe tener de 1 a { $most } caracteres imprimibles
malasavia-fault-box = «{ $word }» no es una casilla. Escribe `group`, `up`, `down`, `left` o `right` con un número, o bien `random group` o `random arrows`
malasavia-fault-amount = «{ $word }» debe llevar un número de 1 a { $most }
malasavia-fault-table =
    esta tabla solo admite { $table ->
        [group] grupos, como `group 2`
       *[size] flechas, como `up 2`
    }
malasavia-fault-mission = «{ $word }» no es ninguna de las misiones, que son { $missions }
malasavia-fault-branches = con estos grupos y las mejores casillas, un jugador podría poner { $count } ramas, y el límite es { $most }
