"""Leagues: their command, their messages and their buttons."""
