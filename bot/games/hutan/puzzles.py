"""Hutan's puzzles: the last turns of a solo match without ecosystems, with their cards shown."""

from msgspec.structs import replace

from bot.core.phrases import Phrase
from bot.core.solving import Solver
from bot.games.hutan.components import Area
from bot.games.hutan.computer import solver
from bot.games.hutan.forest import Forest, Growth
from bot.games.hutan.scoring import TREE_POINTS, area_points
from bot.games.hutan.state import State
from bot.games.hutan.wording import animal_name


def face_up(state: State) -> State:
    return replace(state, face_up=True)


def chance_lost(best: State, worse: State, seat: int) -> Phrase:
    """Names the area in which the best forest gains most over the other."""
    wanted, got = best.forests[seat], worse.forests[seat]
    area = max(best.layout.areas, key=lambda area: _points(wanted, area) - _points(got, area))
    cell = min(area.cells)
    if _count(wanted, area, Growth.ANIMAL) > _count(got, area, Growth.ANIMAL):
        animal = animal_name(wanted.plots[cell].colour)
        return Phrase("hutan-chance-animal", cell=cell.name, animal=animal)
    if wanted.is_complete(area) and not got.is_complete(area):
        return Phrase("hutan-chance-complete", cell=cell.name)
    if not wanted.colours_in(area):
        return Phrase("hutan-chance-untouched", cell=cell.name)
    more = _count(wanted, area, Growth.TREE) - _count(got, area, Growth.TREE)
    return Phrase("hutan-chance-trees", cell=cell.name, count=more)


def _points(forest: Forest, area: Area) -> int:
    trees, animals = _count(forest, area, Growth.TREE), _count(forest, area, Growth.ANIMAL)
    return area_points(forest, area, family=False) + TREE_POINTS * trees + area.footprint * animals


def _count(forest: Forest, area: Area, growth: Growth) -> int:
    return len(area.cells.intersection(forest.holding(growth)))


SOLVER: Solver[State] = Solver(solver.best_line, solver.moves, face_up, chance_lost, solver.STEPS)
