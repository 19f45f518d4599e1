"""What lies behind the trees: sky, hills that rise to the high sowing cells, sunbeams and shade."""

from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.core.cells import Cell
from bot.drawing.box import Point
from bot.drawing.palette import BACKDROP
from bot.drawing.sprites import rounded
from bot.games.malasavia.picture.inks import BEAM, BEAM_CORE, BEAM_SEAM, OPEN, SHADE, Daylight

BUSHES = 90

_FINE = 2
_STRIP = 50
_SAMPLES = 12
_ZENITH, _SKY, _HAZE, _CLOUD, _RIDGE, _HILL, _SEAM = range(len(Daylight._fields))
# Each puff of a cloud: how far it is from the middle, and its radius, in cells.
_PUFFS = ((-0.55, 0.26), (-0.12, 0.46), (0.38, 0.34), (0.75, 0.2))
_CLOUD_EVERY = 5
_CORNER = 14
# A forest with fewer rows than this has its far skylines lowered.
_ROWS = 7


class Land(NamedTuple):
    """All that the scenery depends on."""

    columns: int
    rows: int
    sowable: frozenset[Cell]
    cell: Point
    # In pixels, with the room for the suns above the top row.
    height: int


def landscape(land: Land) -> Image.Image:
    """The whole forest with no tree in it, in RGB."""
    width, height = land.columns * land.cell[0], land.height
    image = Image.new("RGB", (width, height), BACKDROP)
    corners = rounded(width, height + _CORNER, _CORNER, BACKDROP).crop((0, 0, width, height))
    image.paste(_coloured(_layers(land, range(land.columns), height), OPEN), mask=corners)
    return image


def shade(land: Land, lit: Cell) -> Image.Image:
    """A column from its lit branch down, in RGB."""
    height = lit.row * land.cell[1] + land.cell[1] // 2
    return _coloured(_layers(land, range(lit.column, lit.column + 1), height), SHADE)


def sunbeam(cell: Point, length: int) -> Image.Image:
    """A shaft of light that widens on its way down to the middle of a cell, in RGBA."""
    width, tall, height = cell[0] * _FINE, cell[1] * _FINE, length * _FINE
    image = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(image)
    for ink, top, bottom in ((BEAM, 0.24, 0.02), (BEAM_CORE, 0.41, 0.27)):
        across = (top, 0), (1 - top, 0), (1 - bottom, height), (bottom, height)
        pen.polygon([(x * width, y) for x, y in across], ink)
    cover = image.getchannel("A")
    for y in range(height - tall // 2, 0, -tall):
        pen.rectangle((0, y - _FINE, width, y + _FINE - 1), BEAM_SEAM)
    image.putalpha(cover)
    return image.reduce(_FINE)


def bushes(width: int, light: Daylight) -> Image.Image:
    """A low skyline for a tree that stands by itself, in RGB."""
    image = Image.new("P", (width * _FINE, BUSHES * _FINE), _SKY)
    for layer, top, rise, period in ((_RIDGE, 0.62, 0.36, 53), (_HILL, 0.25, 0.2, 97)):
        crest = [
            (x, image.height * (1 - top - rise * abs(sin(x / period))))
            for x in range(0, image.width + 6, 6)
        ]
        ImageDraw.Draw(image).polygon([*crest, image.size, (0, image.height)], layer)
    return _coloured(image, light)


def _layers(land: Land, columns: range, height: int) -> Image.Image:
    """These columns up to a height, with a palette entry for each of a `Daylight`'s colours."""
    width, tall = land.cell[0] * _FINE, land.cell[1] * _FINE
    image = Image.new("P", (width * len(columns), height * _FINE), _SKY)
    pen = ImageDraw.Draw(image)
    steps = [step / _SAMPLES for step in range(len(columns) * _SAMPLES + 1)]
    knolls = [c for c in land.sowable if c.row and columns[0] - 3 <= c.column <= columns[-1] + 3]
    ceiling, scale = image.height - land.rows * tall, min(land.rows / _ROWS, 1)
    for nth, column in enumerate(range(2, len(columns), _CLOUD_EVERY)):
        base = ceiling + tall * (1.15 + nth % 2 * 0.65) * scale
        _cloud(pen, (column + nth % 3 / 2) * width, base, tall * scale)
    for layer, heights in (
        (_HAZE, [_mountains(columns[0] + x) * scale for x in steps]),
        (_RIDGE, [_far_woods(columns[0] + x) * scale for x in steps]),
        (_HILL, [_hills(columns[0] + x, knolls) for x in steps]),
    ):
        crest = [(x * width, image.height - y * tall) for x, y in zip(steps, heights, strict=True)]
        pen.polygon([*crest, image.size, (0, image.height)], layer)
    for x in range(0, image.width + 1, width):
        pen.rectangle((x - _FINE, 0, x + _FINE - 1, image.height), _SEAM)
    for y in range(image.height - tall, 0, -tall):
        pen.rectangle((0, y - _FINE, image.width, y + _FINE - 1), _SEAM)
    if ceiling > 0:
        pen.rectangle((0, 0, image.width, ceiling), _ZENITH)
    return image


def _cloud(pen: ImageDraw.ImageDraw, middle: float, base: float, tall: float) -> None:
    for across, radius in _PUFFS:
        pen.circle((middle + across * tall, base - radius * tall), radius * tall, _CLOUD)
    left, right = middle + _PUFFS[0][0] * tall, middle + _PUFFS[-1][0] * tall
    pen.rectangle((left, base - tall / 4, right, base), _CLOUD)


# The three skylines: a height for each distance from the left edge, both in cells.


def _mountains(x: float) -> float:
    return 5 - 1.5 * abs(sin(x * 0.43 + 1.5)) - 0.45 * abs(sin(x * 1.13))


def _far_woods(x: float) -> float:
    return 2.55 + 0.5 * sin(x * 0.62 + 0.6) + 0.2 * sin(x * 1.37) + 0.17 * abs(sin(x * 5.1))


def _hills(x: float, knolls: list[Cell]) -> float:
    height = 0.42 + 0.1 * sin(x * 1.1)
    for cell in knolls:
        reach = abs(x - cell.column - 0.5) / (1.3 + 0.65 * cell.row)
        if reach < 1:
            height = max(height, (cell.row + 0.18) * (1 + cos(pi * reach**1.5)) / 2)
    return height


def _coloured(layers: Image.Image, light: Daylight) -> Image.Image:
    layers.putpalette(bytes.fromhex("".join(light).replace("#", "")))
    image = Image.new("RGB", (layers.width // _FINE, layers.height // _FINE))
    # A whole landscape in RGB, at this fineness, would be the peak of the bot's memory.
    for top in range(0, image.height, _STRIP):
        strip = layers.crop((0, top * _FINE, layers.width, (top + _STRIP) * _FINE))
        image.paste(strip.convert("RGB").reduce(_FINE), (0, top))
    return image
