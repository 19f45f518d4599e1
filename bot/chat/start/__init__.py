"""From wanting a game to its first turn: `/new`, lobbies, the daily deal and `/games`."""
