## Typed moves that are turned down

hutan-illegal-two-cards = A move takes one card or the pangolin, and that names both “{ $first }” and “{ $second }”. A move looks like `2 b3 b4`.
malasavia-illegal-two-seeds = A move spends one seed at most: sow one cell, or trade for one box.
malasavia-illegal-ambiguous = That could be two different moves, { $moves }. Type the one that you mean, with spaces between its cells.
