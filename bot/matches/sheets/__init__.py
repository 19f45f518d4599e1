"""Sheets that people bring: their drafts, and those that a server has saved."""
