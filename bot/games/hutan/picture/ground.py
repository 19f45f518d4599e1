"""The land and water of a forest, a cell at a time.

A cell's look depends only on which of its neighbours share its area, so a few dozen stamps serve
every layout.
"""

from functools import lru_cache
from itertools import product
from math import ceil, sin, tau
from typing import TypeAlias

from PIL import Image, ImageChops, ImageFilter

from bot.core.cells import Cell
from bot.games.hutan.picture.inks import SHALLOWS, WATER, Soil

# The steps, across and down the picture, from a cell to the neighbours in its area.
Joins: TypeAlias = frozenset[tuple[int, int]]

# Cells with a shorter side than this get plainer art.
DETAILED = 44

# As fractions of a cell's side.
_SHORE = 0.055
_ROUNDING = 0.085
_BANK = 0.04
# Smaller cells are drawn larger, and then shrunk.
_LEAST_SIDE = 60


@lru_cache(maxsize=512)
def joins(area: frozenset[Cell]) -> tuple[tuple[Cell, Joins], ...]:
    """Each cell of an area, with its joins."""
    return tuple((cell, _joins_of(cell, area)) for cell in area)


def land(joined: Joins, side: int, soil: Soil) -> Image.Image:
    """One cell in RGB: shallows, a bank, and the ground on top."""
    fine = side * ceil(_LEAST_SIDE / side)
    rim, drop = fine // 4, round(fine * _BANK / 2)
    height = _height(joined, fine, rim)
    image = Image.new("RGB", height.size, WATER)
    if side >= DETAILED:
        image.paste(SHALLOWS, (0, drop), _above(height, 92))
    image.paste(soil.bank, (0, drop), _above(height, 122))
    image.paste(soil.bank, (0, -drop), _above(height, 128))
    top = Image.new("RGB", height.size, soil.ground)
    for seam in (rim, rim + fine):
        top.paste(soil.shade, (seam - 1, 0, seam + 1, top.height))
        top.paste(soil.shade, (0, seam - 1 + drop, top.width, seam + 1 + drop))
    image.paste(top, (0, -drop), _above(height, 146))
    return image.reduce(fine // side, (rim, rim, rim + fine, rim + fine))


def _joins_of(cell: Cell, area: frozenset[Cell]) -> Joins:
    steps = {(other.column - cell.column, cell.row - other.row) for other in area}
    return frozenset(
        (x, y) for x, y in product((-1, 0, 1), repeat=2) if {(x, y), (x, 0), (0, y)} <= steps
    )


def _height(joined: Joins, side: int, rim: int) -> Image.Image:
    """How high the land stands in a cell, and in a rim around it. Its shore is a contour."""
    shore, whole = round(side * _SHORE), side + 2 * rim
    edges = (0, rim + shore, rim + side - shore, whole)
    height = Image.new("L", (whole, whole))
    for x, y in joined:
        height.paste(255, (edges[x + 1], edges[y + 1], edges[x + 2], edges[y + 2]))
    height = height.filter(ImageFilter.GaussianBlur(side * _ROUNDING))
    # A ripple that repeats with the cells bends the shores, and still lets any two cells meet.
    ripple = bytes(round(9 + 9 * sin(2 * tau * at / side)) for at in range(whole))
    across = Image.frombytes("L", height.size, ripple * height.height)
    both = ImageChops.add(across, across.transpose(Image.Transpose.TRANSPOSE))
    return ImageChops.add(height, both, offset=-18)


def _above(height: Image.Image, level: int) -> Image.Image:
    """A mask, with a soft edge, of what stands higher than a level."""
    return height.point([min(max((value - level) * 22 + 128, 0), 255) for value in range(256)])
