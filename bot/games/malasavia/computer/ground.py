"""A sheet's geometry as bits of an integer, for speed."""

from collections.abc import Iterable, Iterator

from bot.core.cells import Cell
from bot.games.malasavia.sheet import ARROWS, Offset, Sheet


class Ground:
    """Numbers the cells column by column, from the floor up. Such a number is a *spot*.

    Spare bits top each column, so that an outline shifted onto any seed cannot spill into the
    next. Outlines and shapes use the same numbering on the species picture.
    """

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        species = sheet.species
        self.stride = sheet.rows + species.rows
        self.origin = self.spot(species.seed)
        self.limit = self.offsets(species.limit)
        self.floor = self.mask(Cell(column, 0) for column in range(sheet.columns))
        self.first_column = (1 << sheet.rows) - 1
        self.forest = self.floor * self.first_column
        self.sowable = tuple(sorted(map(self.spot, sheet.sowable)))
        self.steps = {kind: self.spot(Cell(*step)) for kind, step in ARROWS.items()}
        # A shape that goes beyond the limit can never be grown.
        self.forms = {
            shape: {self.offsets(f) for f in (shape.branches, shape.mirrored) if f <= species.limit}
            for shape in sheet.shapes
        }

    def spot(self, cell: Cell) -> int:
        return cell.column * self.stride + cell.row

    def cell(self, spot: int) -> Cell:
        return Cell(*divmod(spot, self.stride))

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.spot(cell) for cell in cells)

    def offsets(self, offsets: Iterable[Offset]) -> int:
        return self.mask(map(self.sheet.species.cell_at, offsets))

    def sides(self, mask: int) -> int:
        return mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def columns(self, mask: int) -> int:
        """The floor cell of each column that has any of these cells of the forest."""
        # Added to a full column, any cell carries into the bit above the ceiling.
        return (mask + self.forest) >> self.sheet.rows & self.floor


def spots(mask: int) -> Iterator[int]:
    while mask:
        spot = mask.bit_length() - 1
        mask ^= 1 << spot
        yield spot
