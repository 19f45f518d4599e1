"""The wood of a tree: roots, a trunk, and limbs that thin out towards its last branches."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import hypot
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw

from bot.core.cells import Cell
from bot.games.malasavia.sheet import TRUNK, Offset

# A place measured in cells, up and to the right from the middle of the seed's cell.
Spot: TypeAlias = tuple[float, float]
SEED: Offset = Cell(0, 0)

_FINE = 2
_STEPS = 6
_TIP = 0.014


class Limb(NamedTuple):
    """A curve from `start` to `end` that leans towards `bend`, with its radius at either end."""

    start: Spot
    bend: Spot
    end: Spot
    thick: float
    thin: float

    def at(self, along: float) -> Spot:
        a, b, c = (1 - along) ** 2, 2 * along * (1 - along), along**2
        (x0, y0), (x1, y1), (x2, y2) = self[:3]
        return a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2


def parents(branches: frozenset[Offset]) -> dict[Offset, Offset]:
    """What each branch grows from, by the shortest way to the seed. Limbs fork low and rise."""
    found, queue = {TRUNK: SEED}, [TRUNK]
    for cell in queue:
        for side in (cell.shifted(*step) for step in ((-1, 0), (1, 0), (0, 1), (0, -1))):
            if side in branches and side not in found:
                found[side] = cell
                queue.append(side)
    return found


def limbs(branches: frozenset[Offset]) -> Iterator[Limb]:
    grows_from = parents(branches)
    borne: Counter[Offset] = Counter()
    for cell, parent in reversed(grows_from.items()):
        borne[parent] += borne[cell] + 1
    radius = {cell: min(0.04 + 0.03 * borne[cell] ** 0.6, 0.125) for cell in grows_from}
    radius[SEED] = radius[TRUNK] + 0.06
    for side in (-1, 1):
        yield Limb((0, 0.25), (0.04 * side, -0.3), (0.37 * side, -0.4), radius[SEED] * 0.8, 0.035)
    for cell, parent in grows_from.items():
        start, end = _joint(parent), _joint(cell)
        if cell.row == parent.row:
            bend = (start[0] + end[0]) / 2, end[1] - 0.16
            if grows_from[parent].row < parent.row:
                start = start[0], start[1] - 0.24
                bend = bend[0] - 0.2 * (cell.column - parent.column), end[1] - 0.02
        else:
            bend = start[0] + (0.09 if sum(cell) % 2 else -0.09), (start[1] + end[1]) / 2
        yield Limb(start, bend, end, min(radius[parent], radius[cell] + 0.06), radius[cell])
        if not borne[cell]:
            yield from _twigs(cell, parent, radius[cell])


def cover(
    wood: list[Limb], size: tuple[int, int], place: Callable[[Spot], Spot], side: int, rim: float
) -> Image.Image:
    """The limbs in white on black, each `rim` pixels thicker than it is."""
    image = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    pen = ImageDraw.Draw(image)
    for limb in wood:
        spine = [place(limb.at(step / _STEPS)) for step in range(_STEPS + 1)]
        left, right = [], []
        for step, (x, y) in enumerate(spine):
            radius = (limb.thick + (limb.thin - limb.thick) * step / _STEPS) * side + rim
            (x0, y0), (x1, y1) = spine[max(step - 1, 0)], spine[min(step + 1, _STEPS)]
            scale = radius / hypot(x1 - x0, y1 - y0)
            dx, dy = (y0 - y1) * scale, (x1 - x0) * scale
            left.append(((x + dx) * _FINE, (y + dy) * _FINE))
            right.append(((x - dx) * _FINE, (y - dy) * _FINE))
            if step in (0, _STEPS):
                pen.circle((x * _FINE, y * _FINE), radius * _FINE, 255)
        pen.polygon(left + right[::-1], 255)
    return image.reduce(_FINE)


def _joint(cell: Offset) -> Spot:
    return (0, -0.2) if cell == SEED else (cell.column, cell.row - 0.1)


def _twigs(cell: Offset, parent: Offset, radius: float) -> Iterator[Limb]:
    x, y = _joint(cell)
    ahead = cell.column - parent.column
    tips = ((0.3 * ahead, 0.1), (0.04 * ahead, 0.32)) if ahead else ((-0.25, 0.2), (0.25, 0.24))
    for across, up in tips:
        bend = x + across * 0.5 + ahead * 0.06, y + up * 0.25
        yield Limb((x, y), bend, (x + across, y + up), radius, _TIP)
