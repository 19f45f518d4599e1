demo-welcome = -# Este es el bot de verdad sobre SimCord, un Discord simulado, que lo llama TestBot. Su reloj está parado y no se guarda nada al salir. «Viewing as» cambia a una segunda persona.
demo-guest = Visitante
demo-friend = Colega
demo-address =
    Abre esta dirección para jugar, y pulsa Ctrl-C aquí para salir:
    { $address }
