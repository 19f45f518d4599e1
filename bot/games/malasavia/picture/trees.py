"""A tree as one image: its seat's kind of foliage within one outline, its wood and its fruit."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.core.cells import Cell
from bot.drawing.box import Point
from bot.drawing.palette import DARK
from bot.drawing.seats import SEATS
from bot.drawing.sprites import sprite
from bot.games.malasavia.forest import Forest, Tree
from bot.games.malasavia.picture.inks import BARK
from bot.games.malasavia.picture.limbs import SEED, Spot, cover, limbs
from bot.games.malasavia.sheet import Offset

# By seat. They differ in the edge of their leaves as well as in colour.
_KINDS = ("maple", "jacaranda", "cherry", "willow")


class Figure(NamedTuple):
    """All that a tree's looks depend on, wherever it stands."""

    seat: int
    branches: frozenset[Offset]
    lit: frozenset[Offset]

    @classmethod
    def of(cls, tree: Tree, forest: Forest) -> "Figure":
        lit = (cell for cell in tree.branches if forest.lit[cell.column] == cell)
        offset = tree.offset_of
        return cls(tree.seat, frozenset(map(offset, tree.branches)), frozenset(map(offset, lit)))


class _Clump(NamedTuple):
    spot: Spot
    # In cells.
    size: float
    lit: bool = False


def bounds(branches: frozenset[Offset]) -> tuple[Offset, int, int]:
    """The top left cell of a tree with its seed, and how many columns and rows it spans."""
    xs, ys = zip(SEED, *branches, strict=True)
    return Cell(min(xs), max(ys)), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def tree(figure: Figure, cell: Point) -> Image.Image:
    """In RGBA, exactly as large as its cells."""
    corner, columns, rows = bounds(figure.branches)
    image, side = Image.new("RGBA", (columns * cell[0], rows * cell[1])), min(cell)

    def place(spot: Spot) -> Spot:
        return (spot[0] - corner.column + 0.5) * cell[0], (corner.row - spot[1] + 0.5) * cell[1]

    def put(name: str, spot: Spot, width: float, height: float) -> None:
        piece = _piece(name, max(round(width), 1), max(round(height), 1))
        x, y = place(spot)
        image.alpha_composite(piece, (round(x - piece.width / 2), round(y - piece.height / 2)))

    kind, emblem = f"malasavia/{_KINDS[figure.seat]}", SEATS[figure.seat].sprite
    clumps = list(_clumps(figure))
    for spot, size, _ in clumps:
        put(f"{kind}-rim", spot, size * cell[0], size * cell[1])
    for spot, size, lit in clumps:
        light = "-lit" if lit else "" if figure.lit else "-shaded"
        put(kind + light, spot, size * cell[0] - 2, size * cell[1] - 2)
    put("malasavia/plot", SEED, *cell)
    if figure.branches:
        wood = list(limbs(figure.branches))
        for ink, rim in ((DARK, side / 36), (BARK, 0)):
            image.paste(ink, mask=cover(wood, image.size, place, side, rim))
    else:
        put("malasavia/sprout", (0, 0.27), side * 0.48, side * 0.48)
    for branch in figure.branches:
        put(emblem, (branch.column, branch.row - 0.04), side * 0.42, side * 0.42)
    put(emblem, (0, -0.14), side * 0.6, side * 0.6)
    return image


def foliage(seat: int, side: int) -> Image.Image:
    """One cell's worth of a seat's leaves, in RGBA."""
    kind = f"malasavia/{_KINDS[seat]}"
    return Image.alpha_composite(sprite(f"{kind}-rim", side), sprite(kind, side))


def _clumps(figure: Figure) -> Iterator[_Clump]:
    """Foliage from back to front: first what joins the cells, then the cells from below."""
    crown = {cell for cell in figure.branches if not _is_stem(cell, figure.branches)}
    for x, y in sorted(crown):
        right, above = (x + 1, y) in crown, (x, y + 1) in crown
        if right and above and (x + 1, y + 1) in crown:
            yield _Clump((x + 0.5, y + 0.5), 0.92)
        if above:
            yield _Clump((x, y + 0.5), 0.92)
    for x, y in sorted(figure.branches, key=lambda cell: (cell.row, cell.column)):
        if (x, y) not in crown:
            yield _Clump((x - 0.2, y - 0.06), 0.52)
            yield _Clump((x + 0.2, y + 0.06), 0.52)
            continue
        if (x + 1, y) in crown:
            yield _Clump((x + 0.5, y + 0.02), 0.92, figure.lit >= {(x, y), (x + 1, y)})
        yield _Clump((x, y), 1, (x, y) in figure.lit)


def _is_stem(cell: Offset, branches: frozenset[Offset]) -> bool:
    """Whether a branch is part of the bole, which bears only tufts: it just leads up to a crown."""
    below = [Cell(0, row) for row in range(1, cell.row + 1)]
    forks = any(each.shifted(across, 0) in branches for each in below for across in (-1, 1))
    return cell in below[:2] and not forks and len(branches) > 2 * cell.row - 1


@lru_cache(maxsize=64)
def _piece(name: str, width: int, height: int) -> Image.Image:
    return sprite(name, max(width, height)).resize((width, height), Image.Resampling.HAMMING)
