"""Art made ready to be copied onto a canvas, and the one cache that keeps it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import NamedTuple, TypeAlias

from PIL import Image

from bot.drawing.palette import Palette

# Makes an RGBA or RGB image from hashable facts, and from nothing else.
Art: TypeAlias = Callable[..., Image.Image]

# Room for nearly all that both games' turns need at every seat count. With less, art is
# made over and over.
BUDGET = 15_500_000
# What a stamp costs in Python objects, its key included, besides its pixels.
_OVERHEAD = 1_500
# Fainter pixels are left out, so that they do not cut into whatever else lies under an edge.
_VISIBLE = [0] * 32 + [255] * 224


class Stamp(NamedTuple):
    """Palette entries, and which of them to copy: all, if there is no mask."""

    entries: Image.Image
    mask: Image.Image | None
    # Its left, top, right and bottom, from the centre of the art.
    edges: tuple[int, int, int, int]

    @classmethod
    def cut(cls, art: Image.Image, palette: Palette, ground: int) -> "Stamp":
        """Blend an RGBA image's soft edges with the entry `ground`. An RGB one has none."""
        x, y = -(art.width // 2), -(art.height // 2)
        if art.mode == "RGB":
            return cls(palette.nearest(art), None, (x, y, x + art.width, y + art.height))
        mask = art.getchannel("A").point(_VISIBLE, "1")
        left, top, right, bottom = bounds = mask.getbbox() or (0, 0, 1, 1)
        flat = Image.new("RGB", art.size, palette.rgb(ground))
        flat.paste(art, mask=art)
        edges = (x + left, y + top, x + right, y + bottom)
        return cls(palette.nearest(flat.crop(bounds)), mask.crop(bounds), edges)

    @property
    def weight(self) -> int:
        # Pillow keeps a pointer to each row, and a byte for each pixel even of a mask.
        width, height = self.entries.size
        return _OVERHEAD + (width + 8) * height * (1 if self.mask is None else 2)


class Stamps:
    """Keeps the stamps that were used last, up to a budget in bytes. Threads may share it.

    Those used only once go first, so that a run of one-off art cannot push out what every
    picture needs.
    """

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._new, self._proven = _Shelf(), _Shelf()
        # The ids of the proven stamps that have been used since they last came up for dropping.
        self._used: set[int] = set()
        self._lock = Lock()

    @property
    def weight(self) -> int:
        return self._new.weight + self._proven.weight

    def get(self, art: Art, facts: tuple[Hashable, ...], palette: Palette, ground: int) -> Stamp:
        key = (art, facts, palette, ground)
        # A picture comes here hundreds of times, so it neither locks nor reorders anything.
        if stamp := self._proven.stamps.get(key):
            self._used.add(id(stamp))
            return stamp
        with self._lock:
            if stamp := self._proven.stamps.get(key):
                return stamp
            if key in self._new.stamps:
                return self._proven.put(key, self._new.take(key))
            stamp = self._new.put(key, Stamp.cut(art(*facts), palette, ground))
            while self.weight > self._budget:
                self._drop_oldest()
            return stamp

    def _drop_oldest(self) -> None:
        """Drop the oldest stamp, or move it to the back if it was used lately."""
        shelf = self._new if self._new.weight > self._budget // 5 else self._proven
        key = next(iter(shelf.stamps))
        if id(stamp := shelf.take(key)) in self._used:
            self._used.remove(id(stamp))
            shelf.put(key, stamp)


class _Shelf:
    """Stamps, from the oldest."""

    def __init__(self) -> None:
        self.stamps: OrderedDict[Hashable, Stamp] = OrderedDict()
        self.weight = 0

    def put(self, key: Hashable, stamp: Stamp) -> Stamp:
        self.stamps[key] = stamp
        self.weight += stamp.weight
        return stamp

    def take(self, key: Hashable) -> Stamp:
        stamp = self.stamps.pop(key)
        self.weight -= stamp.weight
        return stamp


STAMPS = Stamps(BUDGET)
