hutan-title = Hutan
hutan-summary = Planta flores, haz crecer una selva y acoge a sus animales. De 1 a 4 jugadores.
hutan-variant = { $variant ->
    [standard] Estándar
    [family] Familiar
    [advanced] Avanzada
    [family-advanced] Familiar con ecosistemas
   *[scenario] Escenario { $variant }
  }

## Options

hutan-option-variant = variante
hutan-option-variant-help = Más suave, o con ecosistemas
hutan-option-variant-value = { $value ->
    [family] Familiar: sin expansión ni penalizaciones
    [advanced] Avanzada: cinco cartas de ecosistema
   *[standard] Estándar
  }
hutan-option-scenario = escenario
hutan-option-scenario-help = Selva fija: de A (fácil) a N (difícil)
hutan-option-scenario-value = Escenario { $value }
hutan-option-layout = terreno
hutan-option-layout-help = 4 losetas como rojo-círculo 90
hutan-option-layout-value = { $value ->
    [first-game] Primera partida
   *[random] Al azar
  }
hutan-chosen-scenario = Escenario { $letter } (objetivo en solitario: { $target })
hutan-chosen-layout = { $layout ->
    [random] Terreno al azar
    [first-game] Terreno de primera partida
   *[tiles] Terreno: { $layout }
  }
hutan-scenario-is-fixed = Un escenario trae su propio terreno y sus ecosistemas, así que no se combina con un terreno ni con la variante familiar. Quita una de las dos opciones.
hutan-bad-layout = No puedo formar una selva con «{ $layout }». Indica una loseta de cada color (rosa, rojo, azul, blanco), cada una con su cara (círculo o cuadrado) y, si quieres, un giro de 90, 180 o 270: `rojo-círculo 90, azul-cuadrado, rosa-círculo 180, blanco-círculo`. Van arriba a la izquierda, arriba a la derecha, abajo a la izquierda y abajo a la derecha.

## Things

hutan-colour = { $colour ->
    [red] rojo
    [yellow] amarillo
    [blue] azul
    [white] blanco
   *[grey] gris
  }
hutan-any-colour = comodín
hutan-flower = flor { $colour ->
    [red] roja
    [yellow] amarilla
    [blue] azul
    [white] blanca
    [grey] gris
   *[any] de cualquier color
  }
hutan-tree = árbol { hutan-colour }
hutan-animal = { $animal ->
    [orangutan] orangután
    [tiger] tigre
    [cassowary] casuario
    [rhinoceros] rinoceronte
   *[hornbill] cálao
  }
hutan-card = la carta { $slot }
hutan-the-pangolin = el pangolín
hutan-flower-on = { $shape } { $colour } en { $cell }
hutan-animal-on = { $animal } en { $cell }
hutan-lines =
    { $first }
    { $last }

## Moves that are turned down

hutan-illegal-bad-notation = Esperaba { $expected ->
    [slot] el número de una carta o «pangolín»
    [colour] un color
    [flower] un color o una celda
   *[cell] una celda de a1 a f6
  }, pero { $size ->
    [0] la jugada se acaba ahí
   *[other] encontré «{ $word }»
  }. Una jugada se escribe así: `2 rojo b3 amarillo b4`, o solo `2 b3 b4`.
hutan-illegal-game-over = La partida ha terminado y ya no admite jugadas.
hutan-illegal-card-unavailable = No hay ninguna carta { $slot } en el mercado. Las cartas conservan su número toda la ronda, aunque se tomen otras.
hutan-illegal-pangolin-unavailable = El pangolín no está en el mercado. Llega tras el primer turno de la ronda y sigue allí hasta que alguien lo toma; en solitario no hay.
hutan-illegal-wrong-flowers = Debes plantar exactamente lo que tomas, que es: { $flowers }.
hutan-illegal-no-such-card = Ninguna carta del mercado da esas flores. Debes plantar todas las flores de una carta, cada una en su celda.
hutan-illegal-same-cell = Cada flor necesita su propia celda, y has usado { $cell } dos veces.
hutan-illegal-lake = { $cell } es un lago, y en un lago no crece nada.
hutan-illegal-occupied = En { $cell } ya hay { $there ->
    [animal] un animal
   *[tree] un árbol
  }. Una flor va en una celda vacía o sobre una flor de su color.
hutan-illegal-colour-mismatch = En { $cell } hay una flor { $there ->
    [red] roja
    [yellow] amarilla
    [blue] azul
    [white] blanca
   *[grey] gris
  }, así que no admite una { $planted ->
    [red] roja
    [yellow] amarilla
    [blue] azul
    [white] blanca
   *[grey] gris
  }. Solo dos flores del mismo color forman un árbol.
