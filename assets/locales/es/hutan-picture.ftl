hutan-picture-round = Ronda { $round } de { $rounds }
hutan-picture-over = Fin de la partida
hutan-picture-points = { $size ->
    [one] { $points } punto
   *[other] { $points } puntos
  }
hutan-picture-target = Objetivo: { $points }
hutan-picture-pending = Por plantar
hutan-picture-sheet = Puntos
hutan-picture-total = Total
hutan-picture-ecosystems = Ecosistemas
hutan-picture-so-far = ganados
hutan-picture-your-forest = Tu selva

## Goals

hutan-picture-to-fill = Áreas por llenar
hutan-picture-gain = +{ $points } al llenarla
hutan-picture-swing = de −{ $points } a +{ $points }
hutan-picture-none-begun = No hay ninguna a medias. Su cartel dice cuánto da cada una.
hutan-picture-animals = Animales por atraer
hutan-picture-left = { $count ->
    [0] No quedan
    [one] Queda 1
   *[other] Quedan { $count }
  }
hutan-picture-no-home = Necesita un área
hutan-picture-home = +{ $points } con { $count ->
    [one] 1 flor más
   *[other] { $count } flores más
  }
hutan-picture-earned = Llevas { $points }

## Notes on the example forests

hutan-callout-take = Toma una carta y planta todas sus flores
hutan-callout-filled = Llena de un color: +4, y +2 por el árbol
hutan-callout-animal = Solo árboles: llega un animal, que da +3
hutan-callout-begun = A medias: −2 hasta que la llenes
hutan-callout-mixed = Colores mezclados: −4 para siempre
hutan-callout-untouched = Sin tocar: ni suma ni resta
hutan-callout-flower = Una flor, de una carta
hutan-callout-tree = Dos flores de un color forman un árbol
hutan-callout-habitat = Un área llena de árboles atrae a un animal
hutan-callout-area = Un área: la tierra entre arroyos
hutan-callout-lake = En un lago no crece nada
hutan-callout-grown = Rojo sobre una flor roja formó un árbol
hutan-callout-joined = Unidas por los lados, aunque haya arroyos
hutan-callout-supply = Los animales que quedan para toda la mesa
hutan-callout-pangolin = El pangolín va detrás de las cartas
hutan-callout-wild = Da una flor de cualquier color
hutan-callout-leads = Quien lo toma abre la ronda siguiente
hutan-callout-solo = En solitario: ve a por las cinco estrellas
hutan-callout-family = Familiar: esta área no restaría nada
hutan-callout-advanced = Avanzada: cinco formas más de puntuar
hutan-callout-typed = «2 f3 f4» toma la carta 2, primero el rojo
hutan-callout-f4 = f4: columna f, fila 4
hutan-callout-f3 = f3: columna f, fila 3
hutan-callout-small = Llena de un color: +2, y +2 por el árbol
hutan-callout-started = A medias: −4 hasta que la llenes
hutan-callout-spoilt = Colores mezclados: −2 para siempre
hutan-callout-tiger = Solo árboles: llega un animal, que da +6
hutan-callout-perfect = Esta área quedó toda de árboles amarillos
hutan-callout-card = La carta 2 dio las dos flores marcadas
hutan-callout-arrival = Un tigre ocupó el lugar del último árbol
hutan-callout-spread = Su expansión plantó esta flor
hutan-callout-touching = Una debe tocar lo que ya tenías
hutan-callout-started-family = A medias: no suma hasta que la llenes
hutan-callout-mixed-family = Colores mezclados: ya no sumará nada
