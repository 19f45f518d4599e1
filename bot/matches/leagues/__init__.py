"""Leagues: seasons whose tables all start at once, and which end by themselves."""
