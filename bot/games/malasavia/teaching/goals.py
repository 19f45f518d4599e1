"""The shapes and missions that are still to be won, in pages, with a seat's progress."""

from collections import Counter
from functools import partial
from itertools import combinations
from math import ceil
from typing import NamedTuple

from bot.core.phrases import Phrase
from bot.core.teaching import GoalsPage
from bot.games.malasavia.forest import Tree
from bot.games.malasavia.sheet import Claim, Mission, Offset, Shape
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import claim_name, lines, mission_goal

# As many cards as can be read in one picture on a phone.
_PAGE = 6


class Count(NamedTuple):
    have: int
    need: int


class Attempt(NamedTuple):
    """A seat's best way to a shape."""

    # None if none of its trees can still take the shape.
    tree: Tree | None
    # The shape or its mirror image, and the part of that which the tree has.
    form: frozenset[Offset]
    grown: frozenset[Offset]
    needs_arrows: bool

    @property
    def progress(self) -> Count:
        return Count(len(self.grown), len(self.form))


def pages(state: State, seat: int) -> list[list[Claim]]:
    """The open missions and the open shapes, nearest first. With none, there is one empty page."""
    by_kind: dict[type, list[Claim]] = {}
    for claim in [] if state.over else sorted(state.unclaimed, key=partial(_distance, state, seat)):
        by_kind.setdefault(type(claim), []).append(claim)
    found = []
    for claims in by_kind.values():
        each = ceil(len(claims) / ceil(len(claims) / _PAGE))
        found += [claims[first : first + each] for first in range(0, len(claims), each)]
    return found or [[]]


def goals(state: State, seat: int) -> list[GoalsPage]:
    found, numbers = [], Counter[str]()
    for claims in pages(state, seat):
        if not claims:
            nothing = Phrase("malasavia-goals-over" if state.over else "malasavia-goals-none")
            return [GoalsPage(Phrase("button-goals"), nothing)]
        kind = "missions" if isinstance(claims[0], Mission) else "shapes"
        numbers[kind] += 1
        text = lines([Phrase(f"malasavia-goals-{kind}"), *(_line(state, seat, c) for c in claims)])
        found.append(GoalsPage(Phrase(f"malasavia-page-{kind}", number=numbers[kind]), text))
    return found


def _distance(state: State, seat: int, claim: Claim) -> tuple[float, bool]:
    """The share of a goal that a seat lacks. A mission goes before a shape that is as near."""
    if isinstance(claim, Mission):
        have, need = towards_mission(state, seat, claim)
    else:
        have, need = towards_shape(state, seat, claim).progress
    return 1 - have / need, isinstance(claim, Shape)


def _line(state: State, seat: int, claim: Claim) -> Phrase:
    name = claim_name(claim)
    if isinstance(claim, Mission):
        have, need = towards_mission(state, seat, claim)
        kind = "once" if need == 1 else "height" if claim is Mission.CEILING else "count"
        goal = mission_goal(claim)
        return Phrase(
            "malasavia-goal-mission", name=name, goal=goal, kind=kind, have=have, need=need
        )
    attempt = towards_shape(state, seat, claim)
    return Phrase(
        "malasavia-goal-shape",
        name=name,
        seed=attempt.tree.seed.name if attempt.tree else "none",
        have=attempt.progress.have,
        need=attempt.progress.need,
        arrows="needed" if attempt.needs_arrows else "none",
    )


def towards_mission(state: State, seat: int, mission: Mission) -> Count:
    sheet, trees = state.sheet, state.forest.trees_of(seat)
    grown = [tree for tree in trees if not tree.bare]
    pairs, branches = list(combinations(grown, 2)), [c for t in grown for c in t.branches]
    edges = {0, sheet.columns - 1}
    taken = (sheet.box(box) for box, taker in state.taken.items() if taker == seat)
    have, need = {
        Mission.FLOOR: (sum(tree.seed.row == 0 for tree in trees), 2),
        Mission.EDGES: (len(edges & {tree.seed.column for tree in trees}), len(edges)),
        Mission.THREE_TREES: (len(grown), 3),
        Mission.TALL_PAIR: (sum(len({c.row for c in t.branches}) >= 3 for t in grown), 2),
        Mission.NEIGHBOURS: (sum(abs(a.seed.column - b.seed.column) == 1 for a, b in pairs), 1),
        Mission.TOUCHING: (sum(not a.connected.isdisjoint(b.branches) for a, b in pairs), 1),
        Mission.WIDE: (max((len({c.column for c in t.branches}) for t in grown), default=0), 5),
        Mission.CEILING: (max((cell.row + 1 for cell in branches), default=0), sheet.rows),
        Mission.TWELVE: (len(branches), 12),
        Mission.GAMBLER: (sum(box.random for box in taken), 1),
    }[mission]
    return Count(min(have, need), need)


def towards_shape(state: State, seat: int, shape: Shape) -> Attempt:
    outline, limit = state.players[seat].outline, state.sheet.species.limit
    forms = [form for form in (shape.branches, shape.mirrored) if form <= limit]
    attempts = [
        Attempt(tree, form, frozenset(map(tree.offset_of, tree.branches)), not form <= outline)
        for tree in state.forest.trees_of(seat)
        for form in forms
        if _can_become(state, tree, form)
    ]
    fresh = Attempt(None, shape.branches, frozenset(), not any(form <= outline for form in forms))
    return max(attempts, key=lambda each: (len(each.grown), not each.needs_arrows), default=fresh)


def _can_become(state: State, tree: Tree, form: frozenset[Offset]) -> bool:
    cells = {tree.seed.shifted(*offset) for offset in form}
    return cells.issuperset(tree.branches) and all(
        state.sheet.in_forest(cell) and cell not in state.forest.tree_at
        for cell in cells.difference(tree.branches)
    )
