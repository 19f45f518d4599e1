malasavia-how-to-play =
    { "**" }Haz crecer árboles y lucha por el sol.** Cuando nadie pueda jugar, gana quien tenga más puntos.

    { "**" }En tu turno**, haz una cosa o ambas:
    1. Gasta una semilla: **siémbrala** en un montículo{ $boxes ->
        [none] {""}
       *[some] , o **canjéala** por más ramas o más sitio
    }.
    2. **Pon** un grupo de ramas, desde tus semillas y dentro de tu envergadura.

    ☀️ **+1** por columna cuya rama más alta sea tuya
    🌑 **−1** por árbol tuyo sin luz
    { $claims ->
        [none] {""}
       *[some] ⭐ **+1** por objetivo que cumplas primero
    }

    Para empezar, siembra en alto y pon ramas.

## Why a score changes

malasavia-reason-light =
    luz en { $count ->
        [one] la columna
       *[other] las columnas
    } { $columns }
malasavia-reason-light-lost =
    luz perdida en { $count ->
        [one] la columna
       *[other] las columnas
    } { $columns }
malasavia-reason-shaded = el árbol de { $seed } se queda sin luz
malasavia-reason-unshaded = el árbol de { $seed } sale de la sombra
malasavia-reason-mission = { $name }: { $goal }
malasavia-reason-shape = { $name }: primer árbol con esta forma

## A move that is yet to be played

malasavia-plan =
    { $opening ->
        [sow] Sembrar en { $what }
        [trade] Canjear la casilla { $what }
        [extend] Ampliar la envergadura a { $what }
        [grow] Poner ramas en { $what }
       *[done] Terminar turno
    }{ $extend }{ $grow }
malasavia-plan-extend = , ampliar la envergadura a { $cells }
malasavia-plan-grow = {" "}y poner ramas en { $cells }

## Goals

malasavia-page-missions =
    { $number ->
        [1] Misiones
       *[other] Misiones { $number }
    }
malasavia-page-shapes =
    { $number ->
        [1] Formas
       *[other] Formas { $number }
    }
malasavia-goals-missions =
    ### Misiones por conseguir
    { malasavia-rule-claims }
malasavia-goals-shapes =
    ### Formas por conseguir
    { malasavia-rule-shapes } Las ramas que ya tienes van en verde oscuro.
malasavia-goals-none = No quedan formas ni misiones. La luz sigue puntuando: **+1** por cada columna cuya rama más alta sea tuya y **−1** por cada árbol sin luz.
malasavia-goals-over = La partida ha terminado. La imagen muestra quién consiguió cada forma y cada misión.
malasavia-goal-mission =
    - **{ $name }**: { $goal }. { $kind ->
        [once] Aún no.
        [height] Llegas a la fila { $have } de { $need }.
       *[count] Llevas { $have } de { $need }.
    }
malasavia-goal-shape =
    - **{ $name }**: { $seed ->
        [none] necesitas un árbol nuevo.
       *[other] tu árbol de { $seed } tiene { $have } de sus { $need } ramas.
    }{ $arrows ->
        [needed] {" "}No cabe en tu envergadura actual.
       *[none] {""}
    }

## Lessons

malasavia-lesson-sow = Sembrar
malasavia-lesson-sow-idea = Eres los árboles naranjas y compites por el sol. Un árbol nace de una semilla en un montículo. Crece hacia arriba, dentro de tu **envergadura**: la silueta naranja de tu tarjeta.
malasavia-lesson-sow-task = Siembra una semilla con una celda vacía encima.
malasavia-lesson-sow-passed = Tu semilla tiene sitio para crecer. Aún no puntúa: los puntos llegan con las ramas.
malasavia-lesson-sow-blocked = Hay una rama rival justo encima de { $seed }, así que esa semilla nunca crecerá. En una partida solo tienes seis.

malasavia-lesson-trunk = El tronco
malasavia-lesson-trunk-idea = Tras la semilla, puedes poner un **grupo** de ramas. Unos marcos naranjas mostrarán tu envergadura sobre la semilla. La primera rama, el tronco, va justo encima, y al sol puntúa.
malasavia-lesson-trunk-task = Siembra y pon un tronco.
malasavia-lesson-trunk-passed = El sol llega a tu tronco: tu primer punto. Lo normal es empezar así, con semilla y grupo en el mismo turno.
malasavia-lesson-trunk-bare = Una semilla sin ramas no puntúa: se te escapa un punto. Tras sembrar, pulsa la celda de encima antes de confirmar.

malasavia-lesson-light = La luz
malasavia-lesson-light-idea = Solo la rama más alta de cada columna recibe luz, que vale un punto. Cada rama va al lado, encima o debajo de otra.
malasavia-lesson-light-task = Gana 2 puntos con tu grupo de 2.
malasavia-lesson-light-passed = Tres columnas, tres puntos. Son tuyos hasta que alguien crezca por encima.
malasavia-lesson-light-stacked = Cada columna puntúa una sola vez, así que has malgastado una rama: 1 punto en vez de 2. Crece hacia los dos lados.

