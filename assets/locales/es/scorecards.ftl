## Filling in a real table's scorecard

scorecard-open = Puntuar una mesa real
scorecard-which-game = 🎲 ¿A qué juego has jugado? Tú cuentas y yo sumo.
scorecard-title = { $game } en una mesa real · { $variant }
scorecard-variant = Variante
scorecard-members = Jugadores que están en Discord
scorecard-guests = Invitados
scorecard-guests-help = Los nombres de los demás, separados por comas. Saldrán en el resultado.
scorecard-players = Jugadores y variante
scorecard-enter = Toca a cada jugador para anotar lo que tiene. Solo tú ves esto, y se guarda sobre la marcha.
scorecard-mend = Toca el botón rojo para corregirlo. Lo que escribiste sigue ahí.
scorecard-tie = Elige el orden
scorecard-ready = -# Solo tú ves esto hasta que lo publiques.
scorecard-ready-correction = -# Toca a un jugador para corregir sus cifras. Tras una corrección, los jugadores deben aceptar de nuevo.
scorecard-keep = Publicar y guardar
scorecard-keep-correction = Publicar la corrección
scorecard-kept = Guardado, y de camino al canal. Aparece en `/puntos`.
scorecard-total = Total
scorecard-delete = Borrar
scorecard-delete-draft = ¿Borrar todo lo que has anotado de esta mesa?
scorecard-delete-result = ¿Borrar este resultado y su mensaje, para todos?
scorecard-discard = Solo deshacer mis cambios
scorecard-back = Volver

## What is wrong

scorecard-fault = ⚠️ **{ $name }** · { $fault }
scorecard-together = ⚠️ **Entre todos los jugadores** · { $fault }
scorecard-unreadable = { $line }: no entiendo «{ $typed }». Escribe números enteros, como `12`, `4+6+2` o `4 6 2`.
scorecard-seats = ⚠️ Este juego es para entre { $least } y { $most } jugadores, y has puesto { $seats }. Cámbialo en **Jugadores y variante**.
scorecard-begun = Tienes otra mesa a medio puntuar. **Puntuar una mesa real** la abre, para terminarla o borrarla.
scorecard-changed = Esta mesa ha cambiado. Ábrela de nuevo desde `/puntos`.
scorecard-unfinished = Faltan cifras, o alguna es imposible. Abre la mesa de nuevo desde `/puntos`.
scorecard-kept-already = Este resultado ya está guardado. Para cambiarlo, usa **Corregir o borrar** en su mensaje.
scorecard-elsewhere = Tu corrección está guardada. Para publicarla, abre el resultado en { $place }, donde se publicó.
scorecard-gone = No encuentro esa mesa. Puede que se haya borrado.
scorecard-not-yours = Solo quien anotó este resultado puede corregirlo. Quien administra el servidor también puede borrarlo.
scorecard-not-on-it = No estás entre los miembros que figuran en este resultado.
scorecard-corrected-since = Este resultado se ha corregido. Míralo otra vez en su nuevo mensaje o en `/puntos`.
scorecard-too-many = Puedes guardar { $most } resultados al día. Este queda como borrador, y podrás publicarlo { $when }.

## The result

scorecard-guest = (de visita)
scorecard-asks = { $who }: ¿es correcto? Solo cuenta en las estadísticas de quien lo acepte.
scorecard-by = -# Anotado por { $who } { $when }{ $corrections ->
    [0] { "" }
   *[other] , y corregido después
}. No cambia ninguna clasificación ni marca récords.
scorecard-agree = Aceptar
scorecard-disown = Quitar mi nombre
scorecard-correct = Corregir o borrar
scorecard-agreed = Este resultado ya cuenta en tus `/estadísticas`.
scorecard-disowned = Tu nombre ya no está en este resultado, que no cuenta para ti.
scorecard-entry = -# 🎲 { $game } · Jugada en una mesa real { $when }{ $pending ->
    [0] { "" }
   *[other] { " " }· { $pending } sin aceptar
}
scorecard-stats = 🎲 { $game } en una mesa real: jugadas **{ $played }** · ganadas **{ $wins }** · última puntuación **{ $latest }**
