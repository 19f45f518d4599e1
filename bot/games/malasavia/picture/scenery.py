"""What lies behind the trees: sky, hills that rise to the high sowing cells, and the light."""

from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.core.cells import Cell
from bot.drawing.box import Point
from bot.games.malasavia.picture.inks import OPEN, SHADE, SUNBEAM, Daylight

_FINE = 2
_SAMPLES = 12
_SKY, _CLOUD, _RIDGE, _HILL, _SEAM = range(len(Daylight._fields))
# Each puff of a cloud: how far it is from the middle, and its radius, in cells.
_PUFFS = ((-0.55, 0.26), (-0.12, 0.46), (0.38, 0.34), (0.75, 0.2))
_CLOUD_EVERY = 5


def column(
    number: int, lit_row: int | None, sowable: frozenset[Cell], cell: Point, height: int
) -> Image.Image:
    """One column in RGB, in sunshine down to its lit branch and in shade from there on."""
    width, tall = cell[0] * _FINE, cell[1] * _FINE
    layers = Image.new("P", (width, height * _FINE), _SKY)
    pen = ImageDraw.Draw(layers)
    _cloud(pen, number, width, tall)
    steps = [step / _SAMPLES for step in range(_SAMPLES + 1)]
    for layer, heights in (
        (_RIDGE, [_ridge(number + x) for x in steps]),
        (_HILL, [_hill(number + x, sowable) for x in steps]),
    ):
        crest = [(x * width, layers.height - y * tall) for x, y in zip(steps, heights, strict=True)]
        pen.polygon([*crest, layers.size, (0, layers.height)], layer)
    pen.rectangle((0, 0, 2 * _FINE - 1, layers.height), _SEAM)
    for y in range(layers.height - tall, tall // 2, -tall):
        pen.rectangle((0, y - _FINE, width, y + _FINE - 1), _SEAM)
    if lit_row is None:
        return _coloured(layers, OPEN)
    image, edge = _coloured(layers, SUNBEAM), height - lit_row * cell[1] - cell[1] // 2
    image.paste(_coloured(layers.crop((0, edge * _FINE, *layers.size)), SHADE), (0, edge))
    return image


def _cloud(pen: ImageDraw.ImageDraw, number: int, width: int, tall: int) -> None:
    nth = number // _CLOUD_EVERY
    middle = (nth * _CLOUD_EVERY + 2 + nth % 3 * 0.5 - number) * width
    base = tall * (1.45 + nth % 2 * 0.9)
    for across, radius in _PUFFS:
        pen.circle((middle + across * tall, base - radius * tall), radius * tall, _CLOUD)
    left, right = middle + _PUFFS[0][0] * tall, middle + _PUFFS[-1][0] * tall
    pen.rectangle((left, base - tall / 4, right, base), _CLOUD)


def _ridge(x: float) -> float:
    """The height of the far woods, in cells."""
    return 2.55 + 0.55 * sin(x * 0.62 + 0.6) + 0.25 * sin(x * 1.37) + 0.17 * abs(sin(x * 5.1))


def _hill(x: float, sowable: frozenset[Cell]) -> float:
    """The height of the near ground, in cells: a rounded top under each high sowing cell."""
    height = 0.42 + 0.1 * sin(x * 1.1)
    for cell in sowable:
        reach = abs(x - cell.column - 0.5) / (1.3 + 0.65 * cell.row)
        if cell.row and reach < 1:
            height = max(height, (cell.row + 0.18) * (1 + cos(pi * reach**1.5)) / 2)
    return height


def _coloured(layers: Image.Image, light: Daylight) -> Image.Image:
    layers.putpalette(bytes.fromhex("".join(light).replace("#", "")))
    return layers.convert("RGB").reduce(_FINE)
