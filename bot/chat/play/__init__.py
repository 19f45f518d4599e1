"""Taking a turn, and the players' other dealings with a match under way."""
