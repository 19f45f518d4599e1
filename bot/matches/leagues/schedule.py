"""Who sits with whom in a season, and how long it lasts. Players are numbered from 0."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from random import Random

from bot.core.game import AnyGame
from bot.core.position import Position
from bot.core.steps import any_move
from bot.matches.durations import DAY, HOUR
from bot.model.leagues import League

SEATS = range(2, 5)
# A round robin of 8 is seven matches each. At larger tables everyone has one match for each
# seat, and 13 is the most who can all meet at tables of four.
_LARGEST_DIVISION = {2: 8, 3: 13, 4: 13}


def division_sizes(players: int, seats: int) -> list[int]:
    """As few divisions as will do, and as equal as can be, with the larger ones at the top."""
    count = -(-players // _LARGEST_DIVISION[seats])
    return [players // count + (number < players % count) for number in range(count)]


def matches_each(players: int, seats: int) -> int:
    """Count each player's matches in a division of so many."""
    return players - 1 if seats == 2 else seats


def table_count(players: int, seats: int) -> int:
    """Count the tables of a whole league of so many."""
    return sum(size * matches_each(size, seats) // seats for size in division_sizes(players, seats))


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
# A turn is taken to last a quarter of the time allowed for it, and no less than this.
_QUICK_TURN = 6 * HOUR

_turns: dict[tuple[str, int], int] = {}


def days(game: AnyGame, league: League) -> int:
    """Give a season's length: what the organiser chose, or else what fits the number of turns."""
    if league.days is not None:
        return league.days
    seconds = turns(game, league.seats) * max(league.pace // 4, _QUICK_TURN)
    return min(max(-(-seconds // DAY), _LEAST_USUAL_DAYS), MOST_DAYS)


def turns(game: AnyGame, seats: int) -> int:
    """Count the turns of one match of random moves, so that a game need not declare them."""
    if (game.name, seats) not in _turns:
        rng, count = Random(0), 0
        position = Position.start(game, game.dealer.deal({}, seats, rng), seats)
        while position.to_move is not None:
            position = position.after(any_move(game.composer, position.view, rng))
            count += not position.verdict.turn_open
        _turns[game.name, seats] = count
    return _turns[game.name, seats]
