button-how-to-play = Cómo se juega
button-learn = Aprender
button-play-computer = Jugar contra el ordenador
button-play-game = Jugar a { $game }
button-daily-deal = Reto diario
button-lessons = Aprender jugando
button-rules = Todas las reglas
button-show-me = Enséñamelo
button-skip = Saltar
button-try-again = Probar otra vez
button-start-anew = Terminarla y empezar

command-help = ayuda
command-help-help = Aprende, juega o busca mesa
command-learn = aprender
command-learn-help = Lecciones de una sola jugada

welcome =
    ## Arboleda
    Juegos de mesa en el chat, turno a turno. Te aviso cuando te toque.
welcome-more = -# `/nueva` empieza una partida con amigos, `/partidas` lista las tuyas y `/ajustes` fija tu idioma y tus horas de silencio.
game-summary = **{ $game }** · { $summary }
how-to-play-alt = Un turno de { $game }, con sus partes señaladas.

argument-question = pregunta
argument-question-help = Tu duda sobre una regla
rules-topic = { $game } · { $title }
rules-alt = { $game }: una imagen para «{ $title }».
rules-ask = -# Para resolver una duda, añade una pregunta a `/reglas`.
rules-menu = Consultar un punto
rules-unsure = No sé bien a qué regla te refieres. Estos son los temas más cercanos.
rules-unknown = No tengo respuesta para eso. Prueba con otras palabras o con uno de estos temas. Para el propio bot, mira `/ayuda`.
rules-too-long = Pregunta por una sola regla, en { $most } caracteres como mucho.

lesson-heading = **{ $title }** · Lección { $number } de { $count }
lesson-learner = Tú
lesson-rival = Rival
lesson-task = **{ $task }**
lesson-menu = Ir a otra lección
lesson-passed = ✅ { $why }
lesson-failed = ❌ { $why }
lessons-done =
    ## Ya conoces todo { $game }
    Prueba ahora una partida contra el ordenador fácil. No cuenta para la clasificación, **Pista** muestra una buena jugada y **Objetivos** muestra lo que queda por ganar.

first-match-which = ¿A qué juego quieres jugar? El ordenador te lo pondrá fácil.
first-match-begun = Tu partida ha empezado: { $link }
first-match-replace = Tienes aquí una partida de { $game } en marcha. Una nueva la terminaría, sin resultado.
