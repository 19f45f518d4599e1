"""How long a lobby's match is likely to take."""

from random import Random
from typing import NamedTuple

from bot.core.game import AnyGame
from bot.core.options import Options
from bot.core.position import Position
from bot.matches import kinds
from bot.matches.durations import DAY
from bot.matches.sheets import choosing
from bot.matches.table import Table

# Hutan's box gives 30 to 45 minutes, and four players have 72 turns.
_SECONDS_A_TURN = 35
# A turn waits for this share of the time between its player's looks, if they look once in each
# such stretch, at a random moment.
_WAIT = 7 / 12


class Length(NamedTuple):
    seconds: int
    seats: int
    # How often everyone is taken to look. It is 0 for a match in one sitting.
    looks_a_day: int


def likely(table: Table) -> Length:
    """Estimate it for a full table or, if its host chose no size, for those who are expected."""
    match, game = table.match, table.game
    least = min(game.seats) if kinds.in_dm(match) else max(min(game.seats), 2)
    seats = match.size or max(len(table.seats) + len(match.invited), min(least, max(game.seats)))
    people = seats - sum(seat.user_id is None for seat in table.seats)
    turns_of_people = people * turns(game, choosing.options(table, seats), seats)
    if table.plays_live or people == 1:
        return Length(turns_of_people * _SECONDS_A_TURN, seats, 0)
    between = min(match.pace or DAY, DAY)
    return Length(round(turns_of_people * between * _WAIT), seats, DAY // between)


def turns(game: AnyGame, options: Options, seats: int) -> int:
    """Count the turns that each seat has in a match with these options."""
    return game.rules.turns(
        Position.start(game, game.dealer.deal(options, seats, Random(0)), seats).state
    )
