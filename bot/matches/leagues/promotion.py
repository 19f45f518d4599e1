"""Who goes up and down between divisions, and so the order in which a season is seeded."""

from collections.abc import Sequence
from itertools import pairwise

from bot.matches.leagues.standings import Line
from bot.model.leagues import Entrant

# Two change places between divisions of at least this size, and one between smaller ones.
_LARGE = 6


def ladder(divisions: Sequence[Sequence[Line]]) -> list[list[Entrant]]:
    """The divisions after promotion and relegation. Leavers are at the foot of their own."""
    rungs = [sorted((line.entrant for line in lines), key=lambda e: e.gone) for lines in divisions]
    for upper, lower in pairwise(rungs):
        count = 2 if len(lower) >= _LARGE else 1
        upper[-count:], lower[:count] = lower[:count], upper[-count:]
    return rungs


def moves(divisions: Sequence[Sequence[Line]]) -> dict[int, int]:
    """By entrant's number: 1 for going up, -1 for going down, and 0 for staying."""
    return {
        entrant.number: entrant.division - division
        for division, entrants in enumerate(ladder(divisions))
        for entrant in entrants
    }
