demo-welcome =
    ## Te damos la bienvenida a Arboleda
    Pulsa un botón para empezar una partida contra el ordenador. Después baja hasta la última imagen y juega con sus botones. **Pista** enseña lo que haría un buen jugador.
    Escribe `/` en el cuadro de mensaje para ver los comandos, que aquí salen en inglés: `/rules` enseña el juego, `/score` explica los puntos y `/new` tiene más opciones.
    -# Este es el bot de verdad sobre SimCord, un Discord simulado, que lo llama TestBot. Su reloj está parado y no se guarda nada al salir. «Viewing as» cambia a una segunda persona.
demo-play = Jugar a { $game }
demo-guest = Visitante
demo-friend = Colega
demo-address =
    Abre esta dirección para jugar, y pulsa Ctrl-C aquí para salir:
    { $address }
