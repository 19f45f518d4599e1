"""Small signs that stand on a forest. Each is one image, and so one stamp."""

from PIL import Image

from bot.drawing.palette import DARK, PAPER, Ink
from bot.drawing.shapes import rounded
from bot.drawing.sprites import sprite
from bot.drawing.text import lettering

_OUTLINE = 2
_RIM = 3


def label(words: str, size: int, ink: Ink, letters: Ink) -> Image.Image:
    return _tag([lettering(words, size, letters)], size, ink)


def button(words: str, size: int, ink: Ink) -> Image.Image:
    """The label of a cell on offer: light on dark with a light rim, unlike any other sign."""
    face = _tag([lettering(words, size, PAPER)], size, ink, rim=ink)
    whole = rounded(face.width + 2 * _RIM, face.height + 2 * _RIM, face.height // 3 + _RIM, PAPER)
    whole.alpha_composite(face, (_RIM, _RIM))
    return whole


def signpost(value: str, footprint: str, size: int, ink: Ink, letters: Ink) -> Image.Image:
    """An area's value, then a paw and its footprint, if one is given."""
    parts = [lettering(value, size, letters)]
    if footprint:
        parts += [
            sprite("hutan/paw", size // 2, letters),
            lettering(footprint, size * 3 // 4, letters),
        ]
    return _tag(parts, size, ink)


def _tag(parts: list[Image.Image], size: int, ink: Ink, rim: Ink = DARK) -> Image.Image:
    x = _OUTLINE + size // 16
    width, height = sum(part.width for part in parts) + 2 * x, size + 2 * _OUTLINE
    tag = rounded(width, height, height // 3, rim)
    face = rounded(width - 2 * _OUTLINE, size, height // 3 - _OUTLINE, ink)
    tag.alpha_composite(face, (_OUTLINE, _OUTLINE))
    for part in parts:
        tag.alpha_composite(part, (x, (height - part.height) // 2))
        x += part.width
    return tag
