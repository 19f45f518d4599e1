## How to play

hutan-how-to-play =
    {""}**Objetivo:** lograr la selva con más puntos en 18 turnos.
    {""}**Tu turno:** toma una carta y planta todas sus flores, unidas por los lados y tocando lo que ya tienes. Usa un solo color por área.
    {""}**Puntos:**
    - Una flor sobre otra de su color forma un **árbol**: +2.
    - Un área llena de árboles de un color atrae un **animal**: su número 🐾.
hutan-how-areas-score = - Un **área** llena de un color suma su número. A medias o mezclada, lo resta.
hutan-how-areas-score-family = - Un **área** llena de un color suma su número. En esta partida familiar, ninguna resta.
hutan-how-ecosystems-score = - Cinco cartas de **ecosistema** suman más: mira Objetivos.

## Why a score changes

hutan-reason-trees = { $count ->
    [one] árbol
   *[other] árboles ×{ $count }
  }
hutan-reason-begins = empieza un área (+{ $value } al llenarla)
hutan-reason-mixes = empieza un área con colores mezclados
hutan-reason-fills = llena un área
hutan-reason-fills-begun = llena un área (de −{ $value } a +{ $value })
hutan-reason-ecosystem = ecosistema: { $name }

## A queued move

hutan-words-planting = { $slot ->
    [pangolin] Pangolín
   *[card] Carta { $slot }
  }: { $count ->
    [0] sin sitio para plantar nada
   *[other] { $flowers }
  }
hutan-words-animal = { $before }, animal en { $cell }
hutan-words-spread = { $before }, expansión: { $flowers }

## Goals

hutan-goals-areas =
    ## Áreas
    Llena un área de un solo color y sumas su número. Hasta entonces, o para siempre si mezclas colores, lo resta.
hutan-goals-areas-family =
    ## Áreas
    Llena un área de un solo color y sumas su número. Si mezclas colores en ella, ya no puntúa.
hutan-goals-area = - { $shape } { $colour } en { $cells }: { $gain }
hutan-goals-tally = Llenas: { $filled } · Mezcladas: { $mixed } · Sin tocar: { $untouched }
hutan-goals-animals =
    ## Animales
    Deja un área toda de árboles de un color, y su animal te da el número 🐾 del área. Son para toda la mesa:
hutan-goals-animal = - { $shape } { $animal }: { $count ->
    [0] no quedan.
    [one] queda 1.
   *[other] quedan { $count }.
  }
hutan-goals-home = { $left } A tu área { $cells } le { $count ->
    [one] falta 1 flor
   *[other] faltan { $count } flores
  } para dar **+{ $points }**.
hutan-goals-ecosystems =
    ## Ecosistemas
    Las cinco cartas puntúan para todos.
hutan-goals-ecosystem = - **{ $name }:** { $rule } Llevas **{ $points }**.

## Lessons

hutan-lesson-plant = Plantar
hutan-lesson-plant-task = Gana quien sume más en nueve rondas. Los arroyos separan **áreas**: llena una de un color y sumas su primer número (🐾 es para animales). **Toma una carta y planta ambas flores en una misma área.**
hutan-lesson-fill = Llenar un área
hutan-lesson-fill-task = Un área empezada resta su número hasta que la llenas de un solo color. Entonces lo suma. **Llena el área que marca −6.** Planta la otra flor de la carta en un área vecina.
hutan-lesson-trees = Árboles
hutan-lesson-trees-task = Planta una flor sobre otra del mismo color y crecerá un **árbol**, que vale 2 puntos. **Haz crecer dos árboles con una sola carta.**
hutan-lesson-mixed = Un color por área
hutan-lesson-mixed-task = Un área con dos colores resta su número para siempre. Todas estas cartas traen dos colores. **Planta una a ambos lados de un arroyo, sin mezclar ningún área.**
hutan-lesson-unfinished = Áreas sin terminar
hutan-lesson-unfinished-task = Es tu último turno. Un área a medias resta su número, y una sin tocar no resta nada. Más flores no siempre es mejor. **No dejes ningún área a medias.**
hutan-lesson-animal = Animales
hutan-lesson-animal-task = Si un área queda toda de árboles de un color, puede llegar un **animal**, que da el número 🐾. La carta 2 vale por cualquier color. **Haz crecer el último árbol y acoge al tigre.**
hutan-lesson-spread = La expansión
hutan-lesson-spread-task = Un animal recién llegado trae la **expansión**: una flor gratis, de cualquier color, en cada casilla a su lado. **Acoge a un orangután en c6 y gana más puntos con la expansión.**
hutan-lesson-pangolin = El pangolín
hutan-lesson-pangolin-task = Puedes tomar el **pangolín** en vez de una carta. Da una flor de cualquier color, y abres la ronda siguiente. Aquí ninguna carta trae blanco. **Llena tu área blanca.**
hutan-lesson-opening = Tu primera jugada
hutan-lesson-opening-task = La partida empieza con el terreno vacío, y tus primeras flores van donde quieras. Casi todas las aperturas restan hasta que llenas sus áreas. **Encuentra una que sume puntos ya.**

