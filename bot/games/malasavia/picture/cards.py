"""Cards: their plates, and layouts for a number of them that depends on the sheet.

Plates are opaque images, which copy onto a canvas far faster than ones with soft edges.
"""

from math import ceil

from PIL import Image

from bot.drawing import text
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import BACKDROP, GOLD, MUTED, PLATE, Ink
from bot.drawing.sprites import rounded
from bot.games.malasavia.picture.inks import EARTH, GRASS

GAP = 8
_TITLE = 40
_SIZES = (40, 36, 32, 28, 24, 22, 20, 18, 16)


def spread(room: Box, count: int, shape: float, widest: int) -> list[Box]:
    """Places for cards, in as many columns as suit cards `shape` times as wide as high."""
    if not count:
        return []

    def width_in(columns: int) -> float:
        return min(room.width / columns, room.height / ceil(count / columns) * shape)

    rows = ceil(count / max(range(1, count + 1), key=width_in))
    columns = ceil(count / rows)
    width = min(room.width, columns * widest)
    height = min(room.height, round(rows * widest / shape))
    return Box(room.left, room.top, width, height).grid(columns, rows, GAP)[:count]


def draw_title(canvas: Canvas, words: str, room: Box) -> Box:
    """Draw a heading at the top of the room. Returns the room below it."""
    title, rest = room.cut_top(_TITLE)
    canvas.text(words, title.at(0, 0.45), 28, MUTED, align="left", width=room.width)
    return rest


def draw_words(
    canvas: Canvas, words: str, box: Box, largest: int, ink: Ink, *, centred: bool = False
) -> None:
    """Draw words as large as fit the box, wrapped, and cut short only at the smallest size."""
    for size in _SIZES[_SIZES.index(largest) :]:
        lines, most = text.wrap(words, size, box.width), max(box.height // (size + 2), 1)
        if len(lines) <= most and " ".join(lines) == words:
            break
    if len(lines) > most:
        lines[most - 1 :] = [text.fit(" ".join(lines[most - 1 :]), size, box.width)]
    x, y = box.at(0.5 if centred else 0, 0.5)
    for number, line in enumerate(lines):
        level = y + (2 * number + 1 - len(lines)) * (size + 2) // 2
        canvas.text(line, (x, level), size, ink, align="centre" if centred else "left")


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
