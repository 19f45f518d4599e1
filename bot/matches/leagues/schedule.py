"""Who sits with whom in a season, and how long it lasts. Players are numbered from 0."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations
from math import ceil
from random import Random

from bot.core.game import AnyGame
from bot.matches.durations import DAY, HOUR
from bot.matches.start.length import turns
from bot.model.leagues import League

SEATS = range(2, 5)
# A round robin of 8 is seven matches each. At larger tables everyone has one match for each
# seat, and 13 is the most who can all meet at tables of four.
_LARGEST_DIVISION = {2: 8, 3: 13, 4: 13}


def division_sizes(players: int, seats: int, owed: Sequence[int] = ()) -> list[int]:
    """Divide a league into as few and as equal divisions as will do, the larger ones at the top.

    `owed` has the division that each returning player has earned, and none is placed below theirs.
    Too few to fill a table join the division above.
    """
    sizes: list[int] = []
    while left := players - sum(sizes):
        even = ceil(left / ceil(left / _LARGEST_DIVISION[seats]))
        size = max(even, sum(division <= len(sizes) for division in owed) - sum(sizes))
        sizes.append(size if left - size >= seats else left)
    return sizes


def matches_each(players: int, seats: int) -> int:
    """Count each player's matches in a division of so many."""
    return players - 1 if seats == 2 else seats


def table_count(sizes: Sequence[int], seats: int) -> int:
    """Count the tables of a league whose divisions have these sizes."""
    return sum(size * matches_each(size, seats) // seats for size in sizes)


def tables(players: int, seats: int, rng: Random) -> list[tuple[int, ...]]:
    """A division's tables, each in the order of its seats.

    The pattern is filled by lot, so that the same person does not sit before you every season.
    """
    drawn = rng.sample(range(players), players)
    if seats == 2:
        pattern = _round_robin(players)
    else:
        offsets = rng.sample(_offsets(players, seats), seats)
        pattern = [tuple((t + offset) % players for offset in offsets) for t in range(players)]
    return [tuple(drawn[player] for player in table) for table in pattern]


def _round_robin(players: int) -> list[tuple[int, ...]]:
    """Round a circle, each moves first against the half that follows them."""
    return [
        (a, b) if 2 * (b - a) <= players else (b, a) for a, b in combinations(range(players), 2)
    ]


@cache
def _offsets(players: int, seats: int) -> tuple[int, ...]:
    """Table t seats the players t + offset, round a circle, so everyone has each seat once.

    Two players then meet once for each pair of offsets that lie as far apart as they do.
    """

    def unevenness(offsets: tuple[int, ...]) -> int:
        meetings = Counter((a - b) % players for a, b in permutations(offsets, 2))
        return sum(count * count for count in meetings.values())

    return min(combinations(range(players), seats), key=unevenness)


MOST_DAYS = 180
_LEAST_USUAL_DAYS = 7
# The longest that someone who looks twice a day leaves a turn: a night and a working day.
_TWICE_A_DAY = 16 * HOUR


def days(game: AnyGame, league: League) -> int:
    """Give a season's length: what the organiser chose, or else what fits the number of turns."""
    if league.days is not None:
        return league.days
    in_all = turns(game, league.options, league.seats) * league.seats
    seconds = in_all * max(league.pace // 4, _TWICE_A_DAY)
    return min(max(ceil(seconds / DAY), _LEAST_USUAL_DAYS), MOST_DAYS)


def bank(game: AnyGame, league: League) -> int:
    """Give each seat's share of the season, in seconds."""
    return days(game, league) * DAY // league.seats


def look_every(game: AnyGame, league: League) -> int:
    """Say how many seconds a turn can safely take, even in a match that is a third longer."""
    each = turns(game, league.options, league.seats)
    return min(bank(game, league) * 3 // (4 * each), league.pace)
