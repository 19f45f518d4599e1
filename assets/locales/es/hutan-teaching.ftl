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

hutan-goals-page = { $topic ->
    [areas] Áreas
    [animals] Animales
   *[ecosystems] Ecosistemas
  }
hutan-goals-heading = ## { hutan-goals-page }
hutan-goals-area = - { $shape } { $colour } en { $cells }: { $gain }
hutan-goals-tally = Llenas: { $filled } · Mezcladas: { $mixed } · Sin tocar: { $untouched }
hutan-goals-animal = - { $shape } { $animal }: { $count ->
    [0] no quedan.
    [one] queda 1.
   *[other] quedan { $count }.
  }
hutan-goals-home = { $left } A tu área { $cells } le { $count ->
    [one] falta 1 flor
   *[other] faltan { $count } flores
  } para dar **+{ $points }**.
hutan-goals-ecosystem = { hutan-ecosystem-line } Llevas **{ $points }**.

## Lessons

hutan-lesson-plant = Plantar
hutan-lesson-plant-idea =
    Gana la selva con más puntos. Los arroyos separan **áreas**: llena una de un color y sumas su primer número (🐾 es para animales).
    Las flores de una carta van juntas, y una debe tocar lo que ya tienes.
hutan-lesson-plant-task = Toma una carta y planta ambas flores en una misma área.
hutan-lesson-trees = Árboles
hutan-lesson-trees-idea = Planta una flor sobre otra del mismo color y crecerá un **árbol**, que vale 2 puntos.
hutan-lesson-trees-task = Haz crecer dos árboles con una sola carta.
hutan-lesson-mixed = Un color por área
hutan-lesson-mixed-idea = Un área con dos colores resta su número para siempre. Todas estas cartas traen dos colores, pero sus flores pueden quedar a ambos lados de un arroyo.
hutan-lesson-mixed-task = Planta una carta sin mezclar ningún área.
hutan-lesson-fill = Llenar un área
hutan-lesson-fill-idea = Un área empezada resta su número hasta que la llenas de un solo color. Entonces lo suma. La flor que sobre puede ir al otro lado de un arroyo.
hutan-lesson-fill-task = Llena de azul el área azul.
hutan-lesson-unfinished = Áreas sin terminar
hutan-lesson-unfinished-idea = Es tu último turno. Un área a medias o mezclada resta su número, y una sin tocar no resta nada. Más flores no siempre es mejor.
hutan-lesson-unfinished-task = Termina sin ningún área que reste.
hutan-lesson-animal = Animales
hutan-lesson-animal-idea = Si un área queda toda de árboles de un color, puede llegar en ese momento un **animal**, que da el número 🐾, como en f5. La carta 2 es una flor de cualquier color.
hutan-lesson-animal-task = Forma el último árbol amarillo y acoge al tigre.
hutan-lesson-spread = Expansión
hutan-lesson-spread-idea = Un animal recién llegado trae la **expansión**: una flor gratis, de cualquier color, en cada celda a su lado. Nunca atrae a un segundo animal, así que deja el último árbol de un área para otro turno.
hutan-lesson-spread-task = Acoge un animal y puntúa con su expansión.
hutan-lesson-pangolin = El pangolín
hutan-lesson-pangolin-idea = La partida tiene nueve rondas, y juegas **dos turnos** en cada una, con cartas comunes a todos. En vez de una carta puedes tomar el **pangolín**: una flor de cualquier color, y abres la ronda siguiente.
hutan-lesson-pangolin-task = Llena de blanco el área blanca.
hutan-lesson-opening = Tu primera jugada
hutan-lesson-opening-idea = La partida empieza con el terreno vacío, y tus primeras flores van donde quieras. Casi todas las aperturas restan hasta que llenas sus áreas.
hutan-lesson-opening-task = Encuentra una apertura que sume puntos ya.

hutan-right-planted = Esa área marca por ahora −{ $value }, y pasará a +{ $value } cuando la llenes de ese color.
hutan-right-planted-and-filled = Además has llenado esa área de un color, así que ya suma sus { $value } puntos.
hutan-right-filled = El área pasó de −{ $value } a +{ $value }: ganas { $gain }. Para llenarla basta con flores.
hutan-right-trees = Dos árboles dan 4 puntos. Sobre un árbol ya no se puede plantar.
hutan-right-unmixed = Ningún área tiene dos colores, así que todas pueden sumar.
hutan-right-nothing-open = Un área pequeña, llena de una vez: { $change }. Al final de la partida, empieza solo lo que puedas terminar.
hutan-right-animal = El { $animal } da { $points } puntos, en vez de los 2 de su árbol. Hay pocos animales, y son para toda la mesa.
hutan-right-spread = Solo la expansión te ha dado { $gain } puntos. Sus flores llenan áreas y forman árboles como las demás.
hutan-right-wasteful-spread = La expansión te ha dado { $gain } puntos. Pero formó el último árbol de un área, y allí ya nunca llegará el { $animal }. Otra vez, deja ese árbol para una carta.
hutan-right-pangolin = Una sola flor te ha dado { $gain } puntos, y elegirás carta antes que nadie en la próxima ronda.
hutan-right-opening = Un área pequeña, llena de una vez, da { $gain } puntos. Las grandes dan más: empiézalas pronto, con un color en cada una.

hutan-wrong-mixed = Has juntado dos colores en un área. Los botones que lo hacen llevan un ⚠️.
hutan-wrong-split = Un arroyo separa tus flores, así que has empezado dos áreas, que restan { $cost } puntos hasta que las llenes. Pon las dos en el mismo trozo de tierra.
hutan-wrong-not-filled = El área aún resta { $value } puntos. Necesitaba una flor azul en { $cell }.
hutan-wrong-few-trees = { $count ->
    [0] No ha crecido ningún árbol
   *[other] Solo ha crecido un árbol
  }. Toma la carta amarilla y pon sus dos flores sobre flores amarillas.
hutan-wrong-left-open = Lo que has empezado te resta { $cost } puntos al final. Dos flores de un color llenan un área de dos celdas.
hutan-wrong-passed-up = El área estaba lista, pero confirmaste sin el animal. Sus { $points } puntos se pierden para siempre. Toca el animal antes de confirmar.
hutan-wrong-no-habitat = Ningún área quedó toda de árboles, así que no llegó ningún animal. Toma la carta ✨ y planta sobre la última flor de un área de árboles, con su color.
hutan-wrong-no-spread = No has usado la expansión. Tras el animal, toca un botón verde antes de confirmar.
hutan-wrong-poor-spread = Esa expansión no ha sumado nada. El botón con ✅ llena un área.
hutan-wrong-no-pangolin = Ninguna carta trae una flor blanca, así que tu área blanca sigue en −6 en vez de +6. Toma el pangolín.
hutan-wrong-pangolin-wasted = El pangolín era lo acertado, pero tu área blanca sigue en −6 en vez de +6. Elige blanco y plántalo en c4.
hutan-wrong-opening = Es legal, pero por ahora resta { $cost } puntos. Dos flores de un color llenan de una vez un área de dos celdas.
