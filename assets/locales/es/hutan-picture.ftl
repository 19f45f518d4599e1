hutan-picture-round = Ronda { $round } de { $rounds }
hutan-picture-over = Fin de la partida
hutan-picture-winner = Gana
hutan-picture-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }
hutan-picture-target = Objetivo: { $points }
hutan-picture-pending = Por plantar
hutan-picture-sheet = Puntos
hutan-picture-total = Total