malasavia-lesson-outline = Llegar más alto
malasavia-lesson-outline-idea = Tu envergadura se mide desde cada semilla: sembrando en un montículo alto llegas más alto. Una primera rama que no puntúa puede llevar a otra que sí.
malasavia-lesson-outline-task = Roba una columna creciendo sobre tu rival.
malasavia-lesson-outline-passed = Solo llegaba tu árbol más alto. Por eso conviene ocupar pronto los montículos altos.
malasavia-lesson-outline-short = Tu rival conserva sus dos columnas. La envergadura frena tu árbol bajo en la fila 4. El sembrado en e2 llega a la 5: crece hacia arriba y luego de lado.

malasavia-lesson-shade = La sombra
malasavia-lesson-shade-idea = Un árbol con ramas pero sin luz resta un punto a su dueño. También vale para los tuyos.
malasavia-lesson-shade-task = Deja sin luz el árbol rival, y ninguno tuyo.
malasavia-lesson-shade-passed = Ganas la columna. Tu rival la pierde, y otro punto más por el árbol sin luz: 3 de diferencia.
malasavia-lesson-shade-own = Has tapado tu propio árbol de { $seed }. Esa columna ya era tuya, y la sombra te resta un punto.
malasavia-lesson-shade-missed = El árbol rival sigue con luz. Pon una rama por encima, en la columna e.

malasavia-lesson-groups = Canjear por ramas
malasavia-lesson-groups-idea = No te quedan ramas. En vez de sembrar una semilla, puedes canjearla por una casilla, que solo se lleva un jugador.
malasavia-lesson-groups-task = Canjéala por un grupo y ponlo para puntuar.
malasavia-lesson-groups-passed = Una semilla se ha convertido en dos ramas. Tus huecos, las hojas punteadas de tu tarjeta, limitan cuántos grupos puedes ganar.
malasavia-lesson-groups-sown = Sin ramas que poner, esa semilla no puntúa. La casilla 1 te habría dado 2 puntos.
malasavia-lesson-groups-arrows = Las flechas dan sitio para crecer, pero no ramas, así que no puntúas. Elige la casilla de la hoja.
malasavia-lesson-groups-unused = Es la casilla correcta, pero un grupo no puntúa hasta que lo pones. Puedes hacerlo en el mismo turno.

malasavia-lesson-arrows = Canjear por flechas
malasavia-lesson-arrows-idea = Tu árbol ya ocupa todo el ancho de su envergadura. Cada flecha le añade una celda, para todos tus árboles.
malasavia-lesson-arrows-task = Canjea una flecha y crece hacia una columna nueva.
malasavia-lesson-arrows-passed = Más envergadura y una cuarta columna. En una partida también hay casillas al azar, donde un dado elige tu grupo o tus flechas.
malasavia-lesson-arrows-untraded = Tu envergadura sigue igual, así que este árbol no llega a otra columna. Empieza por Canjear semilla.
malasavia-lesson-arrows-taller = La altura sirve contra rivales altos, pero aquí te cuesta una semilla y no ganas nada. Elige una flecha lateral.
malasavia-lesson-arrows-unused = Tu envergadura es más ancha, pero solo puntúan las ramas. Crece hasta la celda que has añadido antes de confirmar.

malasavia-lesson-missions = Misiones
malasavia-lesson-missions-idea = Quien primero cumple una misión gana un punto, y **el orden de juego se invierte** tras la ronda 1. *Suelo*: dos semillas en la fila 1. *Extremos*: semillas en ambas columnas exteriores.
malasavia-lesson-missions-task = Consigue ambas con una semilla.
malasavia-lesson-missions-passed = Dos puntos que nadie puede quitarte. Llegar antes importa: por eso quien cierra la ronda 1 abre todas las demás.
malasavia-lesson-missions-left = Has dejado { $missions } al alcance de tu rival, y cada misión es un punto. Tienes una semilla en a1: mira el otro extremo de esa fila.

malasavia-lesson-shapes = Formas
malasavia-lesson-shapes-idea = El primer árbol idéntico a una forma gana un punto. También vale su reflejo.
malasavia-lesson-shapes-task = Convierte tu árbol en una de las dos formas que hay bajo el bosque, con cualquier grupo.
malasavia-lesson-shapes-passed = Consigues { $shape } para siempre, aunque el árbol siga creciendo. Misiones y formas dan cerca de la mitad de los puntos. Se juega hasta que nadie pueda, y gana quien tenga más.
malasavia-lesson-shapes-inexact = No coincide con ninguna forma, así que el grupo no ha puntuado. No puede faltar ni sobrar ninguna rama.
