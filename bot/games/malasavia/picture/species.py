"""A player's species: the outline that their trees may fill, within its dotted limit."""

from PIL import Image

from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import MUTED, PLATE, Ink
from bot.drawing.seats import SEATS
from bot.drawing.sprites import rounded
from bot.games.malasavia.picture.foliage import Look, clump
from bot.games.malasavia.picture.grid import Grid
from bot.games.malasavia.sheet import Offset, Species
from bot.games.malasavia.state import State

_COORDINATES = 36
# In smaller cells, leaves and dots would blur.
_DETAILED = 28


def draw_species(canvas: Canvas, state: State, seat: int, room: Box) -> Grid:
    species, outline = state.sheet.species, state.players[seat].outline
    grid = Grid.within(room, species.columns, species.rows)
    side = grid.side
    if side < _DETAILED:
        # Every match shares the first outline's stamp, and few share a grown one.
        first, ink, large = outline & species.outline, SEATS[seat].ink, max(side - 2, 1)
        canvas.stamp(_tiles, (species, first, ink, side), grid.box.centre, on=PLATE)
        for offset in outline - first:
            centre = grid[species.cell_at(offset)].centre
            canvas.stamp(rounded, (large, large, large // 4, ink), centre, on=PLATE)
    else:
        for offset in species.limit:
            centre = grid[species.cell_at(offset)].centre
            if offset in outline:
                canvas.stamp(clump, (seat, Look.PLAIN, (side, side)), centre, on=PLATE)
            else:
                canvas.sprite("malasavia/limit", centre, side, tint=MUTED, on=PLATE)
    canvas.sprite("malasavia/seed", grid[species.seed].centre, side * 7 // 8 + 1)
    return grid


def draw_named_species(canvas: Canvas, state: State, seat: int, room: Box) -> Grid:
    """Draw a species, with the coordinates by which a move names its cells."""
    left, top, width, height = room
    inner = Box(left + _COORDINATES, top, width - _COORDINATES, height - _COORDINATES)
    grid = draw_species(canvas, state, seat, inner)
    grid.coordinates(canvas, _COORDINATES // 2)
    return grid


def _tiles(species: Species, outline: frozenset[Offset], ink: Ink, side: int) -> Image.Image:
    """A square for each cell of the outline, and a dot for each other cell of the limit."""
    image = Image.new("RGBA", (species.columns * side, species.rows * side))
    grid = Grid(Box(0, 0, *image.size), species.columns, species.rows)
    large, small = max(side - 2, 1), max(side // 4, 1)
    square, dot = rounded(large, large, large // 4, ink), rounded(small, small, small // 2, MUTED)
    for offset in species.limit:
        tile = square if offset in outline else dot
        image.alpha_composite(
            tile, Box.around(grid[species.cell_at(offset)].centre, *tile.size)[:2]
        )
    return image
