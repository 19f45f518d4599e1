"""Malasavia's computer player. It sees only a view, and imports neither Pillow nor discord."""
