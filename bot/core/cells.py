"""Cells of a square grid, named as on a chessboard: a1 is bottom left."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

_NAME = re.compile(r"([a-z])([1-9][0-9]?)")
_LONGEST_NAME = 3
# A replay asks for the same few cells thousands of times, and a cell is slow to make.
_CELLS_KEPT = 512


class Cell(NamedTuple):
    """A place on a grid, or an offset on it. Both numbers count from 0."""

    column: int
    row: int

    @classmethod
    def parse(cls, name: str) -> "Cell | None":
        """Read a lower-case name such as `b3`; None if it is not one."""
        return _named(name) if len(name) <= _LONGEST_NAME else None

    @property
    def name(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"

    def shifted(self, columns: int, rows: int) -> "Cell":
        return Cell(self.column + columns, self.row + rows)

    def sides(self) -> tuple["Cell", ...]:
        """The four cells that share a side with this one, on the grid or not."""
        return _sides(self)

    def corners(self) -> tuple["Cell", ...]:
        """The four cells diagonally next to this one, on the grid or not."""
        x, y = self
        return Cell(x - 1, y - 1), Cell(x - 1, y + 1), Cell(x + 1, y - 1), Cell(x + 1, y + 1)


@lru_cache(_CELLS_KEPT)
def _named(name: str) -> Cell | None:
    found = _NAME.fullmatch(name)
    return Cell(ord(found[1]) - ord("a"), int(found[2]) - 1) if found else None


@lru_cache(_CELLS_KEPT)
def _sides(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return Cell(x - 1, y), Cell(x, y - 1), Cell(x, y + 1), Cell(x + 1, y)


def joined_groups(cells: Iterable[Cell]) -> list[set[Cell]]:
    """Split cells into the groups that are joined side to side."""
    left = set(cells)
    groups = []
    while left:
        group = [left.pop()]
        for cell in group:
            found = left.intersection(cell.sides())
            left -= found
            group.extend(found)
        groups.append(set(group))
    return groups
