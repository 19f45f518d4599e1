"""The wood of a tree, a cell at a time. Limbs meet at the middle of a cell's sides."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import hypot
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw

from bot.core.cells import Cell
from bot.drawing.box import Point
from bot.drawing.palette import DARK
from bot.games.malasavia.picture.inks import BARK, GRAIN
from bot.games.malasavia.sheet import TRUNK, Offset

# A place measured in cells, up and to the right from the middle of a cell.
Spot: TypeAlias = tuple[float, float]
SEED: Offset = Cell(0, 0)

# Sideways comes first, so that limbs fork low and then rise.
_WAYS = ((-1, 0), (1, 0), (0, 1), (0, -1))
# The radius of a limb, in cells, by how many branches lie beyond it. The last serves for more.
_RADII = (0.045, 0.07, 0.07, 0.11)
_TIP = 0.004
# Level limbs hang a little below the middle of their row.
_SAG = -0.13
_FINE = 3
_STEPS = 8


class Joint(NamedTuple):
    """Where a limb crosses a side of a cell."""

    way: Point
    radius: float

    @property
    def spot(self) -> Spot:
        across, up = self.way
        return across / 2, _SAG if across else up / 2


class Fork(NamedTuple):
    """The wood in one cell: where it comes in, unless this is the seed, and where it goes on."""

    inlet: Joint | None
    outlets: tuple[Joint, ...]


class _Limb(NamedTuple):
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


def forks(branches: frozenset[Offset]) -> dict[Offset, Fork]:
    """The wood of the seed and of each branch, which is fed by the shortest way from the trunk."""
    parents = {TRUNK: SEED} if branches else {}
    queue = list(parents)
    for cell in queue:
        for way in _WAYS:
            if (side := cell.shifted(*way)) in branches and side not in parents:
                parents[side] = cell
                queue.append(side)
    borne: Counter[Offset] = Counter()
    outlets: defaultdict[Offset, list[Joint]] = defaultdict(list)
    found = {}
    for cell, parent in reversed(parents.items()):
        borne[parent] += borne[cell] + 1
        radius = _RADII[min(borne[cell] + (cell == TRUNK), len(_RADII) - 1)]
        across, up = cell.column - parent.column, cell.row - parent.row
        outlets[parent].append(Joint((across, up), radius))
        found[cell] = Fork(Joint((-across, -up), radius), tuple(outlets[cell]))
    return {SEED: Fork(None, tuple(outlets[SEED])), **found}


def wood(fork: Fork, cell: Point) -> Image.Image:
    """The limbs in one cell, as an RGBA image of the cell's size."""
    image = Image.new("RGBA", (cell[0] * _FINE, cell[1] * _FINE))
    pen, limbs = ImageDraw.Draw(image), list(_limbs(fork))
    for ink, scale, rim, lean in ((DARK, 1, 0.024, 0), (BARK, 1, 0, 0), (GRAIN, 0.3, 0, 0.42)):
        for limb in limbs:
            pen.polygon(_contour(limb, image.size, scale, rim, lean), ink)
    return image.reduce(_FINE)


def _limbs(fork: Fork) -> Iterator[_Limb]:
    if fork.inlet is None:
        for trunk in fork.outlets:
            yield _Limb((0, -0.42), (0, 0), trunk.spot, trunk.radius + 0.07, trunk.radius)
            for side in (-1, 1):
                yield _Limb(
                    (0, 0.3), (0.03 * side, -0.33), (0.38 * side, -0.43), trunk.radius, 0.012
                )
        return
    start, (across, up), radius = fork.inlet.spot, fork.inlet.way, fork.inlet.radius
    for outlet in fork.outlets:
        upright = not across and not outlet.way[0]
        bend = (0, 0) if upright else (0, _SAG + 0.1 * (across == -outlet.way[0]))
        yield _Limb(start, bend, outlet.spot, radius, outlet.radius)
    if not fork.outlets:
        tips = [(-0.3 * across, 0.04), (-0.15 * across, 0.24)]
        for tip in tips if across else [(-0.27, -0.1 * up), (0.26, -0.15 * up)]:
            yield _Limb(start, (-0.05 * across, _SAG if across else 0), tip, radius, _TIP)


def _contour(limb: _Limb, size: Point, scale: float, rim: float, lean: float) -> list[Spot]:
    """A limb's edge in pixels, a little past both ends. `lean` moves it towards the light."""
    left, right = [], []
    for step in range(_STEPS + 1):
        along = step / _STEPS + (rim + 0.02) * ((step == _STEPS) - (step == 0))
        (x, y), (x1, y1) = limb.at(along), limb.at(along + 0.01)
        radius = (limb.thick + (limb.thin - limb.thick) * step / _STEPS) * min(size)
        reach = (radius * scale + rim * min(size)) / hypot(x1 - x, y1 - y)
        dx, dy = (y1 - y) * reach, (x1 - x) * reach
        x, y = (0.5 + x) * size[0] - lean * radius, (0.5 - y) * size[1] - lean * radius
        left.append((x + dx, y + dy))
        right.append((x - dx, y - dy))
    return left + right[::-1]
