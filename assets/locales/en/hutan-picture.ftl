hutan-picture-round = Round { $round } of { $rounds }
hutan-picture-over = Game over
hutan-picture-winner = Winner
hutan-picture-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
hutan-picture-target = Target: { $points }
hutan-picture-pending = To plant
hutan-picture-sheet = Points
hutan-picture-total = Total
