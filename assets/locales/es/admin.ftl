managers-only = Eso es solo para quien tiene el permiso Gestionar servidor.
admin-status = **Este servidor** · partidas sin terminar: { $matches } · mensajes pendientes: { $posts }
admin-backup = Última copia de seguridad: { $when }
admin-no-backup = Última copia de seguridad: aún ninguna
admin-channels = Se pueden empezar partidas en { $channels }.
admin-any-channel = Se pueden empezar partidas en cualquier canal.
admin-pick-channels = Canales permitidos (ninguno: todos)
admin-language = { $name ->
    [en] Idioma por defecto: English
    [es] Idioma por defecto: Español
   *[auto] Idioma por defecto: el de quien organiza
}
admin-pace = Ritmo por defecto: { $pace }
admin-replace = Sustituir a un jugador por el ordenador
admin-end-question = ¿Terminar esta partida para siempre, sin ganador?
button-end-match = Terminar esta partida
button-end-now = Terminarla
admin-replace-question = ¿Dar el sitio de { $name } al ordenador para siempre? Quedará en último lugar.
admin-own-case = ⚠️ Juegas en esta partida, así que **quedarás en último lugar**. Otra persona de la administración puede hacerlo sin que te cueste nada.
admin-start-question = ¿Empezar ya esta partida, con quienes tienen sitio?
button-start-now = Empezarla
button-replace-now = Sustituir

## The list of matches

button-admin-matches = Partidas
admin-list = { $count ->
    [0] No hay partidas sin terminar en los canales que puedes ver.
   *[other] **Partidas sin terminar** ({ $count }), primero las que llevan más tiempo paradas
}
admin-pick-match = Intervenir en una partida
admin-idle = última actividad { $when }
admin-waiting = esperando a **{ $name }**
admin-away = esperando a **{ $name }**, que está ausente
admin-unstarted = esperando a que **{ $name }** la empiece
admin-short = sala de { $name }, faltan jugadores

## Announcements

button-announcements = Anuncios
admin-results = Los resultados se publican también en { $channel }, si todos sus lectores pueden ver la partida.
admin-no-results = Los resultados solo se publican donde se abrió y se jugó la partida.
admin-role = Las nuevas mesas abiertas avisan a { $role }, como mucho una vez por hora.
admin-no-role = Las nuevas mesas abiertas no avisan a ningún rol.
admin-role-silent = ⚠️ No avisará a nadie hasta que permitas que cualquiera lo mencione, en los ajustes de roles del servidor.
admin-pick-results = Canal para los resultados
admin-pick-role = Rol al que avisar de nuevas mesas
admin-cannot-post = No puedo publicar en { $channel } sin estos permisos: { $names }.
admin-not-everyone = Nunca aviso a todo el mundo. Elige un rol que la gente pueda ponerse y quitarse.
