"""Whether there is room for so many more branches.

Counting free cells will not do: a cell that one tree takes can cut another off.
"""

from bot.core.cells import Cell
from bot.games.malasavia.actions import buds, grow
from bot.games.malasavia.state import State


def has_room(state: State, branches: int) -> bool:
    """Whether the mover could place this many branches, one after another."""
    return _has_room(state, branches, frozenset())


def _has_room(state: State, branches: int, barred: frozenset[tuple[Cell, Cell]]) -> bool:
    """Search for room, skipping the `barred` pairs of a cell and a seed, which have failed.

    The search goes on only while there are fewer buds than branches, so it stays narrow.
    """
    if branches <= 0:
        return True
    open_buds = [
        (cell, tree)
        for cell, trees in buds(state).items()
        for tree in trees
        if (cell, tree.seed) not in barred
    ]
    if len({cell for cell, _ in open_buds}) >= branches:
        return True
    for cell, tree in open_buds:
        if _has_room(grow(state, tree, cell), branches - 1, barred):
            return True
        barred |= {(cell, tree.seed)}
    return False
