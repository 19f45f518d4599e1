button-nudge = Dar un toque
nudged = Se lo he recordado.
nudged-later = Se lo recordaré cuando terminen sus horas de silencio o su ausencia.
nudged-already = Ya ha recibido un toque en las últimas 24 horas, y el límite es uno al día.
nobody-to-nudge = Esta partida no está esperando la jugada de nadie.
