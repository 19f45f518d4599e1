## Names are lower case with no spaces, and descriptions take 100 characters at most.

command-new = nueva
command-new-help = Empieza una partida
command-new-game = Empieza una partida de { $game }
command-play = jugar
command-play-help = Haz tu jugada con botones
command-move = mover
command-move-help = Escribe tu jugada
command-board = tablero
command-board-help = Mira toda la mesa, o la parte de un jugador
command-score = puntos
command-score-help = Mira la puntuación, desglosada
command-rules = reglas
command-rules-help = Aprende un juego en unas pocas páginas
command-export = exportar
command-export-help = Descarga el registro de esta partida
command-games = partidas
command-games-help = Lista tus partidas, primero las que te esperan
command-undo = deshacer
command-undo-help = Pide deshacer tu última jugada
command-resign = retirarse
command-resign-help = Deja esta partida, o propón terminarla
command-settings = ajustes
command-settings-help = Idioma, recordatorios, horas de silencio, ausencias y tus datos
command-admin = admin
command-admin-help = Configura el bot en este servidor, o intervén en una partida

argument-guest = jugador{ $number }
argument-guest-help = { $number ->
    [2] Invita a alguien y guárdale un sitio
   *[other] Invita a otra persona
}
argument-pace = ritmo
argument-pace-help = Cuánto puede durar cada turno
argument-language = idioma
argument-language-help = El idioma de los mensajes de la partida
argument-move = jugada
argument-move-help = Tu jugada; elige una sugerencia o sigue escribiendo
argument-player = jugador
argument-player-help = De qué jugador
argument-text = texto
argument-text-help = Con palabras en vez de una imagen
argument-game = juego
argument-game-help = De qué juego
argument-match = partida
argument-match-help = Una partida de este servidor; escribe el nombre de un jugador para buscarla
argument-table-size = jugadores
argument-table-size-help = Cuántos juegan; empieza al completarse
argument-table-name = nombre
argument-table-name-help = Un nombre para la partida
argument-friendly = amistosa
argument-friendly-help = No cuenta para la clasificación, y hay pistas para todos
