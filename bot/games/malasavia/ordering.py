"""Cells that were typed in any order, put into one in which they can be placed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.games.malasavia import actions
from bot.games.malasavia.notation import Branch
from bot.games.malasavia.state import State


def arrows_in_order(state: State, cells: Sequence[Cell]) -> tuple[tuple[Cell, ...], State]:
    """With the state after those that fit. Any others come last, for the rules to name."""
    placed, left = [], list(cells)
    # One arrow never takes away another's cell, so the first that fits will do.
    while fitting := [cell for cell in left if cell in actions.extension_cells(state)]:
        state = actions.extend(state, fitting[0])
        placed.append(fitting[0])
        left.remove(fitting[0])
    return (*placed, *left), state


def branches_in_order(
    state: State, branches: tuple[Branch, ...]
) -> tuple[tuple[Branch, ...], Branch | None]:
    """Order the branches, as typed if that works, and name one that another tree could take.

    If no order works, those that fit come first, so that the rules name one that does not.
    """
    if len(branches) not in state.player.groups or _fit_as_typed(state, branches):
        return branches, None
    longest: tuple[Branch, ...] = ()
    contested = None
    for placed in _placings(state, branches, (), set()):
        if len(placed) == len(longest) == len(branches):
            contested = next(branch for branch in longest if branch not in placed)
            break
        longest = max(longest, placed, key=len)
    left = list(branches)
    for cell, _ in longest:
        left.remove(next(branch for branch in left if branch.cell == cell))
    return (*_named_only_where_needed(state, longest), *left), contested


def _fit_as_typed(state: State, branches: Sequence[Branch]) -> bool:
    with suppress(IllegalMove):
        for branch in branches:
            state = actions.grow(state, actions.tree_for(state, branch), branch.cell)
        return True
    return False


def _placings(
    state: State,
    branches: Sequence[Branch],
    placed: tuple[Branch, ...],
    seen: set[frozenset[Branch]],
) -> Iterator[tuple[Branch, ...]]:
    """Each way to share some of the branches among the trees, in one order that works."""
    yield placed
    buds = actions.buds(state)
    for cell, seed in branches:
        for tree in buds.get(cell, ()):
            more = (*placed, Branch(cell, tree.seed))
            if seed in (None, tree.seed) and frozenset(more) not in seen:
                seen.add(frozenset(more))
                yield from _placings(actions.grow(state, tree, cell), branches, more, seen)


def _named_only_where_needed(state: State, branches: Sequence[Branch]) -> Iterator[Branch]:
    for branch in branches:
        yield branch if len(actions.buds(state)[branch.cell]) > 1 else Branch(branch.cell)
        state = actions.grow(state, actions.tree_for(state, branch), branch.cell)
