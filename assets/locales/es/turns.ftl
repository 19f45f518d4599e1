## Posts

post-begins = Empieza **{ $game }**, con { $names }. Se juega con los botones. ¿Es tu primera vez? Toca **Cómo se juega**.
post-round-ends = -# ━━━ { $round }: terminada ━━━
post-by-clock = ⏰ Se acabó el tiempo y el ordenador jugó este turno: { $played }
post-by-computer = El ordenador jugó este turno: { $played }
post-by-plan = { $played } (jugada programada)
post-undone = { $people ->
    [one] ↩️ { $name } ha deshecho su última jugada. Se anula esto:
   *[other] ↩️ { $name } ha deshecho su última jugada. Se cancelan las jugadas programadas, y se anula esto:
}
post-your-turn = { $who }, te toca.
post-to-move = Le toca a **{ $name }**.
post-deadline = El plazo acaba { $when }.
post-bank = Reserva de tiempo: **{ $left }**.
post-bank-low = ⏳ Reserva de tiempo: **{ $left }**. Quien agota la suya queda en último lugar.
span-days = { $hours ->
    [0] { $days } días
   *[other] { $days } días y { $hours } h
}
span-hours = { $hours } horas
span-minutes = { $minutes } min
away-until = { $name } está ausente hasta el { $when }.
final-winners = { $count ->
    [one] 🏆 **¡Gana { $names }!**
   *[other] 🏆 **¡{ $names } comparten la victoria!**
}
final-solo = 🏆 **{ $name } termina con una puntuación de { $score }.**
final-conceded = 🏆 **Gana { $name }**, por ser la última persona en la mesa.
button-rematch = Revancha
button-play = Jugar

## The move panel

button-confirm = Confirmar
button-back = Atrás
button-reset = Reiniciar
button-hint = Pista
button-queue = Programar jugada
button-plan = Preparar mi jugada
button-queue-another = { $count ->
    [one] Añadir segunda opción
   *[other] Añadir tercera opción
}
button-unqueue = { $count ->
    [one] Anular la programada
   *[other] Anular las programadas
}
button-show-hint = Ver la pista
button-back-to-move = Volver a mi jugada
panel-alt = Tu jugada hasta ahora, con las siguientes opciones marcadas. { $prompt }
panel-more = Más: { $choices }
panel-many-more = { $count } más, de { $first } a { $last }
panel-waiting = Le toca a { $name }. Aquí puedes probar jugadas y programar hasta { $most }.
panel-waiting-for-news = Le toca a { $name }. Aquí puedes probar jugadas, pero no programarlas: se revelarán más cosas antes de tu turno.
panel-queued = Tu jugada programada: { $move }
panel-hint = 💡 Esto es lo que jugaría el ordenador.
hint-question = { $people ->
    [one] 💡 Una pista muestra lo que jugaría el ordenador. Si la pides, **esta partida no marca récords**.
   *[other] 💡 Una pista muestra lo que jugaría el ordenador. Si la pides, **esta partida no marca récords** para nadie de la mesa.
}
panel-not-on-offer = Esa opción no está disponible ahora.
stale = La partida ha avanzado desde entonces, así que eso no ha hecho nada.
panel-stale = { stale } Así está ahora.
panel-kept = La partida ha avanzado y tu jugada sigue valiendo. Así está ahora.
panel-kept-part = La partida ha avanzado y solo vale el principio de tu jugada. Así está ahora.
panel-match = **{ $match }** [(abrir)](<{ $link }>)
move-saved = ✅ Guardada. { $played }
move-refused =
    { $reason }
    -# No se ha jugado nada. `/jugar` solo ofrece jugadas válidas.
move-too-long = Una jugada puede tener { $limit } caracteres como mucho.
not-your-turn = No es tu turno: le toca a { $name }. Con `/jugar` puedes probar jugadas mientras esperas.
nothing-to-try = Ahora mismo no tienes ninguna jugada que probar.
no-hints = Solo hay pistas en las partidas amistosas, las de práctica y las normales de una sola persona.
seat-is-kept = El ordenador te está guardando el sitio. Recupéralo desde `/jugar` o `/partidas`.
thread-unreachable = Esta partida está en pausa porque no puedo escribir en su hilo. Usa `/partidas` para reintentarlo o trasladarla.

## Reasons for points

reason = **{ $points }** { $cause }
reasons-own = > { $reasons }
reasons-rival = > { $name }: { $reasons }

## The next turn

button-next-turn = Siguiente turno ({ $count })
button-skip-turn = Saltar ({ $count } más)
next-none = No te toca en ninguna partida. `/partidas` muestra las tuyas, y `/nueva` empieza una.

## Queued moves

plans-heading = Tus jugadas programadas, por orden de preferencia:
plan-line = { $number }. { $move }
plan-spoilt = ~~{ $move }~~ (ya no encaja)
plan-queued = { $count ->
    [one] Es secreta, y se jugará cuando te toque si sigue siendo válida y significa lo mismo. Si no, te avisaré.
   *[other] Son secretas. Cuando te toque, jugaré la primera que siga siendo válida y signifique lo mismo. Si no queda ninguna, te avisaré.
}
plans-full = Puedes programar { $most } jugadas como mucho. Anúlalas para empezar de nuevo.
plan-cancelled = { $count ->
    [one] Tu jugada programada queda anulada.
   *[other] Tus jugadas programadas quedan anuladas.
}
plan-dropped = { $name }, tu jugada programada ya no encaja y se ha descartado.
no-plan = No tienes ninguna jugada programada: ya se jugó o se descartó.

## Lookups

button-goals = Objetivos
button-zoom = Ver de cerca
button-whole-table = Toda la mesa
goals-of = -# No juegas esta partida, así que ves cómo va { $name }.
goals-alt = Lo que { $name } aún puede conseguir, como dice el texto.
exported = El registro de esta partida, sin nada que siga siendo secreto. Lo leen `arboleda replay` y `arboleda render`.
rules-which = ¿Qué juego quieres aprender?
