command-review = análisis
command-review-help = Repasa las jugadas más costosas
review-argument-match = partida
review-argument-match-help = Una terminada; escribe un jugador

button-review = Análisis
button-review-refresh = Actualizar
button-play-from-here = Jugar desde aquí
button-show-answer = Ver la respuesta
button-to-review = Al análisis

## Why there is none

review-none = No tienes partidas terminadas que analizar aquí. Elige la de otra persona con `/análisis partida:`.
review-no-analyst = El ordenador no sabe analizar este juego.
review-unfinished = Una partida solo se puede analizar cuando ha terminado.
review-abandoned = Esa partida quedó sin terminar, así que no tiene análisis.
review-sealed = Puede que otros sigan jugando este reto diario. Su análisis se abre al acabar el día, { $when }.
review-no-moves = Nadie eligió ninguna jugada en esa partida, así que no hay nada que analizar.
review-busy = Hay demasiados análisis esperando al ordenador. Prueba otra vez en unos minutos.
review-gone = Esa parte del análisis ya no está. Ábrelo de nuevo con `/análisis`.

## While it is being made

review-heading = **Análisis: { $name }** · { $match }
review-progress = { $bar } El ordenador ha estudiado { $done } de { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
  }.
review-ahead = Antes { $moves ->
    [one] va 1 jugada de otro análisis
   *[other] van { $moves } jugadas de otros análisis
  }.
review-kept = -# No hace falta que esperes aquí: el análisis se guarda. Si esto deja de avanzar, pulsa Actualizar.
review-slow = El ordenador está ocupado, pero lo terminará. Pulsa **Actualizar** más tarde.
review-failed = El ordenador no ha podido terminar. Pulsa **Actualizar** para que lo intente otra vez.

## Its pages

review-when = { $progress } · jugada { $number }
review-opinion = -# Es la opinión del ordenador, con un margen de { $noise } y según lo que se veía al jugar.{ $seats ->
    [one] {""}
   *[other] {" "}Los puntos se ganan o se pierden respecto a los rivales.
  }
review-no-mistakes = Ningún error claro.
review-turning-point = ### El momento clave
review-swing =
    Antes: { $before }
    Después: { $after }
review-mistake = ### { $rank ->
    [1] La jugada más costosa
    [2] La segunda más costosa
   *[other] La tercera más costosa
  } pierde { $points } puntos
review-why-unknown = El ordenador la prefiere a la larga, pero ninguna secuencia corta muestra por qué.
review-for-now = De momento suma { $points } menos, pero se espera que acabe mejor.
review-so-far = por ahora
review-played = Se jugó
review-better = Era mejor
review-move = **{ $heading }** · { $move }
review-alt = Dos jugadas comparadas. { $first }: { $worse }. { $second }: { $better }.
review-find = ### ⭐ El mejor acierto gana { $points } puntos a la jugada del ordenador { $level ->
    [easy] fácil
   *[other] normal
  }
review-usual = Ordenador { $level ->
    [easy] fácil
   *[other] normal
  }
review-mean = ### De media, cada jugada pierde { $points } puntos
review-levels = Las del ordenador pierden **{ $easy }** en fácil, **{ $normal }** en normal y **{ $hard }** en difícil.
review-made-for = { $moves ->
    [one] No cuenta 1 jugada que el ordenador hizo
   *[other] No cuentan { $moves } jugadas que el ordenador hizo
  } en su lugar.
review-chart-note = { $marked ->
    [0] {""}
    [one] {"El número señala la jugada más costosa. "}
   *[other] {"Los números señalan las jugadas más costosas. "}
  }{ $seats ->
    [one] La suerte también mueve la línea.
   *[other] La suerte y los rivales también mueven la línea, que no muestra lo que una jugada regala a un rival.
  }
review-chart-title = Puntuación final esperada
review-chart-move = Jugada
review-chart-final = Final
review-chart-alt = Un gráfico de la puntuación final esperada tras cada jugada: { $scores }.

## Try again

retry-heading = **Prueba otra vez** · { $when }
retry-task = Busca una jugada mejor que esta, que pierde { $points } puntos.
    ↳ { $move }
retry-yours = Tu intento
retry-better = ✅ Es **{ $points }** puntos mejor que la jugada que se hizo, y el ordenador no ve nada claramente mejor.
retry-sound = ✅ El ordenador no ve nada claramente mejor.
retry-closer = 🟡 Mejora la jugada que se hizo, pero aún pierde **{ $points }** puntos.
retry-same = ❌ Pierde **{ $points }** puntos, y no es claramente mejor ni peor que la jugada que se hizo.
retry-worse = ❌ Pierde **{ $points }** puntos, más que la jugada que se hizo.
retry-not-judged = El ordenador no ha podido valorar esa jugada. Pulsa Confirmar para pedirlo otra vez.

## Play on from here

practice-title = Práctica
practice-welcome =
    ### Práctica a partir de { $match }
    { $when }. Lo que queda por robar o tirar es lo mismo que entonces{ $seats ->
        [one] {""}
       *[other] , y el ordenador juega por los demás
    }. No cuenta para nada, así que usa **Pista** cuanto quieras. `/retirarse` la termina.
practice-begun = Tu partida de práctica te espera en tus mensajes directos: { $link }
practice-limit = Tienes { $limit } partidas de práctica en marcha, que es el límite. Termina una en tus mensajes directos, o déjala allí con `/retirarse`.
practice-dms-closed = Las partidas de práctica se juegan por mensaje directo, y no puedo escribirte. Permite los mensajes directos en los ajustes de privacidad de este servidor y pulsa otra vez.

## When the computer fails

post-by-chance = ⚠️ El ordenador no ha podido pensar, así que esta jugada se eligió al azar: { $played }
hint-failed = El ordenador no ha podido pensar una pista, así que no cuenta como usada. Prueba de nuevo en un momento.
