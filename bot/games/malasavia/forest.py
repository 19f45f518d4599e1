"""The shared forest: its trees, and the light that falls on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from bot.core.cells import Cell
from bot.games.malasavia.sheet import TRUNK, Offset


@dataclass(frozen=True)
class Tree:
    seat: int
    seed: Cell
    # In the order of their growth, so the trunk comes first.
    branches: tuple[Cell, ...] = ()

    @property
    def bare(self) -> bool:
        return not self.branches

    @cached_property
    def connected(self) -> frozenset[Cell]:
        """The cells, free or not, where a further branch would be connected to this tree."""
        if self.bare:
            return frozenset({self.seed.shifted(*TRUNK)})
        return frozenset(chain.from_iterable(map(Cell.sides, self.branches)))

    @cached_property
    def form(self) -> frozenset[tuple[int, int]]:
        """Its branches' offsets from the seed, as plain pairs since those are quicker to make."""
        column, row = self.seed
        return frozenset([(x - column, y - row) for x, y in self.branches])

    def offset_of(self, cell: Cell) -> Offset:
        return Cell(cell.column - self.seed.column, cell.row - self.seed.row)


@dataclass(frozen=True)
class Forest:
    # In the order of their sowing.
    trees: tuple[Tree, ...] = ()

    @cached_property
    def tree_at(self) -> Mapping[Cell, Tree]:
        """The tree of each cell that holds a seed or a branch."""
        return {cell: tree for tree in self.trees for cell in (tree.seed, *tree.branches)}

    @cached_property
    def lit(self) -> Mapping[int, Cell]:
        """The highest branch of each column that has any."""
        return {cell.column: cell for cell in sorted(c for t in self.trees for c in t.branches)}

    def trees_of(self, seat: int) -> list[Tree]:
        return [tree for tree in self.trees if tree.seat == seat]

    def lit_by(self, column: int) -> int | None:
        """The seat that has a column's light."""
        return self.tree_at[self.lit[column]].seat if column in self.lit else None

    def is_shaded(self, tree: Tree) -> bool:
        return not tree.bare and all(self.lit[cell.column] != cell for cell in tree.branches)

    def sown(self, seat: int, cell: Cell) -> "Forest":
        return Forest((*self.trees, Tree(seat, cell)))

    def grown(self, tree: Tree, cell: Cell) -> "Forest":
        larger = Tree(tree.seat, tree.seed, (*tree.branches, cell))
        return Forest(tuple(larger if each.seed == tree.seed else each for each in self.trees))


@dataclass(frozen=True)
class LightChange:
    # The columns whose light has passed to the grower, and those of them that a rival had.
    won: tuple[int, ...]
    stolen: tuple[int, ...]
    # The trees, whoever's, that have lost their last light or grown without any.
    shaded: tuple[Tree, ...]


def light_change(before: Forest, after: Forest) -> LightChange:
    won = tuple(column for column in after.lit if after.lit_by(column) != before.lit_by(column))
    was_shaded = {tree.seed for tree in before.trees if before.is_shaded(tree)}
    return LightChange(
        won=won,
        stolen=tuple(column for column in won if column in before.lit),
        shaded=tuple(t for t in after.trees if after.is_shaded(t) and t.seed not in was_shaded),
    )
