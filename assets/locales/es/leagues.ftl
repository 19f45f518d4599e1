command-league = liga
command-league-help = Temporadas de partidas
command-league-new = nueva
command-league-new-help = Abre aquí una inscripción
command-league-standings = clasificación
command-league-standings-help = Puestos y temporadas
argument-league-seats = sitios
argument-league-seats-help = Cuántos por mesa; suelen ser 3
argument-league-days = días
argument-league-days-help = Duración; si no, la que pida el juego
argument-league-name = nombre
argument-league-name-help = Un nombre para la liga

## Names

league-untitled = Liga
league-season = { $season ->
    [1] { $name }
   *[other] { $name }, temporada { $season }
}
league-table-title = { $name }, mesa { $number }
league-seats = Mesas de { $seats }
league-filtered = 🏆 Una liga de { $game }. Los filtros del servidor han rechazado un nombre de su texto; usa `/liga clasificación`.

## The sign-up

league-opened = La inscripción se publica en { $channel }. Pulsa **Unirse** allí si también quieres jugar.
league-matches-each = Cada persona juega **{ $matches ->
    [one] 1 partida**
   *[other] { $matches } partidas**, todas a la vez
}{ $divisions ->
    [one] .
   *[other] , en { $divisions } divisiones.
}
league-matches-range = Cada persona juega **{ $least } o { $matches } partidas**, todas a la vez, en { $divisions } divisiones.
league-lasts = La temporada se cierra **{ $days ->
    [one] 1 día
   *[other] { $days } días
}** después de empezar, salvo que un fallo retrase alguna mesa.
league-bank = En cada mesa tienes una reserva de **{ $bank }** para todos tus turnos, y quedas en último lugar si se agota. No se detiene en tus horas de silencio ni si te ausentas, así que entra al menos **cada { $every }**.
league-sign-up-closes = Empieza cuando { $who } pulse Empezar, o sola { $when } si hay al menos { $least } personas.
league-any-player = cualquier jugador
league-players = { $players ->
    [0] Aún no se ha apuntado nadie. Hay sitio para { $limit }.
   *[other] **Se han apuntado ({ $players }):**
}
league-sign-up-started = La temporada ha empezado, con { $players } jugadores. Mira `/liga clasificación`.
league-lapsed = La inscripción se cerró sin que la temporada pudiera empezar. `/liga nueva` abre otra.
league-cancelled = Esta temporada se ha cancelado.
league-joined = Ya estás dentro. Te avisaré una vez cuando empiece la temporada.
league-joined-aside = Ya estás dentro, pero quitaste a otros de la inscripción de esta temporada o la cancelaste, así que **quedarás en último lugar** en tu división.
league-left = Has dejado la liga.
league-starting = { $tables ->
    [one] Abriendo 1 mesa.
   *[other] Abriendo { $tables } mesas.
} La temporada se cierra el { $when }.

## The season

league-has-started = 🏆 **{ $name }** ha empezado, y se cierra el { $when }. **Jugar** abre tu próximo turno.
league-progress = Mesas terminadas: { $over } de { $tables }.
league-closes = La temporada se cierra el { $when }.
league-champions = { $count ->
    [0] La temporada ha terminado sin que nadie la gane.
    [one] 👑 ¡**{ $names }** gana la liga!
   *[other] 👑 ¡**{ $names }** ganan la liga!
}
league-division = División { $number }
league-table = Clasificación
league-line = `{ $place }.` { $name } · **{ $points }** ({ $played }/{ $matches })
league-margin = margen { $margin }
league-gone = se fue
league-aside = se apartó por organizar
league-scoring = -# 2 puntos por cada rival superado y 1 por empate. Desempatan los duelos directos y luego el margen.
league-column-played = Jugadas
league-column-margin = Margen
league-column-points = Puntos
league-alt = { $title }, por puntos: { $rows }
league-my-tables = Mis mesas
league-your-tables = **Tus mesas**
league-own = - { $table }: { $state }
league-own-table = Mesa { $number }
league-own-turn = **te toca**
league-own-waiting = esperando a los demás
league-own-place = puesto { $place }, con puntuación { $score }
league-own-left = quedas en último lugar
league-own-void = sin resultado
league-other-seasons = Otras ligas y temporadas pasadas
league-listed = { $stage ->
    [sign-up] Inscripción abierta desde el { $day }
    [cancelled] Cancelada; empezó el { $day }
    [lapsed] No llegó a empezar; se abrió el { $day }
    [finished] Terminada; empezó el { $day }
   *[running] En juego desde el { $day }
}
league-next = Siguiente temporada
league-invitation = **¿Otra?** La inscripción a la temporada { $season } está abierta, y se cierra { $when }.
league-join-next = Unirse a la temporada { $season }
league-leave = Dejar la liga
league-leave-question = ¿Dejar la liga? Quedarás en último lugar en tus mesas sin terminar, y tus sitios pasarán a un suplente o al ordenador. Las terminadas siguen contando.
league-titles = 👑 { $count ->
    [one] Título de liga
   *[other] { $count } títulos de liga
}: { $names }

