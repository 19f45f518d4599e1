## Reminders

nudge-turn = { $who }, te toca en { $game }.
nudge-reminder = { $who }, un recordatorio: tu turno en { $game } empezó { $since }.
nudge-deadline = { $who }, tu plazo en { $game } acaba { $deadline }. Entonces el ordenador jugará este turno por ti.
nudge-bank = ⏳ { $who }, te toca en { $game }, y tu reserva de tiempo allí se agota { $deadline }. Entonces quedarías en último lugar.
nudge-vote = { $who }, en { $game } esperan tu respuesta a una pregunta.
nudge-invitation = { $who }, te han invitado a una partida de { $game }.
nudge-news = { $who }, hay novedades en tu partida de { $game }.

## Seats

news-timed-out = A { $name } se le ha acabado el tiempo tres turnos seguidos. El ordenador le guarda el sitio hasta que lo recupere.
news-returned = { $name } ha vuelto.
news-resigned = { $before } ha dejado la partida. El ordenador juega en su sitio, y otra persona puede pedirlo.
news-replaced = El ordenador sustituye a { $before }. Otra persona puede pedir su sitio.
news-stepped-in = { $name } ha usado un poder de administración en su propia mesa, así que quedará en último lugar.
news-removed = Alguien de la administración o de la organización ha quitado el sitio a { $before }. Lo juega el ordenador, y otra persona puede pedirlo.
news-out-of-time = { $before } ha agotado su reserva de tiempo, y queda en último lugar. El ordenador juega en su sitio.
news-took-over = { $name } ocupa el sitio de { $before }. ¡Te damos la bienvenida!
news-paused = A todos se les ha acabado el tiempo, así que la partida queda en pausa. Cualquier jugador puede reanudarla.
news-shelved = Nadie ha jugado en 60 días, así que esta partida queda aparcada. Cualquier jugador puede reanudarla.
news-abandoned = { $cause ->
    [season-over] La temporada se ha cerrado, y esta mesa no se ha podido jugar. No la gana nadie.
    [idle] Nadie ha jugado en 60 días, así que la partida acaba sin ganador. Quien la dejó sigue en último lugar.
    [agreed] Los jugadores han acordado abandonar la partida. No gana nadie.
    [admin] Alguien de la administración o de la organización ha terminado la partida. No gana nadie.
   *[deserted] Se ha ido el último jugador, así que la partida acaba sin ganador.
}
resign-question = { $others ->
    [0] ¿Te retiras? No juega nadie más, así que la partida acabará sin resultado.
    [one] ¿Te retiras? Quedarás en último lugar, y la partida termina en el acto.
   *[other] ¿Te retiras? El ordenador ocupará tu sitio, y quedarás en último lugar sin vuelta atrás.
}
resign-or-abandon = También puedes proponer que todos abandonen la partida.
no-abandon = Este tipo de partida no se puede abandonar. Puedes seguir jugando o retirarte.
resigned = Has dejado la partida.
resumed = La partida continúa.
already-running = La partida ya está en marcha.
seat-taken = Ese sitio ya no está libre.
not-silent = Solo se puede sustituir a alguien tras 7 días de silencio, sin contar sus ausencias.
replace-yourself = Ese es tu propio sitio. Juega con `/jugar`, o vete con `/retirarse`.
button-resign = Retirarme
button-abandon = Proponer abandonar
button-stay = Seguir jugando
button-replace = Sustituir a { $name }
button-take-over = Pedir este sitio
button-take-back = Recuperar mi sitio
button-resume = Reanudar
button-play-on = Seguir

## Questions for the table

