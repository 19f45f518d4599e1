"""All chance is settled at the start, and a setup that comes back is not trusted."""

from bot.core.errors import UnusableRecord
from tests.games.tiny.state import NUMBERS, State


class Dealer:
    def check(self, options):
        """Any declared option will do."""

    def deal(self, options, seats, rng):
        return {"bonuses": [options.get("bonus") or rng.choice(NUMBERS), rng.choice(NUMBERS)]}

    def start(self, setup, seats):
        match setup:
            case {"bonuses": [first, second]} if first in NUMBERS and second in (*NUMBERS, None):
                return State((first, second), ((),) * seats)
        raise UnusableRecord("setup: there must be two bonuses")

    def setup_of(self, state):
        return {"bonuses": list(state.bonuses)}
