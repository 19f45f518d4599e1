"""Malasavia in pictures."""
