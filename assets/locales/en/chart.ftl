chart-title = Scores, turn by turn
chart-turn = Turn
