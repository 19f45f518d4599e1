"""Typed moves."""

from bot.core.typed import Reading
from tests.games.tiny.rules import Rules
from tests.games.tiny.state import ROUNDS


class Typist:
    def read(self, state, typed):
        Rules().apply(state, typed.strip())
        return Reading(typed.strip())

    def suggest(self, state, typed, language):
        numbers = state.open_numbers if state.round < ROUNDS else []
        return [number for number in numbers if number.startswith(typed.strip())]
