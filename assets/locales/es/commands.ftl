## Names are lower case with no spaces, and a description must fit beside its name on a phone.

command-new = nueva
command-new-help = Empieza una partida
command-new-game = Juega a { $game }
command-play = jugar
command-play-help = Haz tu jugada con botones
command-move = mover
command-move-help = Escribe tu jugada
command-board = tablero
command-board-help = Amplía la mesa o a un jugador
command-score = puntos
command-score-help = Mira la puntuación, desglosada
command-rules = reglas
command-rules-help = Lee las reglas o resuelve dudas
command-export = exportar
command-export-help = Descarga el registro de la partida
command-games = partidas
command-games-help = Lista tus partidas y tus turnos
command-undo = deshacer
command-undo-help = Pide deshacer tu jugada
command-resign = retirarse
command-resign-help = Deja la partida o pide terminarla
command-settings = ajustes
command-settings-help = Idioma, avisos, ausencias y datos
command-admin = admin
command-admin-help = Configura el bot y sus partidas

argument-guest = jugador{ $number }
argument-guest-help = { $number ->
    [2] Invita a alguien y guárdale sitio
   *[other] Invita a otra persona
}
argument-pace = ritmo
argument-pace-help = Cuánto puede durar cada turno
argument-language = idioma
argument-language-help = El idioma de los mensajes
argument-move = jugada
argument-move-help = Elige una o sigue escribiendo
argument-player = jugador
argument-player-help = De qué jugador
argument-text = texto
argument-text-help = Con palabras en vez de una imagen
argument-game = juego
argument-game-help = De qué juego
argument-match = partida
argument-match-help = Búscala por el nombre de un jugador
argument-table-size = jugadores
argument-table-size-help = Cuántos; empieza al completarse
argument-table-name = nombre
argument-table-name-help = Un nombre para la partida
argument-friendly = amistosa
argument-friendly-help = No puntúa, y hay pistas para todos
