"""The three levels of play."""

from random import Random

from bot.core.game import Level
from bot.games.malasavia.computer.instinct import Instinct
from bot.games.malasavia.computer.judge import candidates
from bot.games.malasavia.computer.search import search
from bot.games.malasavia.computer.solver import quick_line
from bot.games.malasavia.computer.table import Table
from bot.games.malasavia.half_move import HalfMove
from bot.games.malasavia.notation import Move
from bot.games.malasavia.state import State

_EASY_TRIES = 4
_STEPS = {Level.NORMAL: 40_000, Level.HARD: 500_000}


def choose(view: State, level: Level, seed: int, effort: float = 1) -> str:
    """A legal move for the mover. The same arguments give the same move.

    `effort` scales the length of the search.
    """
    if level == Level.HARD and (line := quick_line(view, effort)):
        return line[0]
    table, instinct = Table(view), Instinct(Random(seed))
    if level in _STEPS:
        play = search(table, instinct, int(effort * _STEPS[level]))
    else:
        play = next((found.play for found in candidates(table, instinct, _EASY_TRIES)), None)
    return str(_first_legal(view) if play is None else play.as_move(table.ground))


def _first_legal(view: State) -> Move:
    """For a forest so tight that every try ran out of room."""
    half = HalfMove(view)
    while not half.legal:
        half = next(iter(half.offers.values()))
    return half.move
