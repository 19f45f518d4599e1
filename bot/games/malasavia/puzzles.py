"""Malasavia's puzzles: the last moves of a match of two, with no die left to roll."""

from collections.abc import Iterator

from bot.core.phrases import Phrase
from bot.core.solving import Solver
from bot.games.malasavia.computer import solver
from bot.games.malasavia.rules import view
from bot.games.malasavia.scoring import score
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import claim_name, column_names


def chance_lost(best: State, worse: State, seat: int) -> Phrase:
    """Names whichever of claims, shade and light makes most of the difference."""
    return max(_chances(best, worse, seat), key=lambda chance: chance[0])[1]


def _chances(best: State, worse: State, seat: int) -> Iterator[tuple[int, Phrase]]:
    """What the best ending does better, with the lead that it gains by things of that kind."""

    def worth(owner: int | None) -> int:
        return 0 if owner is None else 1 if owner == seat else -1

    wanted, got = best.claimed, worse.claimed
    claims = {each: worth(wanted.get(each)) - worth(got.get(each)) for each in best.sheet.claims}
    for claim in (claim for claim, gain in claims.items() if gain > 0):
        key = "malasavia-chance-claim" if wanted.get(claim) == seat else "malasavia-chance-deny"
        yield sum(claims.values()), Phrase(key, claim=claim_name(claim))
    for each in (seat, 1 - seat):
        gain = worth(each) * (score(best, each).shaded - score(worse, each).shaded)
        key = "malasavia-chance-unshaded" if each == seat else "malasavia-chance-shade"
        yield gain, Phrase(key, count=gain)
    light = [
        worth(best.forest.lit_by(column)) - worth(worse.forest.lit_by(column))
        for column in range(best.sheet.columns)
    ]
    columns = column_names(column for column, gain in enumerate(light) if gain > 0)
    yield sum(light), Phrase("malasavia-chance-light", columns=columns, count=len(columns))


# With no die left, a view hides nothing that matters.
SOLVER: Solver[State] = Solver(solver.best_line, solver.moves, view, chance_lost, solver.STEPS)
