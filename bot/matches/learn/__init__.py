"""Learning a game: progress through its lessons, and reviews of finished matches."""
