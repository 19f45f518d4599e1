"""Shapes and missions, and who meets them."""

from collections.abc import Callable, Sequence
from itertools import combinations

from bot.games.malasavia.forest import Tree
from bot.games.malasavia.sheet import Claim, Mission
from bot.games.malasavia.state import State


def due(state: State) -> tuple[Claim, ...]:
    """The shapes and missions that the mover meets and that nobody has claimed."""
    grown = [tree for tree in state.trees if not tree.bare]
    sheet, claimed = state.sheet, state.claimed
    forms = {tree.form for tree in grown}
    shapes = [each for each in sheet.shapes if each.branches in forms or each.mirrored in forms]
    missions = [m for m in sheet.missions if m not in claimed and _MISSIONS[m](state, grown)]
    return (*[shape for shape in shapes if shape not in claimed], *missions)


def _floor(state: State, _grown: Sequence[Tree]) -> bool:
    return sum(tree.seed.row == 0 for tree in state.trees) >= 2


def _edges(state: State, _grown: Sequence[Tree]) -> bool:
    return {0, state.sheet.columns - 1} <= {tree.seed.column for tree in state.trees}


def _three_trees(_state: State, grown: Sequence[Tree]) -> bool:
    return len(grown) >= 3


def _tall_pair(_state: State, grown: Sequence[Tree]) -> bool:
    return sum(len({cell.row for cell in tree.branches}) >= 3 for tree in grown) >= 2


def _neighbours(_state: State, grown: Sequence[Tree]) -> bool:
    return any(abs(a.seed.column - b.seed.column) == 1 for a, b in combinations(grown, 2))


def _touching(_state: State, grown: Sequence[Tree]) -> bool:
    return any(not a.connected.isdisjoint(b.branches) for a, b in combinations(grown, 2))


def _wide(_state: State, grown: Sequence[Tree]) -> bool:
    return any(len({cell.column for cell in tree.branches}) >= 5 for tree in grown)


def _ceiling(state: State, grown: Sequence[Tree]) -> bool:
    return any(cell.row == state.sheet.rows - 1 for tree in grown for cell in tree.branches)


def _twelve(_state: State, grown: Sequence[Tree]) -> bool:
    return sum(len(tree.branches) for tree in grown) >= 12


def _gambler(state: State, _grown: Sequence[Tree]) -> bool:
    boxes = (state.sheet.box(box) for box, seat in state.taken.items() if seat == state.mover)
    return any(box.random for box in boxes)


# Each is given the state and those of the mover's trees that are not bare.
_MISSIONS: dict[Mission, Callable[[State, Sequence[Tree]], bool]] = {
    Mission.FLOOR: _floor,
    Mission.EDGES: _edges,
    Mission.THREE_TREES: _three_trees,
    Mission.TALL_PAIR: _tall_pair,
    Mission.NEIGHBOURS: _neighbours,
    Mission.TOUCHING: _touching,
    Mission.WIDE: _wide,
    Mission.CEILING: _ceiling,
    Mission.TWELVE: _twelve,
    Mission.GAMBLER: _gambler,
}
