"""A forest at any size, and what can be marked on it."""

from collections.abc import Container, Hashable, Iterable, Mapping
from functools import lru_cache

from bot.core.cells import Cell
from bot.core.steps import Tone
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, MUTED, PAPER, Ink
from bot.drawing.stamps import Art
from bot.games.hutan.components import ANIMALS, CELLS, QUARTERS, SIZE, Area, Colour
from bot.games.hutan.forest import Forest, Growth, Plot
from bot.games.hutan.picture.ground import DETAILED, draw_area
from bot.games.hutan.picture.inks import COSTLY, GOOD, SOILS, WATER, WITHERED, Soil
from bot.games.hutan.picture.signs import button, cell_for_sign, label, sign_of, signpost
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

    def __init__(
        self, canvas: Canvas, forest: Forest, corner: Point, side: int, *, signs: bool = True
    ) -> None:
        self._canvas = canvas
        self._forest = forest
        self._side = side
        self._box = Box(*corner, extent(side), extent(side))
        self._land = self._box.inset(_margin(side))
        self._centres = _centres(self._land)
        self._soils: dict[Cell, Soil] = {}
        # One cell of each area keeps room for the area's sign, so that it hides nothing.
        areas = forest.layout.areas if signs and side >= DETAILED else ()
        self._signs = {cell_for_sign(forest, area): area for area in areas}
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
            elif side >= DETAILED and cell not in self._signs:
                self._undergrowth(cell)

    def coordinates(self) -> None:
        """Write letters below the forest, and numbers to its left."""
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

    def values(self, *, family: bool, offered: Container[Cell] = ()) -> None:
        """Draw each area's value and footprint, with a plus or minus once the area is begun.

        A cell has no room for a piece, a sign and its name, so the sign gives way to an offer.
        """
        for cell, area in self._signs.items():
            if cell in offered and cell in self._forest.plots:
                continue
            value, footprint, ink, letters = sign_of(self._forest, area, family=family)
            self._sign(cell, signpost, (value, footprint, self._side * 2 // 7, ink, letters))

    def points(self, *, family: bool) -> None:
        """Draw what each area gains or loses as it stands."""
        for cell, area in self._signs.items():
            if area_points(self._forest, area, family=family):
                value, _, ink, letters = sign_of(self._forest, area, family=family)
                self._sign(cell, label, (value, self._side * 2 // 7, ink, letters))

    def offer(self, cells: Mapping[Cell, Tone]) -> None:
        """Name the cells that can be chosen, leaving in sight what stands on them."""
        for cell, tone in cells.items():
            ink, sign = _OFFERS[tone]
            x, y = self._centres[cell]
            # Over the leaves or the trunk, if the cell has a piece.
            y += self._side * 2 // 7 if cell in self._forest.plots else -(self._side // 8)
            facts = (cell.name + sign, self._side // 3, ink)
            self._canvas.stamp(button, facts, (x, y), on=self._soils[cell].ground)

    def wanted(self, cells: Iterable[Cell], colour: Colour) -> None:
        """Show which colour some empty cells are waiting for."""
        for cell in cells:
            (x, y), on = self._centres[cell], self._soils[cell].ground
            ring = Box.around((x, y - self._side // 7), self._side // 2, self._side // 2)
            self._canvas.plate(ring, PAPER, ring.width // 2, on=on)
            self._canvas.sprite(f"hutan/shape-{colour}", ring.centre, self._side // 3, on=PAPER)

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
        plot, (x, y) = self._forest.plots[cell], self._centres[cell]
        if cell in self._signs:
            name = "bloom" if plot.growth is Growth.FLOWER else plot.growth.name.lower()
            above = (x, y - self._side // 6)
            self._canvas.sprite(f"hutan/{name}-{plot.colour}", above, self._side * 3 // 5, on=on)
        else:
            name, width = _art(plot, self._side)
            self._canvas.sprite(name, (x, y), width, on=on)

    def _sign(self, cell: Cell, art: Art, facts: tuple[Hashable, ...]) -> None:
        x, y = self._centres[cell]
        self._canvas.stamp(art, facts, (x, y + self._side * 5 // 16), on=self._soils[cell].ground)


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
