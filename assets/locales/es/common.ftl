list = { $first } y { $last }
verbatim = { $text }
seat = Jugador { $number }
