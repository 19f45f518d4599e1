"""Matches, events, notices, leagues and people, as plain data."""
