"""Sprites, text, palette and encoding. Knows no game."""
