list = { $first } y { $last }
list-before-i = { $first } e { $last }
verbatim = { $text }
seat = Jugador { $number }
computer = { $level ->
    [easy] CPU { $number } (fácil)
    [hard] CPU { $number } (difícil)
   *[normal] CPU { $number } (normal)
}
match-name = { $game }: { $names }
name-and-score = { $name } **{ $score }**
language = { $name ->
    [es] Español
   *[en] English
}
pace-live = En directo, 3 minutos por turno
pace-12h = 12 horas por turno
pace-1d = 1 día por turno
pace-3d = 3 días por turno
pace-relaxed = Sin prisa, sin plazo
page-previous = Anterior
page-next = Siguiente
done = Hecho.
nothing-changed = No ha cambiado nada.

## When something goes wrong

not-saved = **No se ha guardado**: el bot no puede escribir ahora en su base de datos. No ha cambiado nada. Prueba de nuevo en un minuto y, si sigue igual, avisa a quien aloja el bot.
match-damaged = Los datos guardados de esta partida están dañados. Quien aloja el bot puede ver la causa con `arboleda check`.
went-wrong = Algo ha fallado en el bot y ha quedado anotado. Mira `/tablero` antes de volver a intentarlo.
try-again = Discord no ha respondido. Prueba de nuevo en un momento.
unknown-button = No conozco ese botón. Usa `/jugar` o `/partidas`.
too-often = Puedes pedir eso { $uses } veces cada { $minutes } minutos. Vuelve a probar { $when }.
no-such-match = No encuentro esa partida.
no-match-here = Aquí no se juega ninguna partida. `/partidas` muestra las tuyas y `/nueva` empieza una.
not-started = Esta partida aún no ha empezado. Quien la organiza la empieza desde la sala.
match-over = Esta partida ha terminado.
not-a-player = No juegas en esta partida. Puedes seguirla con `/tablero` y `/puntos`.
not-at-this-table = Esa persona no juega en esta partida.
no-undo = En este tipo de partida no se pueden deshacer jugadas.