hutan-illegal-not-connected = Las flores de una carta deben quedar unidas por los lados, y { $cells } no lo están. Las esquinas no cuentan.
hutan-illegal-not-touching = Tus flores ({ $cells }) quedan demasiado lejos. Al menos una debe ir sobre algo que ya hayas plantado o justo a su lado.
hutan-illegal-not-a-habitat = En { $cell } no puede ir un animal. Necesita un árbol que haya crecido este turno, en un área que ahora sea toda de árboles de un color.
hutan-illegal-no-animal-left = No queda ningún { hutan-animal } en la reserva para { $cell }. Puedes hacer la misma jugada sin el animal.
hutan-illegal-spread-not-allowed = En la variante familiar no hay expansión, así que quita { $cell }.
hutan-illegal-spread-not-adjacent = La expansión solo llega a las celdas junto al animal, y { $cell } no comparte ningún lado con { $animal }.

## The move panel

hutan-step-card = Toma una carta.
hutan-step-card-again = Tienes el pangolín, así que repites turno y abres esta ronda. Toma una carta.
hutan-step-colour = ¿De qué color será tu flor?
hutan-step-flower = ¿Dónde va la { $shape } **{ $flower }**?{ $count ->
    [one] {""}
   *[other] {" "}({ $number } de { $count })
  }
hutan-step-animal = ¡Un hábitat perfecto! Acoge a un animal o confirma sin él.
hutan-step-spread = Expansión: puedes plantar en cada celda junto al animal. Después, confirma.
hutan-step-confirm = Tu jugada está lista.
hutan-choice-card = { $slot } { $shapes } { $colours }
hutan-choice-pangolin = Pangolín: comodín
hutan-choice-colour = { $before }{ $colour }{ $after }
hutan-mark = { $mark } { $effect ->
    [tree] forma un árbol
    [completes] llena un área
    [habitat] da hogar a un animal
    [wastes] pierde un animal
   *[mixes] mezcla colores
  }
hutan-note-legend = Leyenda: { $marks }.
hutan-note-begins = El número negativo es lo que resta un área nueva hasta que la llenas. Entonces lo suma.
hutan-note-no-card-fits = Ninguna carta cabe en tu selva, así que todas valen como una flor de cualquier color.
hutan-note-no-room = En tu selva no cabe ni una flor. Tomas algo y no plantas nada.
hutan-note-taken = Tomas { $source }.
hutan-note-pangolin = Quien lo tiene abre la próxima ronda, y gana los empates tras la última.
hutan-note-planted = Plantas { $flowers }.
hutan-note-pending = Después: { $colours }.
hutan-note-spread = Expansión: { $flowers }.
hutan-note-score = Puntos: { $before } → **{ $after }** ({ $change })
hutan-note-spoils = ⚠️ Colores mezclados: el área de { $cell } nunca sumará.
hutan-note-loses-animal = ⚠️ No llega otro animal: pierdes ese { $animal } para siempre.
hutan-note-passes-animal = ⚠️ Si confirmas ahora, renuncias al animal para siempre.
hutan-note-no-animal = El hábitat es perfecto, pero no queda ningún { $animal } en la reserva.

## The match in words

hutan-progress = Ronda { $round } de { $rounds }
hutan-progress-over = Fin de la partida
hutan-played = { $name } tomó { $source } y plantó { $flowers }{ $count ->
    [0] .
   *[other] : { $results }.
  }
hutan-played-nothing = { $name } tomó { $source }, sin sitio para plantar nada.
hutan-played-again = { $played } Como tiene el pangolín, abre también la ronda siguiente.
hutan-played-spread = expansión ({ $cells })
hutan-played-spoiled = { $count ->
    [one] 1 área mezclada
   *[other] { $count } áreas mezcladas
  }
hutan-caption = La mesa de Hutan. { $progress }, le toca a { $name }. Puntos: { $scores }. Mercado: { $market }.
hutan-caption-over = Las selvas al final de una partida de Hutan. Puntuación final: { $scores }.
hutan-caption-score = { $name } { $score }
hutan-position-turn = **{ $progress }.** Le toca a { $name }.
hutan-position-over = **La partida ha terminado.**
hutan-position-market = Mercado: { $market }.
hutan-position-card = la carta { $slot } ({ $colours })
hutan-position-pangolin = { $name } tiene el pangolín.
hutan-position-supply = Animales que quedan: { $supply }.
hutan-position-animals = { $animal } ({ $colour }) { $count }
hutan-position-ground = Cada selva tiene columnas de la A a la F desde la izquierda, y filas del 1 al 6 desde abajo. Lagos: { $lakes }. Siguen las áreas, cada una con sus celdas.
hutan-position-forest = **La selva de { $name }.** Puntos: { $score }.
hutan-position-area = - { $cells }, valor { $value }, huella { $footprint }: { $status ->
    [empty] vacía.
    [complete] completa, con { $contents }.
    [mixed] mezclada, con { $contents }.
   *[begun] { $contents }.
  }
