"""A page to print, in black on white, and its PDF.

It has no greys, so any printer gives the same page and pencil shows on all of it.
"""

from collections.abc import Sequence
from io import BytesIO
from typing import Literal

from PIL import Image, ImageDraw

from bot.drawing import text
from bot.drawing.box import Box, Point

# Ten pixels to the millimetre, on A4.
_DOTS_PER_INCH = 254
_SIZE = (2100, 2970)
# Printers leave the very edge blank.
_MARGIN = 100
_BLACK, _WHITE = 0, 255
_DASH = 8


class Paper:
    def __init__(self) -> None:
        self.image = Image.new("1", _SIZE, _WHITE)
        self.box = Box(0, 0, *_SIZE).inset(_MARGIN)
        self._pen = ImageDraw.Draw(self.image)

    def frame(self, box: Box, line: int = 3, radius: int = 0) -> None:
        """Draw an outline that is centred on the box's edges, so that neighbours share a line."""
        left, top, width, height = box.inset(-(line // 2))
        self._pen.rounded_rectangle(
            (left, top, left + width, top + height), radius, None, _BLACK, line
        )

    def dotted(self, box: Box, line: int = 3) -> None:
        left, top, width, height = box
        for step in range(0, width, 2 * _DASH):
            for y in (top, box.bottom):
                self.line([(left + step, y), (left + min(step + _DASH, width), y)], line)
        for step in range(0, height, 2 * _DASH):
            for x in (left, box.right):
                self.line([(x, top + step), (x, top + min(step + _DASH, height))], line)

    def line(self, points: Sequence[Point], width: int = 3) -> None:
        self._pen.line(points, _BLACK, width, "curve")

    def ring(self, centre: Point, radius: int, line: int = 3) -> None:
        self._pen.circle(centre, radius, None, _BLACK, line)

    def dot(self, centre: Point, radius: int) -> None:
        self._pen.circle(centre, radius, _BLACK)

    def text(
        self,
        words: str,
        at: Point,
        size: int,
        *,
        align: Literal["left", "centre"] = "left",
        width: int | None = None,
    ) -> int:
        """Write one line, level with `at` and made to fit `width`. Returns its width."""
        if width is not None:
            size = text.size_to_fit(words, size, width)
            words = text.fit(words, size, width)
        cover = text.lettering(words, size, "#000000").getchannel("A")
        left = at[0] - (cover.width // 2 if align == "centre" else 0)
        mask = cover.convert("1", dither=Image.Dither.NONE)
        self.image.paste(_BLACK, (left, at[1] - cover.height // 2), mask)
        return cover.width


def pdf(page: Image.Image) -> bytes:
    file = BytesIO()
    page.save(file, "PDF", resolution=_DOTS_PER_INCH)
    return file.getvalue()
