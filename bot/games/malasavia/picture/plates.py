"""Plates as opaque images, which copy onto a canvas far faster than ones with soft edges."""

from PIL import Image

from bot.drawing.box import Point
from bot.drawing.palette import BACKDROP, GOLD, PLATE, Ink
from bot.drawing.shapes import rounded
from bot.games.malasavia.picture.inks import EARTH, GRASS

_RIM = 4
_TURF = 8


def plate(size: Point, radius: int, ink: Ink) -> Image.Image:
    """A rounded plate, with the backdrop's colour in its corners."""
    image, shape = Image.new("RGB", size, BACKDROP), rounded(*size, radius, ink)
    image.paste(shape, mask=shape)
    return image


def card(size: Point, rimmed: bool) -> Image.Image:
    image = plate(size, 16, GOLD if rimmed else PLATE)
    face = rounded(size[0] - 2 * _RIM, size[1] - 2 * _RIM, 12, PLATE)
    image.paste(face, (_RIM, _RIM), face)
    return image


def ground(size: Point) -> Image.Image:
    """Earth under turf, with its lower corners round."""
    image = plate(size, 12, EARTH)
    image.paste(EARTH, (0, 0, size[0], size[1] // 2))
    image.paste(GRASS, (0, 0, size[0], _TURF))
    return image
