## Commands

command-leaderboard = clasificación
command-leaderboard-help = La general o la del reto diario
command-stats = estadísticas
command-stats-help = Victorias, marcas y progreso
command-replay = repetición
command-replay-help = Vuelve a ver una partida
argument-daily = diario
argument-daily-help = El reto de hoy: un intento, en privado
leaderboard-argument-daily = diario
leaderboard-argument-daily-help = Los puntos del reto diario

## /score

scores-of-channel = **Partidas de este canal**
scores-of-player = **Partidas de** { $who }
scores-none = Aún no hay puntos que mostrar, ni de este canal ni tuyos. Empieza una partida con `/nueva`.
scores-none-of = { $who } aún no tiene partidas que mostrar aquí.
scores-open = Ver una en detalle
scores-running = en juego
scores-standing = { $status ->
    [playing] En juego, última jugada { $when }
    [shelved] Aparcada, última jugada { $when }
    [abandoned] Terminó sin ganador { $when }
   *[finished] Terminó { $when }
}
scores-so-far = -# Así quedarían los puntos si la partida acabara ahora.
scores-alt = De dónde salen los puntos de cada cual: { $scores }.
scores-chart-alt = Un gráfico de los puntos turno a turno, que acaba con { $scores }.
scores-sheet-button = Hoja de puntos
scores-chart-button = Gráfico
export-none = No tienes partidas que exportar aquí. Elige la de otra persona con `/exportar partida:`.
scores-nameless = Alguien
scores-solo = { $variant }, en solitario
scores-provisional = -# Un nivel con ? es provisional, y va detrás de los demás, hasta que se basa en { $matches } partidas.

## Names and results

name-left = { $name } (se fue)
name-stand-in = { $name } ({ $seat })
result-place = **{ $place }.** { $total }
result-none = Terminó sin ganador.

## Sharing

share-button = Compartir en este canal
share-by = -# Compartido por { $name }
share-done = Compartido en este canal.
share-hidden = Aquí no todo el mundo puede ver esa partida, así que no la he compartido. Puedes compartirla donde se juega.
share-not-allowed = No puedes escribir en este canal, así que no puedo compartirlo por ti.

## The final post

button-next-level = Siguiente nivel: { $level ->
    [hard] difícil
   *[normal] normal
}
button-next-scenario = Siguiente: { $scenario }
final-ratings = 📊 Nivel: { $changes }
final-rating = { $name } { $rating } ({ $change })
final-why = -# { $why ->
    [resigned] { $name } se retiró, y queda en último lugar.
    [silent] { $name } perdió su sitio tras una semana de silencio, y queda en último lugar.
    [out-of-time] { $name } agotó su tiempo, y queda en último lugar.
    [stepped-in] { $name } usó un poder de administración en su propia mesa, y queda en último lugar.
    [removed] A { $name } se le quitó el sitio y queda en último lugar. Eso no le quita nivel, ni se lo da a los demás.
   *[few-moves] { $last ->
        [0] { $name } hizo muy pocas de las jugadas de su sitio para ganar nada.
       *[other] { $name } hizo muy pocas de las jugadas de su sitio, y queda en último lugar.
    }
}{ $early ->
    [0] { "" }
   *[other] { " " }Jugó menos de media partida, así que nadie sube de nivel por ello.
}
final-unrated = -# No cuenta para el nivel: { $why ->
    [friendly] era una partida amistosa.
    [computer] empezó con un ordenador en la mesa.
   *[no-moves] nadie hizo ninguna jugada.
}
final-no-winner = **La partida ha terminado, y nadie se ha ganado la victoria.**
final-practice = -# Una partida de práctica no cuenta para nada.
final-record-server = 🌟 Nuevo récord del servidor ({ $variant }): { $names }
final-record-personal = 📈 Nuevo récord personal ({ $variant }): { $names }
final-assisted = -# Se usó una pista o se deshizo una jugada, así que esta partida no marca récords.

## /leaderboard

leaderboard-heading = ### { $title }
leaderboard-ratings = Clasificación de { $game }
leaderboard-daily = Reto diario
leaderboard-rating = **{ $place }.** { $name } · **{ $points }** · { $matches ->
    [one] 1 partida
   *[other] { $matches } partidas
}
leaderboard-try = **{ $place }.** { $name } · **{ $points }**
leaderboard-own = Tu puesto: **{ $place }** de { $size }, con { $points }.
leaderboard-not-on-it = No estás en esta clasificación.
leaderboard-no-ratings = Nadie tiene nivel todavía. Una partida cuenta si empieza con dos o más personas, sin ordenador, y no es amistosa.
leaderboard-no-tries = Nadie tiene puntuación de este día.
leaderboard-open = -# Empieza tu intento con `/nueva { $game } diario:true`. El día acaba { $when }.
leaderboard-in-servers = Las clasificaciones son de cada servidor. Pídela en uno, o usa `/estadísticas` para tus partidas de aquí.

