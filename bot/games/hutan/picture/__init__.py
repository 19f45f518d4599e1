"""Hutan in pictures. `painter` has the four that the game offers; the rest are their parts."""

from bot.games.hutan.picture.painter import board, panel, score, table

__all__ = ["board", "panel", "score", "table"]
