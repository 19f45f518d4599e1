## arboleda review

cli-review-opinion = Esta es la opinión del ordenador. Una pérdida de hasta { $noise } es demasiado pequeña para estar seguro.
cli-review-decimal = { $whole },{ $tenths }
cli-review-no-moves = Aún no ha jugado.
cli-review-no-mistakes = Ningún error claro.
cli-review-mistake = La jugada { $number } pierde { $points } puntos.
cli-review-played = Se jugó:   { $move }
cli-review-better = Era mejor: { $move }
cli-review-turning-point = Momento clave: la jugada { $number }, de { $before } a { $after }.
cli-review-find = Mejor acierto: la jugada { $number }, { $points } puntos mejor que la del nivel { $level }.
cli-review-level = { $level ->
    [easy] fácil
   *[other] normal
  }
cli-review-mean = Pérdida media por jugada: { $points } (fácil { $easy }; normal { $normal }; difícil { $hard }).
