## Posts

post-begins = Empieza **{ $game }**, con { $names }. Se juega con los botones; `/reglas` enseña el juego.
post-by-clock = ⏰ Se acabó el tiempo y el ordenador jugó este turno: { $played }
post-by-computer = El ordenador jugó este turno: { $played }
post-by-plan = { $played } (jugada programada)
post-undone = { $people ->
    [one] ↩️ { $name } ha deshecho su última jugada.
   *[other] ↩️ { $name } ha deshecho su última jugada. Las jugadas programadas quedan anuladas.
}
post-your-turn = { $who }, te toca.
post-to-move = Le toca a **{ $name }**.
post-deadline = El plazo acaba { $when }.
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
button-unqueue = Anular la programada
panel-alt = Tu jugada hasta ahora, con las siguientes opciones marcadas. { $prompt }
panel-more = Más: { $choices }
panel-waiting = Le toca a { $name }. Aquí puedes probar jugadas y programar una.
panel-waiting-for-news = Le toca a { $name }. Aquí puedes probar jugadas, pero no programarlas: se revelarán más cosas antes de tu turno.
panel-queued = Tu jugada programada: { $move }
panel-hint = 💡 Esto es lo que jugaría el ordenador. Una partida con pistas no marca récords.
panel-not-on-offer = Esa opción no está a tu alcance aquí, así que no se ha elegido.
stale = La partida ha avanzado desde entonces, así que eso no ha hecho nada.
panel-stale = { stale } Así está ahora.
move-saved = ✅ { $played }
move-refused =
    { $reason }
    -# No se ha jugado nada. `/jugar` solo ofrece jugadas válidas.
move-too-long = Una jugada puede tener { $limit } caracteres como mucho.
not-your-turn = No es tu turno: le toca a { $name }. Con `/jugar` puedes probar jugadas mientras esperas.
nothing-to-try = Ahora mismo no tienes ninguna jugada que probar.
no-hints = Solo hay pistas en las partidas de una sola persona.
seat-is-kept = El ordenador te está guardando el sitio. Recupéralo desde `/jugar` o `/partidas`.
thread-unreachable = Esta partida está en pausa porque no puedo escribir en su hilo. Usa `/partidas` para reintentarlo o trasladarla.

## Reasons for points

reason = **{ $points }** { $cause }
reasons-own = > { $reasons }
reasons-rival = > { $name }: { $reasons }

## The next turn

next-none = No te toca en ninguna partida. `/games` muestra las tuyas, y `/new` empieza una.

## Queued moves

plan-queued =
    Programada, en secreto: { $move }
    Se jugará cuando te toque, si sigue siendo válida y significa lo mismo. Si no, te avisaré.
plan-cancelled = Tu jugada programada queda anulada.
plan-dropped = { $name }, tu jugada programada ya no encaja y se ha descartado.
no-plan = No tienes ninguna jugada programada: ya se jugó o se descartó.

## Lookups

exported = El registro de esta partida, sin nada que siga siendo secreto. Lo leen `arboleda replay` y `arboleda render`.
rules-which = ¿Qué juego quieres aprender?