## /stats

stats-heading = **Estadísticas de** { $who }
stats-none = { $who } aún no tiene partidas terminadas que mostrar aquí. Empieza una con `/nueva`.
stats-turn = Tiempo habitual por turno: { $time }
stats-duration = { $unit ->
    [day] { $number } días
    [hour] { $number } h
    [minute] { $number } min
   *[second] { $number } s
}
stats-game =
    ### { $game }
    { $matches ->
        [one] **1** partida
       *[other] **{ $matches }** partidas
    }{ $solo ->
        [0] { "" }
       *[other] { " " }({ $solo } en solitario)
    } · { $wins ->
        [one] **1** victoria
       *[other] **{ $wins }** victorias
    }
stats-rating = Nivel **{ $rating }**, tras { $matches ->
    [one] 1 partida puntuable
   *[other] { $matches } partidas puntuables
}
stats-puzzles = 🧩 Problemas diarios resueltos: **{ $solved }** · a la primera: **{ $first }** · racha: **{ $days }**
stats-beaten = Nivel más alto vencido sin ayuda: **{ $level ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}**
stats-chart-rating = { $game }: clasificación
stats-chart-scores = { $game }: puntos
stats-chart-line = { $title } de { $first } a { $last }
stats-chart-alt = En las últimas partidas: { $lines }.
stats-against = Tú contra esta persona: ganadas **{ $ahead }** · empatadas **{ $level }** · perdidas **{ $behind }**
stats-variant = - { $variant }: media **{ $mean }** · mejor **{ $best }**{ $stars }
stats-decimal = { $whole },{ $tenth }
stats-campaign = **Campaña en solitario**: { $reached } de { $stages } objetivos alcanzados
stats-stage = - { $name }: { $best }/{ $target }{ $stars }
stats-stage-reached = - { $name }: **{ $best }**/{ $target }{ $stars } 🎯
stats-next-stage = -# Siguiente: { $variant }, con un objetivo de { $target }.

## /replay

replay-button = Repetición
replay-moves = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
replay-alt = Una animación de la partida, con un fotograma por jugada, que acaba con { $scores }.
replay-step-through = Ver jugada a jugada
replay-move = { $number ->
    [0] El comienzo
   *[other] Jugada { $number } de { $moves }
}
replay-first = Inicio
replay-last = Final
replay-go-to = Ir a una jugada
replay-none = No tienes partidas que repetir aquí. Elige la de otra persona con `/repetición partida:`.
replay-no-moves = Nadie ha jugado todavía, así que no hay nada que repetir.
replay-busy = Hay demasiadas repeticiones en cola. Prueba otra vez en un minuto.

## The daily deal

daily-title = { $game }, reto del { $day }
daily-welcome =
    ### { $title }
    Todo tu servidor juega este mismo reparto, con un solo intento por persona. Para clasificarte, termina antes de que acabe el día, { $when }. Hasta entonces, los demás solo ven tu total.
daily-begun = El reto de hoy te espera en tus mensajes directos: { $link }
daily-used = Ya has usado el intento de hoy.
daily-tried = { daily-used } Está aquí: { $link } El próximo reto llega { $when }.
daily-dms-closed = El reto diario se juega por mensaje directo, y no puedo escribirte. Permite los mensajes directos en los ajustes de privacidad de este servidor y pídelo otra vez. No has gastado tu intento.
daily-in-servers = Cada servidor tiene su propio reto diario, así que pídelo en un servidor. Después se juega aquí.
daily-is-fixed = El reto diario es en solitario e igual para todo el mundo, así que pídelo otra vez sin { $options }.
daily-not-solo = Solo tienen reto diario los juegos que se pueden jugar en solitario.
daily-sealed = Hasta que acabe el día, { $when }, los demás solo ven el total de un intento del reto diario.
daily-ranked = 📅 Puesto **{ $place }** de { $size } por ahora. Sigue el día en tu servidor con `/clasificación diario:true`.
daily-late = El día acabó antes de que terminaras, así que este intento no se clasifica ni marca récords.
daily-unranked = Un intento en el que se deshace una jugada no se clasifica.
daily-practise = Practicar con otro reparto
