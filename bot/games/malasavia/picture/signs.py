"""Small signs. Each is one image, and so one stamp."""

from PIL import Image

from bot.drawing.box import Point
from bot.drawing.palette import DARK, LINE, Ink
from bot.drawing.seats import SEATS
from bot.drawing.sprites import rounded, sprite
from bot.drawing.text import lettering
from bot.games.malasavia.sheet import ARROWS, Improvement, Kind

_DEGREES = {Kind.UP: 0, Kind.LEFT: 90, Kind.DOWN: 180, Kind.RIGHT: 270}


def label(words: str, size: int, ink: Ink, letters: Ink) -> Image.Image:
    line = lettering(words, size, letters)
    width, height = line.width + 4, size * 9 // 8 + 4
    face = rounded(width - 4, height - 4, height // 3 - 2, ink)
    return _stacked(rounded(width, height, height // 3, DARK), face, line)


def ruler(marks: tuple[str, ...], step: Point, size: int, ink: Ink) -> Image.Image:
    """Coordinates a step apart, in a row or a column."""
    across, down = step
    image = Image.new(
        "RGBA", (across * (len(marks) - 1) + 2 * size, down * (len(marks) - 1) + 2 * size)
    )
    for number, mark in enumerate(marks):
        line = lettering(mark, size, ink)
        at = across * number + size - line.width // 2, down * number + size - line.height // 2
        image.alpha_composite(line, at)
    return image


def seeds(left: int, dealt: int, step: int) -> Image.Image:
    """A row of seeds, the spent ones dark."""
    kept, spent = (sprite("malasavia/seed", step * 7 // 8 + 1, tint) for tint in (None, LINE))
    image = Image.new("RGBA", (step * max(dealt, 1), kept.height))
    for number in range(dealt):
        image.alpha_composite(kept if number < left else spent, (step * number + step // 16, 0))
    return image


def sun(seat: int, size: int) -> Image.Image:
    """A column's light, and whose it is."""
    return _stacked(sprite("malasavia/sun", size), sprite(SEATS[seat].sprite, size * 5 // 8 + 1))


def reach(seat: int, cell: Point) -> Image.Image:
    """A frame for a cell of a seat's outline, edged in dark to show against the sky."""
    line = min(cell) // 24 + 2
    width, height = (max(side * 5 // 6, 4) for side in cell)
    edge = rounded(width, height, line * 3, DARK, line + 2)
    return _stacked(edge, rounded(width - 2, height - 2, line * 3 - 1, SEATS[seat].ink, line))


def group(branches: str, size: int) -> Image.Image:
    return _stacked(sprite("malasavia/group", size), lettering(branches, size * 3 // 4 + 1, DARK))


def improvement(gain: Improvement, size: int, ink: Ink) -> Image.Image:
    """A leaf for a group, an arrow and a count for arrows; a die beside either if it is random."""
    if gain.kind is Kind.GROUP:
        return group(str(gain.amount), size)
    if gain.kind in ARROWS:
        return _abreast(_arrow(gain.kind, size), lettering(str(gain.amount), size * 7 // 8, ink))
    prize = group("?", size) if gain.kind is Kind.RANDOM_GROUP else _compass(size)
    return _abreast(sprite("malasavia/die-5", size * 2 // 3), prize)


def _arrow(direction: Kind, size: int) -> Image.Image:
    return sprite("malasavia/arrow", size).rotate(_DEGREES[direction])


def _compass(size: int) -> Image.Image:
    image, small = Image.new("RGBA", (size, size)), size * 4 // 9
    reach = (size - small) // 2
    for direction, (x, y) in ARROWS.items():
        image.alpha_composite(_arrow(direction, small), (reach * (1 + x), reach * (1 - y)))
    return image


def _stacked(base: Image.Image, *layers: Image.Image) -> Image.Image:
    for layer in layers:
        base.alpha_composite(
            layer, ((base.width - layer.width) // 2, (base.height - layer.height) // 2)
        )
    return base


def _abreast(left: Image.Image, right: Image.Image) -> Image.Image:
    image = Image.new("RGBA", (left.width + right.width, max(left.height, right.height)))
    for x, part in ((0, left), (left.width, right)):
        image.alpha_composite(part, (x, (image.height - part.height) // 2))
    return image
