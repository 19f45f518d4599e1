malasavia-sheet-caption = Un bosque de { $columns } por { $rows }. Semillas: { $seeds }. Casillas: { $boxes }. Formas: { $shapes }. Misiones: { $missions }.

## The forms. A field's name has 45 characters at most, and its help 100.

malasavia-part-forest = Bosque
malasavia-part-species = Especie
malasavia-part-boxes = Casillas
malasavia-part-tables = Tablas del dado
malasavia-part-shapes = Formas
malasavia-part-missions = Misiones
malasavia-blank-forest = Bosque
malasavia-blank-forest-help = Una fila por línea. En s se siembra (solo en las 3 de abajo); en un punto, no. Hasta 20 por 12.
malasavia-blank-species = Especie
malasavia-blank-species-help = o es la semilla, # la envergadura, + donde puede ampliarse y un punto, nada. Hasta 11 por 10.
malasavia-blank-seeds = Semillas
malasavia-blank-seeds-help = Cuántas tiene cada jugador: de 1 a 10.
malasavia-blank-groups = Grupos iniciales
malasavia-blank-groups-help = Sus tamaños, de 1 a 5, separados por espacios. Hasta 10 grupos.
malasavia-blank-group_slots = Huecos
malasavia-blank-group_slots-help = Cuántos grupos puede ganar un jugador: de 0 a 6.
malasavia-blank-boxes = Casillas
malasavia-blank-boxes-help = Una por línea, hasta 24: grupo 3, arriba 2, abajo 1, derecha 2, grupo al azar, flechas al azar.
malasavia-blank-group = Grupo al azar
malasavia-blank-group-help = Seis tamaños, para el dado del 1 al 6, separados por espacios.
malasavia-blank-size = Flechas al azar
malasavia-blank-size-help = Seis líneas, para el dado del 1 al 6, como: arriba 2
malasavia-blank-shapes = Formas
malasavia-blank-shapes-help = Hasta 8. El nombre en una línea y debajo sus filas: o es la semilla, # una rama y un punto, nada.
malasavia-blank-missions = Misiones
malasavia-blank-missions-help = Elige las que entran en juego.
malasavia-typed-box =
    { $kind ->
        [random-group] grupo al azar
        [random-size] flechas al azar
        [up] arriba { $amount }
        [down] abajo { $amount }
        [left] izquierda { $amount }
        [right] derecha { $amount }
       *[group] grupo { $amount }
    }

malasavia-bad-blank = { $place }: { $problem }.
malasavia-place-row = { $within }, fila { $number } desde arriba
malasavia-fault-rows = debe haber de 1 a { $most } filas, no { $count }
malasavia-fault-uneven = mide { $count }, pero otras miden { $usual }. Los espacios no cuentan: pon un punto en cada celda vacía
malasavia-fault-nameless = escribe el nombre de cada forma en la línea anterior a sus filas, como `Olmo:`
malasavia-fault-figure = debe haber un solo número entero de { $least } a { $most }
malasavia-fault-typed-box = no entiendo «{ $word }». Escribe una por línea, como `grupo 3`, `arriba 2`, `grupo al azar` o `flechas al azar`
malasavia-fault-only-arrows = esta tabla solo admite flechas, como `arriba 2`

## The printed page

malasavia-page-needs = De 2 a 4 jugadores, con un lápiz y un dado. Firma con tu letra todo lo que marques.
malasavia-page-light = Luz
malasavia-page-shaded = Sin luz
malasavia-page-goals = Objetivos
malasavia-page-total = Total
malasavia-page-die = Dado: { $face }
malasavia-page-gain =
    { $kind ->
        [group] Grupo
       *[arrows] Flechas
    } { $amount }
malasavia-page-rule-turn = TURNO. Gasta una semilla, un grupo o ambos en ese orden. No puedes pasar, pero se te salta si no puedes jugar. La ronda 1 va de A al último jugador, y todas las demás, del último jugador a A.
malasavia-page-rule-sow = SEMILLA. Tacha un círculo de tu ficha. Luego siembra (pon tu letra en un círculo libre del bosque) o canjea (tacha una casilla numerada).
malasavia-page-rule-trade = CASILLAS. Un grupo necesita un hueco punteado libre en tu ficha: anótalo ahí. Por cada flecha, sombrea una celda punteada de tu especie, a un paso de tu envergadura (las celdas continuas y las sombreadas) hacia ese lado; usa todas las que quepan. Con «?», tira el dado y mira la tabla.
malasavia-page-rule-grow = GRUPO. Táchalo y dibuja justo esas ramas en tus árboles, en celdas vacías dentro de tu envergadura, colocada sobre la semilla (el punto) de ese árbol. La primera va justo encima de la semilla. Une cada una de las demás con una raya, por un lado, a una rama del mismo árbol.
malasavia-page-rule-end = PUNTOS. Tras jugar, firma cada forma (exacta o reflejada) o misión libre que cumplas: +1. Cuando nadie pueda jugar, firma el cuadro sobre cada columna cuya rama más alta sea tuya: +1. Cada árbol con ramas pero sin esa luz: −1. Gana el total más alto; el empate se comparte.
