"""Arboleda: Hutan and Malasavia in Discord, a turn at a time."""
