"""The three levels of play."""

from random import Random

from bot.core.game import Level
from bot.games.hutan.computer.judge import Judges
from bot.games.hutan.computer.market import Choice, choices, offer_in, turns_after
from bot.games.hutan.computer.network import trained_network
from bot.games.hutan.computer.planner import Breadth
from bot.games.hutan.computer.search import Search
from bot.games.hutan.computer.solver import STEPS, best_line
from bot.games.hutan.state import State

# For the levels that do not look ahead: how many moves they notice, and by how many points they
# typically misjudge one.
_SIGHT = {
    Level.EASY: (Breadth(beam=3, plantings=3), 4.5),
    Level.NORMAL: (Breadth(beam=10, plantings=10), 0.8),
}


def choose(view: State, level: Level, seed: int) -> str:
    """A legal move for the mover. The same view, level and seed give the same move."""
    if level == Level.HARD and (line := best_line(view, STEPS)):
        return line[0]
    judges = Judges(view, trained_network())
    if level == Level.HARD:
        return str(Search(view, judges).best().move)
    return str(_at_sight(view, judges, *_SIGHT[level], Random(seed)).move)


def _at_sight(view: State, judges: Judges, breadth: Breadth, error: float, rng: Random) -> Choice:
    board = judges.ground.board_of(view, view.mover)
    # Only a planting's best ending stands, so that no slip of judgement turns an animal away.
    plantings: dict[object, Choice] = {}
    for choice in choices(judges[turns_after(view)], board, offer_in(view), breadth):
        plantings.setdefault((choice.slot, choice.plan.flowers), choice)
    return max(plantings.values(), key=lambda choice: rng.gauss(choice.plan.value, error))
