"""Points, stars and the winner."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.verdict import Verdict
from bot.games.hutan.components import SCENARIOS, Area
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.forest import Forest, Growth
from bot.games.hutan.state import State

TREE_POINTS = 2
STARS = (50, 60, 70, 80, 90)
STARS_WITH_ECOSYSTEMS = (80, 100, 120, 135, 150)


@dataclass(frozen=True)
class Score:
    trees: int
    animals: int
    complete: int
    failed: int
    ecosystems: dict[str, int]

    @property
    def total(self) -> int:
        return (
            self.trees + self.animals + self.complete + self.failed + sum(self.ecosystems.values())
        )


def area_points(forest: Forest, area: Area, *, family: bool) -> int:
    """An area's value if complete, its loss if only begun or mixed, and 0 if untouched."""
    if forest.plots.keys().isdisjoint(area.cells):
        return 0
    if forest.is_complete(area):
        return area.value
    return 0 if family else -area.value


def score(forest: Forest, ecosystems: Sequence[int] = (), *, family: bool = False) -> Score:
    areas = [area_points(forest, area, family=family) for area in forest.layout.areas]
    return Score(
        trees=TREE_POINTS * len(forest.holding(Growth.TREE)),
        animals=sum(forest.layout.area_at[c].footprint for c in forest.holding(Growth.ANIMAL)),
        complete=sum(points for points in areas if points > 0),
        failed=sum(points for points in areas if points < 0),
        ecosystems={str(card): ECOSYSTEMS[card](forest) for card in ecosystems},
    )


def scenario_of(state: State) -> str | None:
    """The letter of the scenario that has this layout and these ecosystems, if any."""
    for letter, scenario in SCENARIOS.items():
        if scenario.tiles == state.layout.tiles and {*scenario.ecosystems} == {*state.ecosystems}:
            return letter
    return None


def verdict(state: State) -> Verdict:
    scores = [score(forest, state.ecosystems, family=state.family) for forest in state.forests]
    scenario = None if state.family else scenario_of(state)
    places = _places(state, [each.total for each in scores]) if state.over else None
    return result(scores, scenario or _variant(state), places)


def result(scores: Sequence[Score], variant: str, places: tuple[int, ...] | None) -> Verdict:
    """The verdict on these scores, with a solo game's stars and target."""
    solo = len(scores) == 1
    return Verdict(
        scores=tuple(each.total for each in scores),
        breakdown=tuple(vars(each) for each in scores),
        places=places,
        variant=variant,
        stars=sum(scores[0].total >= step for step in star_steps(variant)) if solo else None,
        target=SCENARIOS[variant].target if solo and variant in SCENARIOS else None,
    )


def star_steps(variant: str | None) -> tuple[int, ...]:
    return STARS if variant in ("standard", "family") else STARS_WITH_ECOSYSTEMS


def _variant(state: State) -> str:
    if state.family:
        return "family-advanced" if state.ecosystems else "family"
    return "advanced" if state.ecosystems else "standard"


def _places(state: State, totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place. A tie goes to whoever would move first in a further round."""
    seats = range(state.seats)
    order = sorted(seats, key=lambda seat: (-totals[seat], (seat - state.leader) % state.seats))
    return tuple(order.index(seat) + 1 for seat in seats)
