chart-title = Los puntos, turno a turno
chart-turn = Turno
