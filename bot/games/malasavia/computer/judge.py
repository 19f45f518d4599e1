"""How good a position looks at a glance, and a turn's candidates in that order."""

from typing import NamedTuple

from bot.games.malasavia.computer.instinct import Instinct, Play
from bot.games.malasavia.computer.table import Table

# In points: a branch and a seed in hand, a column that could be won, and a sunny cell in reach.
_BRANCH = 0.5
_SEED = 0.9
_COLUMN = 0.25
_CELL = 0.08
# What a die that is about to be rolled is expected to bring.
_ROLL = 0.7
# The tries range from greedy to nearly random, so that slow plans and shapes turn up too.
_WHIMS = (0.6, 1.5, 4.0)


class Candidate(NamedTuple):
    lead: float
    play: Play
    table: Table


def lead(table: Table, seat: int) -> float:
    """By how many points a seat seems to be ahead of its rivals' mean."""
    worths = [_worth(table, each) for each in range(len(table.points))]
    own = worths[seat] + (_ROLL if table.rolling else 0)
    return own - (sum(worths) - worths[seat]) / (len(worths) - 1)


def candidates(table: Table, instinct: Instinct, tries: int) -> list[Candidate]:
    """The different legal moves that so many tries turn up, the most promising first."""
    found: dict[object, Candidate] = {}
    for attempt in range(tries):
        after = table.copy()
        play = instinct.play(after, _WHIMS[attempt % len(_WHIMS)])
        instinct.steps += 20
        if play is None:
            continue
        box = None if play.trade is None else table.ground.sheet.box(play.trade)
        result = (play.sow, box, frozenset(play.extend), frozenset(play.grow))
        if result not in found:
            found[result] = Candidate(lead(after, table.mover), play, after)
    return sorted(found.values(), key=lambda candidate: -candidate.lead)


def _worth(table: Table, seat: int) -> float:
    ground = table.ground
    branches = sum(table.groups[seat])
    worth = table.points[seat] + _SEED * table.seeds[seat] + _BRANCH * branches
    if sunny := table.reach(seat) & table.sky:
        tops = ~table.sky & (table.sky | ~ground.forest) >> 1
        held = tops & sum([table.crowns[tree] for tree in table.trees[seat]])
        columns = (ground.columns(sunny) & ~ground.columns(held)).bit_count()
        means = min(1, (branches + table.seeds[seat]) / 6)
        worth += means * (_COLUMN * columns + _CELL * sunny.bit_count())
    return worth
