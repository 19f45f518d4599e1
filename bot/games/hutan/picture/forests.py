"""A forest at any size, and what can be marked on it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from bot.core.cells import Cell
from bot.core.steps import Tone
from bot.drawing import text
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, MUTED, PAPER, Ink
from bot.games.hutan.components import CELLS, QUARTERS, SIZE, Area
from bot.games.hutan.forest import Forest, Growth, Plot
from bot.games.hutan.picture import ground
from bot.games.hutan.picture.inks import COSTLY, GOOD, SOILS, WATER, WITHERED, Soil
from bot.games.hutan.picture.labels import label, signpost
from bot.games.hutan.scoring import area_points

# Smaller cells than this get plainer art.
_DETAILED = 44
_KINDS_OF_UNDERGROWTH = 4
_SOIL_AT = {cell: SOILS[at in (1, 2)] for at, quarter in enumerate(QUARTERS) for cell in quarter}
# A sign as well as a colour for each tone.
_OFFERS = {
    Tone.GOOD: (GOOD, PAPER, "+"),
    Tone.PLAIN: (PAPER, DARK, ""),
    Tone.COSTLY: (COSTLY, PAPER, "!"),
}


def extent(side: int) -> int:
    """How wide and high a forest is, with the water around it, if its cells have this side."""
    return SIZE * side + 2 * _margin(side)


def side_for(room: int) -> int:
    """The side of the cells of the largest forest that fits the room."""
    return next(side for side in range(room // SIZE, 0, -1) if extent(side) <= room)


class Drawn:
    """Draws a forest, and then marks on it whatever it is asked to."""

    def __init__(self, canvas: Canvas, forest: Forest, corner: Point, side: int) -> None:
        self._canvas = canvas
        self._forest = forest
        self._side = side
        self._box = Box(*corner, extent(side), extent(side))
        self._origin = self._box.inset(_margin(side))
        self._soils: dict[Cell, Soil] = {}
        canvas.plate(self._box, WATER, 3 * _margin(side))
        for area in forest.layout.areas:
            self._area(area)
        for lake in forest.layout.lakes:
            canvas.sprite("hutan/lake", self._centre(lake), side, on=WATER)

    def coordinates(self) -> None:
        """Letters below the forest and numbers to its left."""
        size = min(30, self._side // 2)
        for step in range(SIZE):
            letter, number = Cell(step, step).name
            x, y = self._centre(Cell(step, step))
            self._canvas.text(letter, (x, self._box.bottom + size // 2 + 1), size, MUTED)
            self._canvas.text(number, (self._box.left - size // 2 - 1, y), size, MUTED)

    def mark(self, cells: Iterable[Cell]) -> None:
        """Frame the cells that have just changed."""
        for cell in cells:
            on = self._soils[cell].ground
            self._canvas.sprite("hutan/mark", self._centre(cell), self._side, on=on)

    def values(self, *, family: bool) -> None:
        """Each area's value and footprint. The value has a sign once it is settled."""
        for area in self._forest.layout.areas:
            points = text.signed(area_points(self._forest, area, family=family))
            if self._forest.is_complete(area):
                self._signpost(area, points, GOLD, DARK)
            elif self._is_mixed(area):
                self._signpost(area, points, COSTLY, PAPER)
            else:
                self._signpost(area, str(area.value), PAPER, DARK)

    def points(self, *, family: bool) -> None:
        """What each area gains or loses as it stands."""
        size = self._side * 9 // 20
        for area in self._forest.layout.areas:
            if points := area_points(self._forest, area, family=family):
                ink, letters = (GOLD, DARK) if points > 0 else (COSTLY, PAPER)
                self._label(text.signed(points), self._seam(area), size, ink, letters)

    def offer(self, cells: Mapping[Cell, Tone]) -> None:
        """Name the cells that can be chosen, leaving in sight what stands on them."""
        for cell, tone in cells.items():
            ink, letters, sign = _OFFERS[tone]
            x, y = self._centre(cell)
            lower = self._side // 5 if cell in self._forest.plots else -self._side // 16
            self._label(cell.name + sign, (x, y + lower), self._side * 3 // 8, ink, letters)

    def _area(self, area: Area) -> None:
        cells = ground.joins(area.cells)
        soil = WITHERED if self._is_mixed(area) else _SOIL_AT[cells[0][0]]
        canvas, side = self._canvas, self._side
        for cell, joined in cells:
            self._soils[cell] = soil
            centre = self._centre(cell)
            canvas.stamp(ground.land, (joined, side, soil), centre, on=WATER)
            if plot := self._forest.plots.get(cell):
                canvas.sprite(*_piece(plot, side, centre), on=soil.ground)
            elif side >= _DETAILED:
                name = f"hutan/undergrowth-{CELLS.index(cell) * 7 // 2 % _KINDS_OF_UNDERGROWTH}"
                canvas.sprite(name, centre, side * 4 // 5, tint=soil.shade, on=soil.ground)

    def _is_mixed(self, area: Area) -> bool:
        return len(self._forest.colours_in(area)) > 1

    def _signpost(self, area: Area, value: str, ink: Ink, letters: Ink) -> None:
        facts = (value, str(area.footprint), self._side // 4, ink, letters)
        self._canvas.stamp(signpost, facts, self._seam(area), on=DARK)

    def _label(self, words: str, centre: Point, size: int, ink: Ink, letters: Ink) -> None:
        self._canvas.stamp(label, (words, size, ink, letters), centre, on=DARK)

    def _seam(self, area: Area) -> Point:
        across, down = _seam(area.cells)
        return self._origin.at(across / SIZE, down / SIZE)

    def _centre(self, cell: Cell) -> Point:
        side, (left, top, _, height) = self._side, self._origin
        return left + cell.column * side + side // 2, top + height - (
            cell.row + 1
        ) * side + side // 2


def _margin(side: int) -> int:
    return max(2, side // 16)


def _piece(plot: Plot, side: int, centre: Point) -> tuple[str, Point, int]:
    if plot.growth is Growth.FLOWER and side < _DETAILED:
        return f"hutan/shape-{plot.colour}", centre, side * 5 // 8
    return f"hutan/{plot.growth.name.lower()}-{plot.colour}", centre, side * 15 // 16


@lru_cache(maxsize=512)
def _seam(area: frozenset[Cell]) -> tuple[float, float]:
    """Where a label hides least, in cells from the top left: between two trunks, if it can."""
    if pairs := [cell for cell in area if cell.shifted(1, 0) in area]:
        cell = min(pairs, key=lambda cell: (cell.row, cell.column))
        return cell.column + 1, SIZE - cell.row - 0.17
    cell = min(area)
    return cell.column + 0.5, SIZE - cell.row - 1.05
