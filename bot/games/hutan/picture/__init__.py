"""Hutan in pictures. `painter` has the four that the game offers; the rest are their parts."""
