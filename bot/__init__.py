"""Arboleda: Hutan and Malasavia in Discord, a turn at a time."""

from bot import _moved

_moved.install()
