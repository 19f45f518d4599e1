"""The three levels of play."""

from dataclasses import replace
from random import Random

from bot.core.game import Level
from bot.games.hutan import rules
from bot.games.hutan.notation import Move
from bot.games.hutan.scoring import score
from bot.games.hutan.state import State

_NOISE = {Level.EASY: 3.0, Level.NORMAL: 1.0, Level.HARD: 0.1}


def choose(view: State, level: Level, seed: int) -> str:
    """A legal move for the mover. The same view, level and seed give the same move."""
    rng = Random(seed)

    def worth(move: Move) -> float:
        forest = rules.play(view, move).forests[view.mover]
        points = score(forest, view.ecosystems, family=view.family).total
        return points + rng.gauss(0, _NOISE[level])

    moves = [Move(s, flowers) for s in rules.slots(view) for flowers in rules.plantings(view, s)]
    move = max(moves, key=worth)
    planted = view.forest.planted(move.flowers)
    for cell in rules.habitat_cells(planted, move.flowers):
        if view.supply[planted.plots[cell].colour]:
            return str(replace(move, animal=cell))
    return str(move)
