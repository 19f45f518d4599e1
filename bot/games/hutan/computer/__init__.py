"""Hutan's computer player."""

from bot.games.hutan.computer.player import choose as choose