vote-undo = { $asker } pide deshacer. Si los demás aceptan antes de la próxima jugada, se anula esto:
vote-abandon = { $asker } propone abandonar la partida, sin ganador. Todos deben aceptar antes de su próxima jugada.
vote-replace = { $asker } propone que el ordenador sustituya a { $name }, que lleva 7 días en silencio.
vote-take-over = { $asker } pide ocupar el sitio de { $name }. Basta con que acepte un jugador.
vote-stays-last = Dejó esta partida, así que jugaría por gusto y seguiría en último lugar.
news-declined = La petición se ha rechazado o retirado. La partida sigue como estaba.
asked = Se lo he preguntado a los demás.
vote-counted = Gracias. Faltan otros por responder.
vote-closed = Esa pregunta ya no está abierta.
not-your-vote = Esa pregunta no espera tu respuesta.
already-asked = Eso ya se ha preguntado, y aún no han respondido todos.
proposal-limit = Desde un sitio se puede preguntar a la mesa { $limit } veces al día, sin contar lo que acepte. Vuelve a preguntar { $when }.
nothing-to-undo = No tienes ninguna jugada que deshacer.
undo-revealed = Esa jugada no se puede deshacer, porque desde entonces se han revelado cartas nuevas o un dado.
button-agree = Aceptar
button-decline = Rechazar
undo-move = > { $played }
undo-computer-moves = El ordenador va a mover, así que los demás no tendrían tiempo de aceptar. Pídelo después de su jugada.
vote-clock = { $asker } propone seguir con reloj: { $pace }.
vote-live = { $asker } propone seguir en directo, con 3 minutos por turno. Las horas de silencio y las ausencias no contarán en esta partida.
vote-slow = { $asker } propone seguir con calma: { $pace }. El reloj corre hasta que todos acepten.
vote-limit = -# { $question ->
    [live] Caduca si no se acepta en 3 minutos.
    [replace] Quien no responda en 3 días deja de contar.
   *[other] Caduca si no se acepta en 3 días.
}
news-unanswered = Han pasado tres días, así que la pregunta se resuelve sin quienes no respondieron.
news-lapsed = { $question ->
    [live] La propuesta de jugar en directo ha caducado, porque no todos aceptaron a tiempo.
    [slow] La propuesta de seguir con calma ha caducado.
    [undo] La petición de deshacer ha caducado, porque no todos aceptaron a tiempo.
    [abandon] La propuesta de abandonar ha caducado, porque no todos aceptaron a tiempo.
    [replace] La propuesta de sustituir a un jugador ha caducado.
    [clock] La propuesta de usar reloj ha caducado.
   *[take-over] La petición de un sitio ha caducado.
}
news-clock = A partir de aquí, el ritmo es: { $pace }.
news-slowed = El juego se ha interrumpido, así que la partida ya no es en directo. { news-clock }
no-live = Una partida de liga no se puede jugar en directo.
live-already = Esta partida ya es en directo.
slow-already = Esta partida ya no es en directo.
clock-already = Esta partida ya tiene reloj.
propose-clock = Proponer un reloj a la mesa
news-stalled = { $name } lleva una semana o más sin mover. ¿Dejáis su sitio al ordenador, o esperáis?
button-wait = Esperar
button-go-live = Jugar en directo
button-go-slow = Seguir con calma
waiting-on = Volveré a preguntar dentro de una semana, si la partida no ha avanzado.
end-question = ¿Terminar { $match } sin ganador? Todos los demás tienen que aceptar.
games-nudge = { $number }. { $game }: dar un toque a quien debe mover

## /games

games-none = No tienes partidas sin terminar. `/nueva` empieza una.
games-heading = **Tus partidas** ({ $count })
games-with = con { $names }
games-lobby = en la sala
games-your-turn = 🟢 **te toca** desde { $since }
games-their-turn = le toca a { $name } desde { $since }
games-away = le toca a { $name }, ausente hasta el { $when }
games-deadline = acaba { $when }
halt = { $cause ->
    [deleted] ⏸️ en pausa: su hilo se ha borrado
    [locked] ⏸️ en pausa: su hilo está bloqueado
    [closed] ⏸️ en pausa: no puedo escribir en su hilo
    [damaged] ⏸️ en pausa: sus datos no se pueden leer; avisa a quien aloja el bot
    [shelved] 💤 aparcada
   *[other] ⏸️ en pausa
}
games-nudge-menu = Dar un toque a alguien
games-mend = Volver a poner en marcha una partida
games-resume = { $number }. { $game }: reanudar, en mi sitio
games-move = { $number }. { $game }: trasladarla a un hilo nuevo aquí
games-retry = { $number }. { $game }: reintentar en su hilo
games-mended = La partida continúa: { $link }
games-retrying = Vuelvo a probar en el hilo: { $link }
move-within-server = Una partida solo se traslada dentro de su servidor. Usa `/partidas` allí, en el canal que quieras.
no-new-thread = Discord no me deja abrir un hilo aquí. Prueba en otro canal.