hutan-position-plots = { $thing } en { $cells }
hutan-item = { $item ->
    [trees] Árboles
    [animals] Animales
    [complete] Áreas completas
   *[failed] Áreas sin terminar
  }
hutan-outcome-tie = El empate a { $score } puntos lo gana { $name }, que jugaría antes en otra ronda, contando desde quien tiene el pangolín.
hutan-outcome-stars = { $shown } { $stars ->
    [0] Esta vez no hay estrella.
    [one] Una estrella de cinco.
   *[other] { $stars } estrellas de cinco.
  }
hutan-outcome-next-star = La siguiente estrella llega con { $points } puntos.
hutan-outcome-target = { $short ->
    [0] 🎯 ¡Has alcanzado el objetivo del escenario, { $target } puntos!
    [one] El objetivo del escenario es { $target }: te falta 1 punto.
   *[other] El objetivo del escenario es { $target }: te faltan { $short } puntos.
  }
hutan-family-match = Esta partida es familiar: no hay expansión, y las áreas sin terminar no restan.

## Ecosystem cards

hutan-ecosystems-dealt = Las cinco cartas de ecosistema de esta partida puntúan para todos.
hutan-ecosystem-line = - **{ $name }.** { $rule }
hutan-ecosystem-name = { $card ->
    [1] Áreas rojas
    [2] Áreas amarillas
    [3] Áreas azules
    [4] Áreas grises
    [5] Áreas blancas
    [6] Árboles rojos
    [7] Árboles amarillos
    [8] Árboles azules
    [9] Árboles grises
    [10] Árboles blancos
    [11] Árboles del borde
    [12] Animales del borde
    [13] Hábitats pequeños
    [14] Hábitats grandes
    [15] Mayor arboleda
    [16] Arboledas
    [17] Árboles de orilla
    [18] Animales de orilla
    [19] Árboles en diagonal
    [20] Especies
    [21] Cuartos con animal
    [22] Cuartos de un color
    [23] Cuartos cubiertos
   *[24] Líneas cubiertas
  }
hutan-ecosystem-rule = { $card ->
    [1] 3 puntos por cada área que completes en rojo.
    [2] 3 puntos por cada área que completes en amarillo.
    [3] 3 puntos por cada área que completes en azul.
    [4] 3 puntos por cada área que completes en gris.
    [5] 3 puntos por cada área que completes en blanco.
    [6] Cada árbol rojo da 2 puntos más.
    [7] Cada árbol amarillo da 2 puntos más.
    [8] Cada árbol azul da 2 puntos más.
    [9] Cada árbol gris da 2 puntos más.
    [10] Cada árbol blanco da 2 puntos más.
    [11] Cada árbol del anillo exterior de tu selva da 2 puntos más.
    [12] Cada animal del anillo exterior de tu selva da 6 puntos, o 10 si es un casuario.
    [13] Cada animal en un área de solo 2 celdas da 2 puntos.
    [14] Cada animal en un área de 4 o 5 celdas da 7 puntos, u 11 si es un tigre.
    [15] 1 punto por árbol de tu mayor grupo de árboles unidos por los lados, sean del color que sean. Los animales no son árboles.
    [16] 5 puntos por cada grupo separado de al menos 3 árboles unidos por los lados, sean del color que sean. Los animales no son árboles.
    [17] Cada lago da 1 punto por árbol en las ocho celdas que lo rodean. Dos lagos pueden compartir un árbol.
    [18] Cada lago da 4 puntos por animal en las ocho celdas que lo rodean, o 6 por un cálao.
    [19] Cada animal da 2 puntos por árbol en sus cuatro esquinas; un rinoceronte da 4 por árbol.
    [20] 4 puntos por cada especie que viva en tu selva.
    [21] 4 puntos por cada cuarto de 3×3 de tu selva donde viva un animal.
    [22] 4 puntos por cada cuarto de 3×3 con un área completa de un mismo color. Cuenta tu mejor color.
    [23] 8 puntos por cada cuarto de 3×3 lleno de árboles, animales y lagos, más 4 por orangután en él.
   *[24] 6 puntos por cada fila o columna llena de árboles, animales y lagos.
  }
