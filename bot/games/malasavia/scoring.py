"""Points and the winners."""

from dataclasses import dataclass

from bot.core.verdict import Verdict, shared_places
from bot.games.malasavia.sheet import Shape
from bot.games.malasavia.sheet_format import EARLIER_SHEETS, SHEETS, written
from bot.games.malasavia.state import State


@dataclass(frozen=True)
class Score:
    shapes: int
    missions: int
    light: int
    # Zero or negative.
    shaded: int

    @property
    def total(self) -> int:
        return self.shapes + self.missions + self.light + self.shaded


def score(state: State, seat: int) -> Score:
    forest = state.forest
    claims = [claim for claim, owner in state.claimed.items() if owner == seat]
    shapes = sum(isinstance(claim, Shape) for claim in claims)
    return Score(
        shapes=shapes,
        missions=len(claims) - shapes,
        light=sum(forest.lit_by(column) == seat for column in forest.lit),
        shaded=-sum(map(forest.is_shaded, forest.trees_of(seat))),
    )


def on_our_sheet(state: State) -> bool:
    ours = [sheets[state.seats] for sheets in (SHEETS, EARLIER_SHEETS) if state.seats in sheets]
    # Comparing them as data is slow, but there the order of the shapes makes no difference.
    return state.sheet in ours or written(state.sheet) in map(written, ours)


def verdict(state: State) -> Verdict:
    scores = [score(state, seat) for seat in range(state.seats)]
    totals = tuple(each.total for each in scores)
    return Verdict(
        scores=totals,
        breakdown=tuple(vars(each) for each in scores),
        places=shared_places(totals) if state.over else None,
        variant="standard" if on_our_sheet(state) else None,
        turn_open=state.turn_open,
    )
