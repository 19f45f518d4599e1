"""Art made ready to be copied onto a canvas, and the one cache that keeps it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import NamedTuple, TypeAlias

from PIL import Image

from bot.drawing.box import Point
from bot.drawing.palette import Palette

# Makes an RGBA or RGB image from hashable facts, and from nothing else.
Art: TypeAlias = Callable[..., Image.Image]

BUDGET = 8_000_000
# What a stamp costs in Python objects, its key included, besides its pixels.
_OVERHEAD = 1_500
# Fainter pixels are left out, so that they do not cut into whatever else lies under an edge.
_VISIBLE = [0] * 32 + [255] * 224


class Stamp(NamedTuple):
    """Palette entries, and which of them to copy: all, if there is no mask."""

    entries: Image.Image
    mask: Image.Image | None
    # Where its top left corner lies, from the centre of the art.
    offset: Point

    @classmethod
    def cut(cls, art: Image.Image, palette: Palette, ground: int) -> "Stamp":
        """Blend an RGBA image's soft edges with the entry `ground`. An RGB one has none."""
        x, y = -(art.width // 2), -(art.height // 2)
        if art.mode == "RGB":
            return cls(palette.nearest(art), None, (x, y))
        mask = art.getchannel("A").point(_VISIBLE, "1")
        bounds = mask.getbbox() or (0, 0, 1, 1)
        flat = Image.new("RGB", art.size, palette.rgb(ground))
        flat.paste(art, mask=art)
        entries = palette.nearest(flat.crop(bounds))
        return cls(entries, mask.crop(bounds), (x + bounds[0], y + bounds[1]))

    @property
    def weight(self) -> int:
        # Pillow keeps a pointer to each row, and a byte for each pixel even of a mask.
        width, height = self.entries.size
        return _OVERHEAD + (width + 8) * height * (1 if self.mask is None else 2)


class Stamps:
    """Keeps the stamps that were used last, up to a budget in bytes. Threads may share it."""

    def __init__(self, budget: int) -> None:
        self.weight = 0
        self._budget = budget
        self._kept: OrderedDict[Hashable, Stamp] = OrderedDict()
        self._lock = Lock()

    def get(self, art: Art, facts: tuple[Hashable, ...], palette: Palette, ground: int) -> Stamp:
        key = (art, facts, palette, ground)
        with self._lock:
            stamp = self._kept.get(key)
            if stamp is not None:
                self._kept.move_to_end(key)
                return stamp
            stamp = self._kept[key] = Stamp.cut(art(*facts), palette, ground)
            self.weight += stamp.weight
            while self.weight > self._budget:
                self.weight -= self._kept.popitem(last=False)[1].weight
            return stamp


STAMPS = Stamps(BUDGET)
