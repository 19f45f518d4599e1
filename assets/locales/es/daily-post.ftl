## The post

daily-post-deal = 📅 **Reto diario**: una partida en solitario con las mismas cartas para todos, y un solo intento.
daily-post-until = -# Los dos cuentan hasta que acabe el día, { $when }.
daily-post-solvers = 🏅 Problema de ayer, resuelto por { $names }.
daily-post-more = { $count } más
daily-post-best-deals = 🏅 Lo mejor del reto de { $game } de ayer:

## The round-up

round-up-title = La semana
round-up-heading = ### La semana del { $first } al { $last }
round-up-wins = Victorias
round-up-ratings = Nivel
round-up-streaks = Rachas de problemas
round-up-league = Puntos de liga
round-up-alt = Las listas de la semana, como en este mensaje.

## Managing it

button-daily-post = Mensaje diario
button-daily-post-here = Mensaje diario: traerlo aquí
daily-post-offer = Con **Mensaje diario**, la administración hace que llegue un problema a este canal cada día. No avisa a nadie.
daily-post-on = El mensaje diario está activado en { $channel }.
daily-post-failing = ⚠️ El mensaje diario está activado en { $channel }, pero el último fue rechazado allí.
daily-post-off = El mensaje diario está desactivado. **Mensaje diario**, en `/admin`, lo activa.
daily-post-now = El primero se publica ahora.
daily-post-next = Próximo mensaje: { $when }
daily-post-about = -# Los problemas cambian a las { $when } de tu hora. Una vez por semana, el mensaje es un resumen. Tras una semana sin juego pasa a ser semanal, hasta que alguien juegue.
daily-post-hour = Publicar a las { $time }
daily-post-turn-off = Desactivarlo
daily-post-which-zone = «{ $typed }» encaja con más de una zona horaria. Elige la que marca la hora de tu servidor.
daily-post-no-channel = El mensaje diario necesita un canal de texto normal. Usa `/admin` en uno.
daily-post-deleted = Se ha borrado el canal del mensaje diario de **{ $server }**, así que queda desactivado. Para seguir, usa `/admin` en otro canal y pulsa **Mensaje diario**.
daily-post-refused = No he podido publicar el mensaje diario de **{ $server }** en { $channel }. Permíteme ver ese canal, enviar mensajes y adjuntar archivos en él, o pulsa **Mensaje diario** en `/admin` en otro. Seguiré intentándolo, sin volver a escribirte.
