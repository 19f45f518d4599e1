"""A tree on a canvas: one outline round its crown, limbs to every branch, its seat's shape on each.

Trees are endless and their pieces are few, so it is the pieces that are cached.
"""

from collections.abc import Collection, Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.core.cells import Cell
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GOLD, MUTED, PAPER, Ink
from bot.drawing.stamps import Art
from bot.games.malasavia.forest import Tree
from bot.games.malasavia.picture import foliage
from bot.games.malasavia.picture.foliage import KINDS, Look
from bot.games.malasavia.picture.inks import SHADE
from bot.games.malasavia.picture.limbs import SEED, Fork, Spot, forks, wood
from bot.games.malasavia.sheet import TRUNK, Offset

_BLOSSOMS = {Look.LIT: GOLD, Look.PLAIN: PAPER, Look.SHADED: MUTED}
_TALLEST_BOLE = 2
# What soft edges are blended with: a colour between those of the sky and the shade.
_BEHIND = SHADE.sky


class _Build(NamedTuple):
    """How a tree of one shape is put together."""

    forks: dict[Offset, Fork]
    # The branches that only lead up to the crown.
    bole: list[Offset]
    crown: list[Offset]
    # Where leaves join the crown's cells.
    bridges: list[Spot]


class _Piece(NamedTuple):
    """A stamp, and how far it lies from the middle of the seed."""

    art: Art
    facts: tuple[Hashable, ...]
    at: Point
    ground: Ink


def offsets(tree: Tree) -> frozenset[Offset]:
    return frozenset(map(tree.offset_of, tree.branches))


def bounds(branches: frozenset[Offset]) -> tuple[Offset, int, int]:
    """The top left cell of a tree with its seed, and how many columns and rows it spans."""
    xs, ys = zip(SEED, *branches, strict=True)
    return Cell(min(xs), max(ys)), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def draw_tree(canvas: Canvas, tree: Tree, lit: Collection[Cell], seed: Box) -> None:
    """Draw a tree from the box of its `seed`. `lit` has all of the forest's lit branches."""
    in_sun = frozenset(tree.offset_of(branch) for branch in tree.branches if branch in lit)
    x, y = seed.centre
    for art, facts, (across, down), ground in _pieces(
        tree.seat, offsets(tree), in_sun, (seed.width, seed.height)
    ):
        canvas.stamp(art, facts, (x + across, y + down), on=ground)


@lru_cache(maxsize=128)
def _pieces(
    seat: int, branches: frozenset[Offset], lit: frozenset[Offset], cell: Point
) -> list[_Piece]:
    """A tree's stamps, in drawing order. Most trees are the same from one picture to the next."""
    build, (width, height), pieces = _build(branches), cell, []

    def put(art: Art, facts: tuple[Hashable, ...], spot: Spot, ground: Ink = _BEHIND) -> None:
        pieces.append(_Piece(art, facts, (int(spot[0] * width), -int(spot[1] * height)), ground))

    looks = dict.fromkeys(lit, Look.LIT)
    unlit = Look.PLAIN if looks else Look.SHADED
    for branch in build.bole:
        put(foliage.tufts, (seat, unlit, cell), branch)
    for branch in build.crown:
        put(foliage.leaves, (seat, Look.RIM, cell), branch)
    bridge = seat, unlit, (width - width // 9, height - height // 9)
    for spot in build.bridges:
        # In the midst of four cells, an outline would show.
        put(foliage.leaves if spot[0] % 1 and spot[1] % 1 else foliage.clump, bridge, spot)
    deep = KINDS[seat].deep if looks else SHADE.seam
    for branch in build.crown:
        put(foliage.leaves, (seat, looks.get(branch, unlit), cell), branch, deep)
    put(foliage.foot, (seat, build.forks[SEED], cell), SEED)
    for branch in (*build.bole, *build.crown):
        put(wood, (build.forks[branch], cell), branch)
        blossom = seat, _BLOSSOMS[looks.get(branch, unlit)], min(cell) * 7 // 15 + 1
        put(foliage.blossom, blossom, branch)
    return pieces


@lru_cache(maxsize=128)
def _build(branches: frozenset[Offset]) -> _Build:
    wooden, bole, cell = forks(branches), [], TRUNK
    while len(branches) > 2 * cell.row - 1 and cell.row <= _TALLEST_BOLE:
        if [outlet.way for outlet in wooden[cell].outlets] != [TRUNK]:
            break
        bole.append(cell)
        cell = cell.shifted(*TRUNK)
    crown = sorted(branches.difference(bole))
    return _Build(wooden, bole, crown, sorted(_bridges(crown), key=lambda s: s[0] % 1 + s[1] % 1))


def _bridges(crown: list[Offset]) -> Iterator[Spot]:
    for x, y in crown:
        for across, up in ((1, 0), (0, 1), (1, 1)):
            if all(cell in crown for cell in ((x + across, y), (x, y + up), (x + across, y + up))):
                yield x + across / 2, y + up / 2