hutan-right-planted = Las flores siempre van juntas y tocando lo que ya tienes. Esa área marca por ahora −{ $value }, y pasará a +{ $value } cuando la llenes de ese color.
hutan-right-planted-and-filled = Además has llenado esa área de un color, así que ya suma sus { $value } puntos.
hutan-right-filled = El área pasó de −{ $value } a +{ $value }: ganas { $gain }. Para llenarla basta con flores.
hutan-right-trees = Dos árboles dan 4 puntos. Sobre un árbol ya no se puede plantar.
hutan-right-unmixed = Cada área tiene un solo color, así que todas pueden llenarse y sumar.
hutan-right-nothing-open = Un área pequeña, llena de una vez: { $change }. Al final de la partida, empieza solo lo que puedas terminar.
hutan-right-animal = El { $animal } da { $points } puntos, en vez de los 2 de su árbol. Hay pocos animales, y son para toda la mesa.
hutan-right-spread = Solo la expansión te ha dado { $gain } puntos. Sus flores llenan áreas y forman árboles como las demás.
hutan-right-pangolin = Una sola flor te ha dado { $gain } puntos, y elegirás carta antes que nadie en la próxima ronda.
hutan-right-opening = Un área pequeña, llena de una vez, da { $gain } puntos. Las grandes dan más: empiézalas pronto, con un color en cada una.

hutan-wrong-mixed = Eso mezcla colores en el área de { $cells }. Ya no podrá completarse, y acabará en −{ $value } en vez de +{ $value }.
hutan-wrong-split = Un arroyo separa tus flores, así que has empezado dos áreas, que restan { $cost } puntos hasta que las llenes. Pon las dos en el mismo trozo de tierra.
hutan-wrong-not-filled = El área aún resta { $value } puntos, porque { $cells } sigue vacía. Necesita una flor azul ahí.
hutan-wrong-few-trees = { $count ->
    [0] No ha crecido ningún árbol, y dejas escapar 4 puntos
   *[other] Solo ha crecido un árbol, y dejas escapar 2 puntos
  }. Toma una carta de dos flores rojas o dos amarillas, y ponlas sobre flores de ese color.
hutan-wrong-left-open = Terminas con { $count ->
    [one] un área a medias, que resta
   *[other] { $count } áreas a medias, que restan
  } { $cost } puntos. Dos flores de un color llenan un área de dos casillas.
hutan-wrong-passed-up = El área estaba lista, pero confirmaste sin el animal. Sus { $points } puntos se pierden para siempre. Toca el animal antes de confirmar.
hutan-wrong-no-habitat = Ningún área quedó toda de árboles, así que no llegó ningún animal. Toma la carta ✨ y planta sobre la última flor que queda entre los árboles, con su color.
hutan-wrong-no-spread = No has usado la expansión. Azul en c5 llenaría un área y daría 12 puntos; blanco en d6 formaría un árbol y daría 2.
hutan-wrong-poor-spread = Esa expansión cambió tus puntos en { $change }. Prueba azul en c5, que llena un área.
hutan-wrong-no-pangolin = Ninguna carta trae una flor blanca, así que tu área blanca sigue en −6 en vez de +6. Toma el pangolín.
hutan-wrong-pangolin-wasted = El pangolín era lo acertado, pero tu área blanca sigue en −6 en vez de +6. Elige blanco y plántalo en c4.
hutan-wrong-opening = Es legal, pero resta { $cost } puntos hasta que llenes lo que has empezado. Dos flores de un color llenan ya un área de dos casillas.
