## When Discord refuses a message

files-refused = ⚠️ Discord no ha aceptado la imagen o el archivo de este mensaje. Prueba más tarde.
reply-refused = Discord no ha aceptado mi respuesta. Lo que hayas hecho está guardado: mira `/tablero`.
plain-no-picture = ⚠️ No he podido publicar la imagen.
plain-no-deadline = Hasta que pueda, este turno no tiene plazo.
plain-your-turn = { $who }, te toca en { $game }.
plain-turn = Ha empezado el siguiente turno de { $game }.
plain-over = Esta partida de { $game } ha terminado. `/puntos` muestra el resultado.
plain-news = Hay novedades en esta partida de { $game }. `/partidas` muestra cómo va.
plain-refused = ⚠️ No he podido publicar el mensaje entero.

## A match that has stopped

stopped = { $cause ->
    [failing] ⏸️ { $who }, Discord no está aceptando mis mensajes de { $game }. Su reloj está parado y sigo intentándolo. Aun así se puede jugar.
    [damaged] ⏸️ { $who }, { $game } está en pausa por un fallo del bot. Pide a quien lo aloja que lea el registro y ejecute `arboleda check`.
    [removed] ⏸️ { $who }, { $game } está en pausa porque me han sacado de su servidor. Continuará si me vuelven a invitar antes de 30 días.
    [deleted] ⏸️ { $who }, { $game } está en pausa porque se ha borrado el lugar donde se jugaba.
    [locked] ⏸️ { $who }, { $game } está en pausa porque su hilo está bloqueado. Continuará cuando alguien que modere lo desbloquee.
   *[closed] ⏸️ { $who }, { $game } está en pausa porque Discord no me deja publicar sus mensajes. Pide a quien modere que revise mis permisos, o mencióname en su hilo si es privado. Después pulsa **Reintentar**.
}
unknown-game-title = Juego desconocido
stopped-move-here = No se ha perdido nada, y con **Traerla aquí** sigue en un hilo nuevo.
stopped-move = No se ha perdido nada. Para seguir en otro sitio, usa `/partidas` en un canal de su servidor.
stopped-lobby = También puedes abrir otra sala en otro sitio, con `/nueva`.
button-retry-thread = Reintentar
button-move-here = Traerla aquí
not-in-thread = Este hilo es privado y no estoy en él, así que no podría publicar los turnos. Mencióname aquí para añadirme y vuelve a intentarlo.

## Several reminders in one message

turns = { $who }, te toca en { $count } partidas.
reminders = { $who }, un recordatorio: te toca en { $count } partidas.
reminders-line = - { $match } · desde { $since }
reminders-line-timed = - { $match } · acaba { $deadline }
reminders-more = …y { $count } más, que puedes ver con `/partidas`.
