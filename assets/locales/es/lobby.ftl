button-join = Unirse
button-leave = Salir
button-start = Empezar
button-here = Aquí estoy
button-cancel = Cancelar
button-change = Cambiar
button-friendly = Hacerla amistosa

lobby-host = - { $name } (organiza)
lobby-seat = - { $name }
lobby-invited = - { $who }, tienes invitación: pulsa **Unirse**, o **Salir** para rechazarla
lobby-free = { $free ->
    [0] No queda ningún sitio libre.
    [one] Queda un sitio: pulsa **Unirse**.
   *[other] Quedan { $free } sitios: pulsa **Unirse**.
}
lobby-when = { $least ->
    [1] Quien organiza puede **Empezar** cuando quiera{ $seated ->
        [1] , incluso en solitario
       *[other] {""}
    }.
   *[other] Quien organiza puede **Empezar** cuando haya { $least } jugadores.
}
lobby-advice = { lobby-free } { lobby-when }
lobby-advice-sized = { $free ->
    [0] La partida empieza cuando se acepten las invitaciones.
   *[other] { lobby-free } La partida empieza al completarse la mesa.
}
lobby-advice-anyone = { lobby-free } { $least ->
    [1] Cualquiera de la mesa puede **Empezar**.
   *[other] Cualquiera de la mesa puede **Empezar** cuando haya { $least } jugadores.
}
lobby-beginner = -# Hay alguien que empieza en este juego. Con **Cambiar**, quien organiza puede hacerla amistosa: con pistas y sin contar para la clasificación.
lobby-advice-dm = { $least ->
    [1] { $seated ->
        [1] Pulsa **Empezar** para jugar en solitario, o añade antes rivales del ordenador.
       *[other] Pulsa **Empezar** cuando quieras.
    }
   *[other] Añade un rival del ordenador y pulsa **Empezar**.
}
lobby-add-computer = Añadir un ordenador
lobby-level = { $level ->
    [easy] Añadir un ordenador fácil
    [hard] Añadir un ordenador difícil
   *[normal] Añadir un ordenador normal
}
lobby-guest = { $name } (con invitación)
lobby-invitation = Invitación { $number }
lobby-started = Ha empezado, con { $names }, en { $thread }.
lobby-opened = Tu mesa está abierta.
lobby-cancelled = Esta sala se ha cancelado.
lobby-expired = Esta sala ha caducado { $pace ->
    [live] al cabo de una hora
   *[other] a los 7 días
}. `/nueva` abre otra.
lobby-live = -# Si te unes, tus horas de silencio y tus ausencias no contarán en esta partida. La sala se cierra { $when }.
lobby-awaited = La partida empieza cuando estéis todos. Esperando a { $who }.
lobby-length = ⏱️ Para { $seats }, dura { $span }{ $looks ->
    [0] {""}
    [1] {" "}a un turno al día
   *[other] {" "}a dos turnos al día
}.
length-minutes = unos { $count } minutos
length-days = { $count ->
    [one] un día, más o menos,
   *[other] unos { $count } días
}
length-weeks = unas { $count } semanas
news-full = La mesa de { $game } está completa y lista para empezar: { $link }
joined = Ya tienes sitio. Te avisaré cuando sea tu turno.
joined-and-started = Ya tienes sitio, y la partida ha empezado: { $link }
started = La partida ha empezado: { $link }
start-alone-question = { $count ->
    [one] { $who } aún no ha respondido. Te avisaré cuando lo haga.
   *[other] { $who } aún no han respondido. Te avisaré cuando lo hagan.
}
button-start-alone = Empezar sin esperar
start-solo-question = Esta mesa es para { $size } jugadores, y solo estás tú. Empezará sola cuando se llene.
button-start-solo = Jugar en solitario

## Refusals

