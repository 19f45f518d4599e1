"""A player's species: the outline that their trees may fill, within its dotted limit."""

from PIL import Image

from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import MUTED, Ink
from bot.drawing.seats import SEATS
from bot.drawing.shapes import rounded
from bot.games.malasavia.picture.foliage import Look, clump
from bot.games.malasavia.picture.grid import Grid
from bot.games.malasavia.state import State

_COORDINATES = 36
# In smaller cells, leaves and dots would blur.
_DETAILED = 28


def draw_species(canvas: Canvas, state: State, seat: int, room: Box) -> Grid:
    species, outline = state.sheet.species, state.players[seat].outline
    grid = Grid.within(room, species.columns, species.rows)
    side = grid.side
    for offset in species.limit:
        centre = grid[species.cell_at(offset)].centre
        if side < _DETAILED:
            canvas.stamp(_tile, (side, SEATS[seat].ink if offset in outline else None), centre)
        elif offset in outline:
            canvas.stamp(clump, (seat, Look.PLAIN, (side, side)), centre)
        else:
            canvas.sprite("malasavia/limit", centre, side, tint=MUTED)
    canvas.sprite("malasavia/seed", grid[species.seed].centre, side * 7 // 8 + 1)
    return grid


def draw_named_species(canvas: Canvas, state: State, seat: int, room: Box) -> Grid:
    """With the coordinates that a move names its cells by."""
    left, top, width, height = room
    inner = Box(left + _COORDINATES, top, width - _COORDINATES, height - _COORDINATES)
    grid = draw_species(canvas, state, seat, inner)
    grid.coordinates(canvas, _COORDINATES // 2)
    return grid


def _tile(side: int, ink: Ink | None) -> Image.Image:
    """A square of the outline, or with no ink a dot of the limit."""
    size = max(side - 2 if ink else side // 4, 2)
    return rounded(size, size, size // 4 if ink else size // 2, ink or MUTED)
