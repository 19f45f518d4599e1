"""A forest at any size, and what can be marked on it."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache

from bot.core.cells import Cell
from bot.core.steps import Tone
from bot.drawing import text
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, MUTED, PAPER, Ink
from bot.drawing.stamps import Art
from bot.games.hutan.components import ANIMALS, CELLS, QUARTERS, SIZE, Area, Colour
from bot.games.hutan.forest import Forest, Growth, Plot
from bot.games.hutan.picture.ground import DETAILED, draw_area
from bot.games.hutan.picture.inks import COSTLY, GOOD, SOILS, WATER, WITHERED, Soil
from bot.games.hutan.picture.labels import button, label, signpost
from bot.games.hutan.scoring import area_points

# A mark on a smaller cell than this fills it, since a frame would be lost.
_FRAMED = 80
_KINDS_OF_UNDERGROWTH = 4
_SOILS = {cell: SOILS[at in (1, 2)] for at, quarter in enumerate(QUARTERS) for cell in quarter}
# A sign as well as a colour for each tone.
_OFFERS = {
    Tone.GOOD: (GOOD, "+"),
    Tone.PLAIN: (DARK, ""),
    Tone.COSTLY: (COSTLY, "!"),
}


def extent(side: int) -> int:
    """How wide and high a forest is, with the water around it, if its cells have this side."""
    return SIZE * side + 2 * _margin(side)


def side_for(room: int) -> int:
    """The side of the cells of the largest forest that fits the room."""
    return next(side for side in range(room // SIZE, 0, -1) if extent(side) <= room)


class Drawn:
    """A forest, drawn with its top left corner at a point. Its methods mark things on it."""

    def __init__(self, canvas: Canvas, forest: Forest, corner: Point, side: int) -> None:
        self._canvas = canvas
        self._forest = forest
        self._side = side
        self._box = Box(*corner, extent(side), extent(side))
        self._land = self._box.inset(_margin(side))
        self._centres = _centres(self._land)
        self._soils: dict[Cell, Soil] = {}
        canvas.plate(self._box, WATER, 3 * _margin(side))
        for area in forest.layout.areas:
            soil = WITHERED if self._is_mixed(area) else _SOILS[min(area.cells)]
            self._soils |= dict.fromkeys(area.cells, soil)
            draw_area(canvas, area, soil, self._land[:2], side)
        for lake in forest.layout.lakes:
            canvas.sprite("hutan/lake", self._centres[lake], side, on=WATER)
        for cell, soil in self._soils.items():
            if cell in forest.plots:
                self._piece(cell, soil.ground)
            elif side >= DETAILED:
                self._undergrowth(cell)

    def coordinates(self) -> None:
        """Letters below the forest and numbers to its left."""
        size = min(30, self._side // 2)
        for step in range(SIZE):
            cell = Cell(step, step)
            letter, number, (x, y) = cell.name[0], cell.name[1], self._centres[cell]
            self._canvas.text(letter, (x, self._box.bottom + size // 2 + 1), size, MUTED)
            self._canvas.text(number, (self._box.left - size // 2 - 1, y), size, MUTED)

    def mark(self, cells: Iterable[Cell]) -> None:
        """Pick out the cells that have just changed."""
        for cell in cells:
            centre, on = self._centres[cell], self._soils[cell].ground
            if self._side >= _FRAMED:
                self._canvas.sprite("hutan/mark", centre, self._side, on=on)
            else:
                self._canvas.sprite("hutan/small-mark", centre, self._side + 2, on=on)
                self._piece(cell, PAPER)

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
        size = self._side * 2 // 5
        for area in self._forest.layout.areas:
            if points := area_points(self._forest, area, family=family):
                ink, letters = (GOLD, DARK) if points > 0 else (COSTLY, PAPER)
                facts = (text.signed(points), size, ink, letters)
                self._sign(area, label, facts)

    def offer(self, cells: Mapping[Cell, Tone]) -> None:
        """Name the cells that can be chosen, leaving in sight what stands on them."""
        for cell, tone in cells.items():
            ink, sign = _OFFERS[tone]
            x, y = self._centres[cell]
            up = self._side // (4 if cell in self._forest.plots else 12)
            self._canvas.stamp(
                button,
                (cell.name + sign, self._side // 3, ink),
                (x, y - up),
                on=self._soils[cell].ground,
            )

    def wanted(self, cells: Iterable[Cell], colour: Colour) -> None:
        """Show which colour some empty cells are waiting for."""
        for cell in cells:
            (x, y), on = self._centres[cell], self._soils[cell].ground
            self._canvas.sprite(
                f"hutan/shape-{colour}", (x, y - self._side // 8), self._side // 3, on=on
            )

    def beside(self, cell: Cell) -> Point:
        """Where a line from the right may end without hiding what the cell holds."""
        x, y = self._centres[cell]
        return x + self._side * 9 // 20, y - self._side // 5

    def _is_mixed(self, area: Area) -> bool:
        return len(self._forest.colours_in(area)) > 1

    def _undergrowth(self, cell: Cell) -> None:
        name = f"hutan/undergrowth-{(cell.column + cell.row * 5 // 2) % _KINDS_OF_UNDERGROWTH}"
        ground, shade, _ = self._soils[cell]
        self._canvas.sprite(name, self._centres[cell], self._side * 4 // 5, tint=shade, on=ground)

    def _piece(self, cell: Cell, on: Ink) -> None:
        name, width = _art(self._forest.plots[cell], self._side)
        self._canvas.sprite(name, self._centres[cell], width, on=on)

    def _signpost(self, area: Area, value: str, ink: Ink, letters: Ink) -> None:
        facts = (value, str(area.footprint), self._side // 4, ink, letters)
        self._sign(area, signpost, facts)

    def _sign(self, area: Area, art: Art, facts: tuple[Hashable, ...]) -> None:
        across, down = _seam(area.cells)
        centre, soil = self._land.at(across / SIZE, down / SIZE), self._soils[min(area.cells)]
        self._canvas.stamp(art, facts, centre, on=soil.ground)


def _margin(side: int) -> int:
    return max(2, side // 16)


@lru_cache(maxsize=32)
def _centres(land: Box) -> dict[Cell, Point]:
    rooms = land.grid(SIZE, SIZE)
    return {cell: rooms[(SIZE - 1 - cell.row) * SIZE + cell.column].centre for cell in CELLS}


@lru_cache(maxsize=256)
def _art(plot: Plot, side: int) -> tuple[str, int]:
    """A piece's sprite and its width."""
    colour, growth = plot
    if side >= DETAILED:
        return f"hutan/{growth.name.lower()}-{colour}", side * 9 // 10
    if growth is Growth.FLOWER:
        return f"hutan/shape-{colour}", side * 5 // 8
    if growth is Growth.TREE:
        return f"hutan/small-tree-{colour}", side * 9 // 10
    return f"hutan/{ANIMALS[colour]}", side + 2


@lru_cache(maxsize=512)
def _seam(area: frozenset[Cell]) -> tuple[float, float]:
    """Where a label hides least, in cells from the top left: between two trunks, if it can."""
    if pairs := [cell for cell in area if cell.shifted(1, 0) in area]:
        cell = max(pairs, key=lambda cell: (cell.shifted(0, -1) in area, cell))
        return cell.column + 1, SIZE - cell.row - 0.2
    cell = min(area)
    return cell.column + 0.5, SIZE - cell.row - 1.1
