"""The land and water of a forest.

A cell's look depends only on which of its neighbours share its area, so a few dozen stamps serve
every layout. A small forest has a stamp for each shape of area instead, which is quicker.
"""

from functools import lru_cache
from itertools import product
from math import ceil, sin, tau
from typing import TypeAlias

from PIL import Image, ImageChops, ImageFilter

from bot.core.cells import Cell
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.games.hutan.components import SIZE, Area
from bot.games.hutan.picture.inks import SHALLOWS, WATER, Soil

# The steps, across and down the picture, from a cell to the neighbours in its area.
_Joins: TypeAlias = frozenset[Point]
_Shape: TypeAlias = frozenset[tuple[Point, _Joins]]

# Cells with a shorter side than this get plainer art.
DETAILED = 44

# As fractions of a cell's side.
_SHORE = 0.06
_ROUNDING = 0.085
_BANK = 0.04
# Smaller cells are drawn larger, and then shrunk.
_LEAST_SIDE = 60
_AROUND = frozenset(product((-1, 0, 1), repeat=2))


def draw_area(canvas: Canvas, area: Area, soil: Soil, origin: Point, side: int) -> None:
    """Draw an area of a forest whose top left cell has its corner at `origin`."""
    (column, row), (across, down), shape = _outline(area.cells)
    left, top = origin[0] + column * side, origin[1] + row * side
    if side < DETAILED:
        centre = Box(left, top, across * side, down * side).centre
        canvas.stamp(_island, (shape, (across, down), side, soil), centre, on=WATER)
        return
    for (x, y), joined in shape:
        centre = (left + x * side + side // 2, top + y * side + side // 2)
        canvas.stamp(_land, (joined, side, soil), centre, on=WATER)


@lru_cache(maxsize=512)
def _outline(cells: frozenset[Cell]) -> tuple[Point, Point, _Shape]:
    """An area's top left corner, its size and its shape, in cells across and down."""
    places = {(cell.column, SIZE - 1 - cell.row) for cell in cells}
    xs, ys = zip(*places, strict=True)
    left, top = min(xs), min(ys)
    shape = _shape(frozenset((x - left, y - top) for x, y in places))
    return (left, top), (max(xs) - left + 1, max(ys) - top + 1), shape


@lru_cache(maxsize=64)
def _shape(places: frozenset[Point]) -> _Shape:
    return frozenset((place, _joins(place, places)) for place in places)


def _joins(place: Point, places: frozenset[Point]) -> _Joins:
    return frozenset((x, y) for x, y in _AROUND if (place[0] + x, place[1] + y) in places)


def _island(shape: _Shape, size: Point, side: int, soil: Soil) -> Image.Image:
    island = Image.new("RGBA", (size[0] * side, size[1] * side))
    for (x, y), joined in shape:
        island.paste(_land(joined, side, soil), (x * side, y * side))
    return island


def _land(joined: _Joins, side: int, soil: Soil) -> Image.Image:
    """One cell in RGB: shallows, a bank, and the ground on top."""
    fine = side * ceil(_LEAST_SIDE / side)
    rim, drop = fine // 4, round(fine * _BANK / 2)
    height = _height(joined, fine, rim)
    image = Image.new("RGB", height.size, WATER)
    if side >= DETAILED:
        image.paste(SHALLOWS, (0, drop), _above(height, 104))
    image.paste(soil.bank, (0, drop), _above(height, 122))
    image.paste(soil.bank, (0, -drop), _above(height, 128))
    top = Image.new("RGB", height.size, soil.ground)
    for seam in (rim, rim + fine):
        top.paste(soil.shade, (seam - 1, 0, seam + 1, top.height))
        top.paste(soil.shade, (0, seam - 1 + drop, top.width, seam + 1 + drop))
    image.paste(top, (0, -drop), _above(height, 146))
    return image.reduce(fine // side, (rim, rim, rim + fine, rim + fine))


def _height(joined: _Joins, side: int, rim: int) -> Image.Image:
    """How high the land stands in a cell, and in a rim around it. Its shore is a contour."""
    shore, whole = round(side * _SHORE), side + 2 * rim
    height = Image.new("L", (whole, whole), 255)
    for x, y in _AROUND - joined:
        water = Box(rim + x * side, rim + y * side, side, side).inset(-shore)
        height.paste(0, (water.left, water.top, water.right, water.bottom))
    height = height.filter(ImageFilter.GaussianBlur(side * _ROUNDING))
    # A ripple that repeats with the cells bends the shores, and still lets any two cells meet.
    ripple = bytes(round(9 + 9 * sin(2 * tau * at / side)) for at in range(whole))
    across = Image.frombytes("L", height.size, ripple * height.height)
    both = ImageChops.add(across, across.transpose(Image.Transpose.TRANSPOSE))
    return ImageChops.add(height, both, offset=-18)


def _above(height: Image.Image, level: int) -> Image.Image:
    """A mask, with a soft edge, of what stands higher than a level."""
    return height.point(_ramp(level))


@lru_cache(maxsize=4)
def _ramp(level: int) -> tuple[int, ...]:
    return tuple(min(max((value - level) * 22 + 128, 0), 255) for value in range(256))
