## Typed moves that are turned down

hutan-illegal-two-cards = Una jugada toma una sola carta o el pangolín, y ahí aparecen «{ $first }» y «{ $second }». Una jugada se escribe así: `2 b3 b4`.
malasavia-illegal-two-seeds = Una jugada gasta una semilla como mucho: siembra en una celda o canjea una casilla.
malasavia-illegal-ambiguous = Eso encaja con dos jugadas distintas, { $moves }. Escribe la que quieras, con espacios entre sus celdas.
