"""Where the cells of a forest or a species lie on a canvas, and the signs that name them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.core.cells import Cell
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, MUTED, PAPER, Ink
from bot.games.malasavia.picture.signs import label, ruler

_LARGEST_CELL = 124


@dataclass(frozen=True)
class Grid:
    box: Box
    columns: int
    rows: int

    @classmethod
    def within(cls, room: Box, columns: int, rows: int, stretch: float = 1) -> "Grid":
        """The largest grid that fits. A cell's long side is at most `stretch` times its short."""
        width = max(min(room.width // columns, _LARGEST_CELL), 1)
        height = max(min(room.height // rows, _LARGEST_CELL), 1)
        width, height = min(width, int(height * stretch)), min(height, int(width * stretch))
        return cls(Box.around(room.centre, width * columns, height * rows), columns, rows)

    @cached_property
    def cell_size(self) -> Point:
        return self.box.width // self.columns, self.box.height // self.rows

    @cached_property
    def side(self) -> int:
        return min(self.cell_size)

    def __getitem__(self, cell: Cell) -> Box:
        width, height = self.cell_size
        left, bottom = self.box.left + cell.column * width, self.box.bottom - cell.row * height
        return Box(left, bottom - height, width, height)

    def coordinates(self, canvas: Canvas, below: int, ink: Ink = MUTED) -> None:
        """Write row numbers to the left, and column letters `below` pixels under the cells."""
        size = min(self.side * 2 // 3 + 2, 32)
        (width, height), (x, y) = self.cell_size, self.box.centre
        letters = tuple(Cell(column, 0).name[0] for column in range(self.columns))
        canvas.stamp(ruler, (letters, (width, 0), size, ink), (x, self.box.bottom + below))
        numbers = tuple(str(row) for row in range(self.rows, 0, -1))
        size = size if self.rows < 10 else min(size, 24)
        canvas.stamp(ruler, (numbers, (0, height), size, MUTED), (self.box.left - 18, y))

    def mark(self, canvas: Canvas, cells: Iterable[Cell]) -> None:
        for cell in cells:
            canvas.sprite("malasavia/mark", self[cell].centre, self.side, on=DARK)

    def offer(self, canvas: Canvas, cells: Iterable[Cell]) -> None:
        """Label each cell with its name, as on its button."""
        for cell in cells:
            size = min(self.cell_size[0] * 5 // (4 * len(cell.name) + 1), self.side * 2 // 3, 48)
            canvas.stamp(label, (cell.name, max(size, 6), PAPER, DARK), self[cell].centre)
