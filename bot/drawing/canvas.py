"""A picture in the making.

It holds palette entries from the start, so drawing is only the copying of cached stamps, and the
encoder has no colours to match. The price is that a stamp's soft edge is blended with one
colour: the one under its centre, unless `on` names another.
"""

from collections.abc import Hashable, Sequence
from itertools import product
from typing import Literal, cast

from PIL import Image

from bot.drawing import sprites, text
from bot.drawing.box import Box, Point
from bot.drawing.palette import BACKDROP, PAPER, Ink, Palette
from bot.drawing.sprites import sprite
from bot.drawing.stamps import STAMPS, Art

# Twice the 550 by 350 within which Discord shows a picture on a desktop.
SIZE = (1100, 700)
# A plate with more pixels than this is put together from its corners, to spare the cache.
_LARGE = 16_000
# A line costs as much as the box around it, so it is drawn this many segments at a time.
_STRETCH = 8


class Canvas:
    """Every ink given to it must be one of its palette's flat colours."""

    def __init__(self, palette: Palette, size: Point = SIZE, ground: Ink = BACKDROP) -> None:
        self.box = Box(0, 0, *size)
        self._palette = palette
        self._entries = Image.new("L", size, palette.flat[ground])
        self._pixels = self._entries.load()

    def finish(self) -> Image.Image:
        """The picture, in mode P. Nothing may be drawn afterwards."""
        self._entries.putpalette(self._palette.entries)
        return self._entries

    def fill(self, box: Box, ink: Ink) -> None:
        self._entries.paste(self._palette.flat[ink], (box.left, box.top, box.right, box.bottom))

    def plate(self, box: Box, ink: Ink, radius: int, *, on: Ink | None = None) -> None:
        """A rectangle with round corners; a disc, if it is square and the radius is half a side."""
        left, top, width, height = box
        if width * height <= _LARGE:
            self.stamp(sprites.rounded, (width, height, radius, ink), box.centre, on=on)
            return
        for x, y in product((0, 1), repeat=2):
            corner = Box(left + x * (width - radius), top + y * (height - radius), radius, radius)
            self.stamp(sprites.corner, (x, y, radius, ink), corner.centre, on=on)
        self.fill(Box(left + radius, top, width - 2 * radius, height), ink)
        self.fill(Box(left, top + radius, width, height - 2 * radius), ink)

    def frame(self, box: Box, ink: Ink, radius: int, line: int) -> None:
        """The outline of a small plate."""
        self.stamp(sprites.rounded, (box.width, box.height, radius, ink, line), box.centre)

    def sprite(
        self,
        name: str,
        centre: Point,
        width: int,
        *,
        tint: Ink | None = None,
        on: Ink | None = None,
    ) -> None:
        """A sprite such as `common/crown`. With a tint, its silhouette in that colour."""
        self._stamp(sprite, (name, width, tint), centre, self._ground(centre, on))

    def text(
        self,
        words: str,
        at: Point,
        size: int,
        ink: Ink = PAPER,
        *,
        align: Literal["left", "centre", "right"] = "centre",
        width: int | None = None,
        on: Ink | None = None,
    ) -> int:
        """One line, level with `at` and made to fit `width`. Returns the width that it took."""
        if width is not None:
            size = text.size_to_fit(words, size, width)
            words = text.fit(words, size, width)
        taken = text.width_of(words, size)
        x = at[0] - {"left": 0, "centre": taken // 2, "right": taken}[align]
        ground = self._ground((x + taken // 2, at[1]), on)
        # A letter at a time, since names are endless and letters are few.
        for char in words:
            advance = text.advance(char, size)
            self._stamp(text.lettering, (char, size, ink), (x + advance // 2, at[1]), ground)
            x += advance
        return taken

    def paragraph(
        self, words: str, box: Box, size: int, ink: Ink = PAPER, *, on: Ink | None = None
    ) -> None:
        """Words wrapped to fit a box, and midway between its top and its bottom."""
        lines, size = text.lines_to_fit(words, size, box.width, box.height)
        step, (x, y) = text.line_height(size), box.at(0, 0.5)
        for number, line in enumerate(lines):
            down = (2 * number + 1 - len(lines)) * step // 2
            self.text(line, (x, y + down), size, ink, align="left", on=on)

    def stamp(
        self,
        art: Art,
        facts: tuple[Hashable, ...],
        centre: Point,
        *,
        on: Ink | None = None,
    ) -> None:
        """The RGBA or RGB image that `art(*facts)` makes. It is cached, so `art` must be pure."""
        self._stamp(art, facts, centre, self._ground(centre, on))

    def stamp_foot(
        self, art: Art, facts: tuple[Hashable, ...], bottom: Point, height: int, *, on: Ink
    ) -> None:
        """The lowest rows of RGB art, standing on a point, so that one stamp serves all heights."""
        stamp = STAMPS.get(art, facts, self._palette, self._palette.flat[on])
        (width, whole), left = stamp.entries.size, bottom[0] + stamp.edges[0]
        foot = stamp.entries.crop((0, whole - height, width, whole))
        self._entries.paste(foot, (left, bottom[1] - height, left + width, bottom[1]))

    def line(self, points: Sequence[Point], ink: Ink, width: int) -> None:
        """A smooth line, blended with all that it crosses. It is not cached."""
        for first in range(0, len(points) - 1, _STRETCH):
            self._stroke(points[first : first + _STRETCH + 1], ink, width)

    def _stroke(self, points: Sequence[Point], ink: Ink, width: int) -> None:
        xs, ys = zip(*points, strict=True)
        bounds = (min(xs) - width, min(ys) - width, max(xs) + width, max(ys) + width)
        patch = self._entries.crop(bounds)
        cover = sprites.stroke(
            patch.size, [(x - bounds[0], y - bounds[1]) for x, y in points], width
        )
        patch.putpalette(self._palette.entries)
        patch = patch.convert("RGB")
        patch.paste(ink, mask=cover)
        self._entries.paste(self._palette.nearest(patch), bounds[:2])

    def _stamp(self, art: Art, facts: tuple[Hashable, ...], centre: Point, ground: int) -> None:
        entries, mask, (left, top, right, bottom) = STAMPS.get(art, facts, self._palette, ground)
        x, y = centre
        self._entries.paste(entries, (x + left, y + top, x + right, y + bottom), mask)

    def _ground(self, point: Point, on: Ink | None) -> int:
        if on is not None:
            return self._palette.flat[on]
        x = min(max(point[0], 0), self.box.width - 1)
        y = min(max(point[1], 0), self.box.height - 1)
        assert self._pixels is not None
        return cast("int", self._pixels[x, y])