already-seated = Ya tienes sitio en esta partida.
not-seated = Ese sitio no está ocupado en esta sala.
host-only = Eso solo puede hacerlo quien organiza la partida.
start-host-only = El primer día solo puede empezar la partida quien la organiza. Después, cualquiera de la mesa.
start-first = Solo puede empezar la partida quien tenga sitio. Pulsa antes **Unirse**.
size-too-small = Contando a quienes tienen sitio o invitación, esta mesa necesita al menos { $least } sitios.
lobby-closed = Esta sala está cerrada: la partida ha empezado o se ha anulado.
table-full = La mesa está completa.
seats-kept = La mesa está completa: los sitios que quedan son para las personas invitadas.
too-few-seats = Este juego necesita al menos { $least } jugadores. Espera a que se una alguien, o añade un ordenador en **Cambiar**.
cannot-invite-bots = No se puede invitar a un bot. Los ordenadores se añaden en la sala, en **Cambiar**.
cannot-invite-to-dm = Nadie más ve este mensaje directo. Usa `/nueva` en un servidor para jugar con más gente.
lobby-filtered = Los filtros de este servidor han bloqueado la sala, quizá por algún nombre. Prueba con otro `nombre:`.
thread-in-use = Aquí ya hay una partida o una sala. Termínala, déjala con `/retirarse` o usa otro canal u otro hilo.
lobby-thread-in-use = En el hilo de este mensaje ya se juega otra partida. Cancela esta sala y abre otra.
thread-locked = Este hilo está bloqueado y no se puede jugar en él.
channel-not-allowed = En este servidor se juega en { $channels }.
person-limit = Estás en { $limit } partidas sin terminar, que es el límite. Termina o deja alguna; las tienes en `/partidas`.
server-limit = Este servidor tiene { $limit } partidas sin terminar, que es el límite.
file-too-large = Ese archivo pasa de { $kilobytes } KB, que es el límite.
file-not-text = Ese archivo no es de texto. Guárdalo como UTF-8 y adjúntalo de nuevo.
file-not-fetched = No he podido descargar ese archivo de Discord. Prueba de nuevo.
missing-permissions = No puedo llevar una partida aquí sin estos permisos: { $names }. Pídeselos a quien administre el servidor.
permission = { $name ->
    [view_channel] Ver canal
    [embed_links] Insertar enlaces
    [attach_files] Adjuntar archivos
    [read_message_history] Leer el historial de mensajes
    [send_messages_in_threads] Enviar mensajes en hilos
    [create_public_threads] Crear hilos públicos
   *[send_messages] Enviar mensajes
}

## A match's name

match-titled = { $title } ({ $game })
match-numbered = { $game } #{ $number }

## Find a game

games-own-score = tú **{ $score }**
button-find-game = Buscar partida
button-open-table = Abrir una mesa de { $game }
button-join-table = Unirse a { $match }
find-heading = **Mesas abiertas** ({ $count })
find-none = Nadie está esperando jugadores. Abre una mesa para dos, y empezará cuando se una alguien.
find-in-servers = Para encontrar a otros jugadores, usa `/partidas` en un servidor.
find-needs = { $free ->
    [one] empieza cuando te unas
   *[other] faltan { $free } para empezar
}
find-free = { $free ->
    [one] un sitio libre
   *[other] { $free } sitios libres
}
find-invited = te han invitado
find-vacant = en juego, con un sitio vacante
find-joined = Ya tienes sitio, y te avisaré cuando sea tu turno: { $link }
find-may-start = Ya tienes sitio, y puedes empezar la partida ahora: { $link }
find-fitting = Esta mesa también busca jugadores:
button-join-instead = Cambiarme a esa

## Calls to start

call-full = La mesa de { $game } está completa y lista para empezar: { $link }
call-answered = Ya no queda nadie por responder a la invitación a { $game }, y { $seats ->
    [one] solo estás tú en la mesa
   *[other] sois { $seats } en la mesa
}: { $link }
call-new-host = Quien organizaba esta mesa de { $game } se ha ido, así que ahora la organizas tú: { $link }
call-anyone = Esta mesa de { $game } lleva un día esperando, así que ya puede empezar la partida cualquiera de sus jugadores: { $link }
call-expiring = Esta mesa de { $game } caduca { $when }, salvo que empiece: { $link }
call-roll = La partida en directo de { $game } va a empezar. ¿Estás ahí?

## The host's changes

terms-size = { $size ->
    [0] Sin número fijo de jugadores
    [one] En solitario
   *[other] { $size } jugadores
}
terms-starts-now = { terms-size } (empieza ya)
terms-players = Añadir un ordenador o quitar a alguien
terms-remove = Quitar a { $name }
terms-friendly = Amistosa
terms-default = Sin { $option } especial
button-rated = Hacerla puntuable
