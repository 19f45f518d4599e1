"""How long a season lasts."""

from random import Random

from bot.core.game import AnyGame
from bot.core.position import Position
from bot.core.steps import any_move
from bot.matches.durations import DAY, HOUR
from bot.model.leagues import League

MOST_DAYS = 180
_LEAST_USUAL_DAYS = 7
# A turn is taken to last a quarter of the time allowed for it, and no less than this.
_QUICK_TURN = 6 * HOUR

_turns: dict[tuple[str, int], int] = {}


def days(game: AnyGame, league: League) -> int:
    """What the organiser chose, or else what fits the number of turns."""
    if league.days is not None:
        return league.days
    seconds = turns(game, league.seats) * max(league.pace // 4, _QUICK_TURN)
    return min(max(-(-seconds // DAY), _LEAST_USUAL_DAYS), MOST_DAYS)


def turns(game: AnyGame, seats: int) -> int:
    """Counted once, in a match of random moves, so that a game need not declare it."""
    if (game.name, seats) not in _turns:
        rng, count = Random(0), 0
        position = Position.start(game, game.dealer.deal({}, seats, rng), seats)
        while position.to_move is not None:
            position = position.after(any_move(game.composer, position.view, rng))
            count += not position.verdict.turn_open
        _turns[game.name, seats] = count
    return _turns[game.name, seats]