## Running a league

league-manage = Gestionar
league-back = Volver
league-extend = Alargar la temporada
league-extend-sign-up = Alargar la inscripción
league-extend-by = { $days ->
    [one] 1 día más
   *[other] { $days } días más
}
league-extended = Plazo alargado.
league-extended-banks = Plazo alargado. El tiempo se reparte entre las reservas, salvo las tuyas.
league-renews = Al acabar la temporada, la siguiente inscripción se abre sola.
league-ends = Al acabar la temporada, no se abre sola otra inscripción.
league-renew-off = Parar tras esta temporada
league-renew-on = Seguir tras esta temporada
league-remove = Quitar a alguien
league-remove-whom = ¿A quién quieres quitar?
league-remove-yes = Quitar
league-remove-question = ¿Quitar a { $name }? Quedará en último lugar en sus mesas sin terminar, y no podrá volver a esta temporada.
league-remove-cost = ⚠️ Es tu rival, así que **quedarás en último lugar** en tu división y en las mesas comunes. Quien administre el servidor sin jugar en ella puede hacerlo sin coste.
league-remove-entry-question = ¿Quitar a { $name } de la inscripción?
league-sign-up-cost = ⚠️ Nadie elige a sus rivales: si juegas esta temporada, **quedarás en último lugar** en tu división. Quien quiera irse puede pulsar **Salir**.
league-cancel = Cancelar la temporada
league-cancel-cost = ⚠️ Juegas en ella, así que **quedarás en último lugar** en tu división y en tus mesas sin terminar.
league-cancel-question = ¿Cancelar la temporada? { $tables ->
    [0] La inscripción se cerrará.
    [one] La partida sin terminar acabará sin resultado, y nadie ganará la liga.
   *[other] Las { $tables } partidas sin terminar acabarán sin resultado, y nadie ganará la liga.
}

## Refusals

league-server-only = Las ligas son de un servidor. Usa este comando en uno de sus canales de texto.
league-no-threads = Cada mesa de una liga necesita su propio hilo, y aquí no se pueden abrir. Usa un canal de texto normal.
league-bad-seats = Una liga de este juego tiene de { $least } a { $most } sitios por mesa.
league-server-limit = Este servidor tiene { $limit } ligas en juego o en inscripción, que es el límite. Las tienes en `/liga clasificación`.
league-full = Esta liga tiene { $limit } jugadores, que es el límite.
league-person-limit = Nadie puede estar en más de { $limit } partidas sin terminar, y esta liga te añadiría { $matches }. Termina o deja alguna; las tienes en `/partidas`.
league-players-limit = Con la liga se superaría el límite de { $limit } partidas sin terminar de { $names }. Pueden terminar alguna, o puedes quitarles en **Cambiar**.
league-matches-limit = Con las { $tables } mesas de la liga, este servidor superaría su límite de { $limit } partidas sin terminar.
league-threads-limit = La liga necesita { $tables } hilos, pero este servidor tiene { $open } abiertos y Discord permite unos { $limit }. Cierra algunos antes.
league-too-few = Faltan jugadores: una mesa necesita { $least }, y la inscripción tiene { $players }.
league-start-too-soon = Aún faltan jugadores de la temporada anterior. Como tú también juegas, podrás empezar sin ellos { $when }.
league-too-long = Una temporada o una inscripción puede durar { $limit } días como mucho.
league-already-in = Ya te has apuntado a esta liga.
league-not-in = No juegas en esta liga.
league-they-are-not-in = Esa persona no juega en esta liga.
league-already-started = Esta temporada ya ha empezado. Mira `/liga clasificación`.
league-over = Esta temporada ha terminado. `/liga nueva` abre otra.
league-organiser-only = Eso solo puede hacerlo quien organiza la liga o administra el servidor.
league-next-exists = La siguiente temporada ya existe. Mira `/liga clasificación`.
league-next-not-yours = Solo pueden abrir la siguiente temporada quienes jugaron u organizaron esta, o administran el servidor. `/liga nueva` abre una liga tuya.
league-own-division = Esta mesa es de la división en la que juegas, así que no puedes terminarla ni sustituir a sus jugadores. **Gestionar**, en `/liga clasificación`, permite quitar a alguien o cancelar la temporada.
league-unknown = No encuentro esa liga.
league-none = Aquí aún no hay ninguna liga. `/liga nueva` abre una.
