"""How a match begins: limits, lobbies and the daily deal."""
