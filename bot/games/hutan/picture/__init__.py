"""Hutan in pictures."""
