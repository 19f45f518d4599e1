"""The printed sheet: the forest, the species, the boxes, and what can be claimed."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TypeAlias

from bot.core.cells import Cell

# A cell's place relative to a seed.
Offset: TypeAlias = Cell
TRUNK: Offset = Cell(0, 1)
DIE = range(1, 7)


class Kind(StrEnum):
    GROUP = "group"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    RANDOM_GROUP = "random group"
    RANDOM_SIZE = "random size"


ARROWS = {Kind.UP: (0, 1), Kind.DOWN: (0, -1), Kind.LEFT: (-1, 0), Kind.RIGHT: (1, 0)}
# The name of the table on which each kind of random box is rolled.
TABLES = {Kind.RANDOM_GROUP: "group", Kind.RANDOM_SIZE: "size"}


@dataclass(frozen=True)
class Improvement:
    """What a box, or an entry of a table, gives."""

    kind: Kind
    # The branches of the group, or the number of arrows; 0 for a random box.
    amount: int = 0

    @property
    def random(self) -> bool:
        return self.kind in TABLES

    @property
    def needs_slot(self) -> bool:
        return self.kind in (Kind.GROUP, Kind.RANDOM_GROUP)

    def __str__(self) -> str:
        return self.kind.value if self.random else f"{self.kind} {self.amount}"


class Mission(StrEnum):
    FLOOR = "floor"
    EDGES = "edges"
    THREE_TREES = "three-trees"
    TALL_PAIR = "tall-pair"
    NEIGHBOURS = "neighbours"
    TOUCHING = "touching"
    WIDE = "wide"
    CEILING = "ceiling"
    TWELVE = "twelve"
    GAMBLER = "gambler"


@dataclass(frozen=True)
class Shape:
    # In lower case. On a custom sheet it is a user's text.
    name: str
    branches: frozenset[Offset]

    @cached_property
    def mirrored(self) -> frozenset[Offset]:
        return frozenset(Cell(-column, row) for column, row in self.branches)


Claim: TypeAlias = Shape | Mission


@dataclass(frozen=True)
class Species:
    """The picture on which outlines are drawn. A move's `extend` names its cells."""

    columns: int
    rows: int
    seed: Cell
    # The outline that every player starts with, and the limit, which includes it.
    outline: frozenset[Offset]
    limit: frozenset[Offset]

    def offset_of(self, cell: Cell) -> Offset:
        return cell.shifted(-self.seed.column, -self.seed.row)

    def cell_at(self, offset: Offset) -> Cell:
        return self.seed.shifted(*offset)


@dataclass(frozen=True)
class Sheet:
    columns: int
    rows: int
    sowable: frozenset[Cell]
    species: Species
    seeds: int
    groups: tuple[int, ...]
    group_slots: int
    # Box 1 comes first.
    boxes: tuple[Improvement, ...]
    # For each kind of random box, the results of a die of 1 to 6.
    tables: Mapping[Kind, tuple[Improvement, ...]]
    shapes: tuple[Shape, ...]
    missions: tuple[Mission, ...]

    @property
    def claims(self) -> tuple[Claim, ...]:
        return (*self.shapes, *self.missions)

    def box(self, number: int) -> Improvement:
        return self.boxes[number - 1]

    def in_forest(self, cell: Cell) -> bool:
        return 0 <= cell.column < self.columns and 0 <= cell.row < self.rows
