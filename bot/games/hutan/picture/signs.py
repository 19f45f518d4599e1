"""The signs on a forest: where they stand, what they say, and each one as a single stamp."""

from typing import NamedTuple

from PIL import Image

from bot.core.cells import Cell
from bot.drawing import text
from bot.drawing.palette import DARK, GOLD, LOSS, PAPER, Ink
from bot.drawing.sprites import rounded, sprite
from bot.drawing.text import lettering
from bot.games.hutan.components import Area
from bot.games.hutan.forest import Forest, Growth
from bot.games.hutan.picture.inks import COSTLY
from bot.games.hutan.scoring import area_points

# The piece that shares a cell with a sign is drawn smaller, which a flower bears best.
_RELUCTANCE = {Growth.FLOWER: 1, Growth.TREE: 2, Growth.ANIMAL: 3}


class Sign(NamedTuple):
    value: str
    # Empty for a mixed area, where no animal can come.
    footprint: str
    ink: Ink
    letters: Ink


def cell_for_sign(forest: Forest, area: Area) -> Cell:
    """Choose the cell where an area's sign hides least, and of equals the lowest and leftmost."""
    plots = forest.plots
    return min(
        area.cells,
        key=lambda cell: (_RELUCTANCE[plots[cell].growth] if cell in plots else 0, cell.row, cell),
    )


def sign_of(forest: Forest, area: Area, *, family: bool) -> Sign:
    """An area's value, with a plus or a minus once it counts, and its footprint."""
    points, footprint = area_points(forest, area, family=family), str(area.footprint)
    if points > 0:
        return Sign(text.signed(points), footprint, GOLD, DARK)
    if len(forest.colours_in(area)) > 1:
        return Sign(text.signed(points), "", COSTLY, PAPER)
    if points < 0:
        return Sign(text.signed(points), footprint, LOSS, DARK)
    return Sign(str(area.value), footprint, PAPER, DARK)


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
