command-puzzle = problema
command-puzzle-help = Resuelve el problema de hoy
button-puzzle = Problema
button-game-puzzle = Problema de { $game }
button-next-puzzle = Siguiente problema
button-solve = Resolver

puzzle-of-today = 🧩 **Problema de { $game } de hoy** · { $grade }
puzzle-of-day = 🧩 **Problema de { $game } del { $day }** · { $grade }
puzzle-grade = { $grade ->
    [easy] fácil
    [medium] medio
   *[hard] difícil
}
puzzle-task-score = **Termina con { $best } puntos.** { $turns ->
    [one] Es tu último turno.
   *[other] Tienes { $turns } turnos, con todas sus cartas a la vista.
}
puzzle-task-lead = **Gana por { $best }** contra la mejor defensa.

puzzle-right = ✅ Correcto.
puzzle-missed-score = ❌ Así terminas con { $reach } como mucho: **te quedas a { $short }** de { $best }.
puzzle-missed-lead = ❌ En el mejor caso, así { $result ->
    [win] solo ganas por { $by }
    [level] igualas a puntos
   *[loss] pierdes por { $by }
}: **te quedas a { $short }**.
puzzle-how = { $tries ->
    [1] a la primera
   *[other] en { $tries } intentos
}
puzzle-solved = ✅ **Resuelto { $how }.**
puzzle-finished = ✅ **Resuelto.**
puzzle-proven = { $seats ->
    [1] Ninguna línea supera tus { $best } puntos.
   *[other] Ninguna línea gana por más de { $best }.
}
puzzle-streak = 🔥 Racha: { $days ->
    [one] 1 día
   *[other] { $days } días
}
puzzle-shown = -# Tras Enséñamelo, no cuenta para tu racha.
puzzle-erased = -# No cuenta para tu racha, porque lo habías empezado antes de borrar tus datos.
puzzle-past = -# Un problema solo cuenta para tu racha en su propio día.
puzzle-tomorrow = -# Habrá problemas nuevos { $when }.
puzzle-shared = { $name } lo resolvió { $how }.

puzzle-closed = Ese problema ya no está abierto aquí. `/problema` abre el de hoy.
puzzle-no-more = Por ahora has resuelto todos los demás problemas de este juego. `/problema` trae uno nuevo cada día.
puzzle-not-judged = El ordenador no ha podido terminar y no se ha contado nada. Pulsa otra vez.
