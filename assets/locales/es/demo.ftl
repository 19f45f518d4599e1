demo-welcome = -# Este es el bot de verdad sobre SimCord, un Discord simulado, que lo llama TestBot. Los mensajes directos llegan a este hilo, el reloj está parado y no se guarda nada al salir. «Viewing as» cambia a una segunda persona.
demo-here = en esta demo, este mismo hilo.
demo-skip-day = Adelantar un día
demo-day-skipped = El reloj de la demo se ha adelantado un día.
demo-guest = Visitante
demo-friend = Colega
demo-address =
    Abre esta dirección para jugar, y pulsa Ctrl-C aquí para salir:
    { $address }
