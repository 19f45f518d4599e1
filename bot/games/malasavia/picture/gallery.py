"""One player's trees, taken out of the forest and stood side by side."""

from math import ceil

from bot.core.game import Scene
from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GOLD, LOSS, MUTED, PAPER, PLATE
from bot.games.malasavia.forest import Forest, Tree
from bot.games.malasavia.picture import woods
from bot.games.malasavia.picture.inks import OPEN, SHADE, SUNBEAM
from bot.games.malasavia.picture.trees import Figure, bounds

_GROUND = 50
_GAP = 10
_LARGEST_CELL = 112
# A tree's place is at least this many cells wide, for the words below it.
_NARROWEST = 1.6


def draw_trees(canvas: Canvas, forest: Forest, seat: int, scene: Scene, room: Box) -> None:
    trees = sorted(forest.trees_of(seat), key=lambda tree: tree.seed)
    if not trees:
        canvas.plate(room, PLATE, 16)
        canvas.sprite("malasavia/sprout", room.at(0.5, 0.42), 128)
        canvas.text(scene.say("malasavia-picture-no-trees"), room.at(0.5, 0.6), 40, MUTED)
        return
    ways = [_shelved(trees, ceil(len(trees) / shelves)) for shelves in (1, 2, 3)]
    shelves = max(ways, key=lambda way: _side(way, room))
    side = _side(shelves, room)
    for shelf, box in zip(shelves, room.grid(1, len(shelves), _GAP), strict=True):
        spare = (box.width + _GAP - sum(_span(tree)[0] for tree in shelf) * side) / len(shelf)
        for tree in shelf:
            place, box = box.cut_left(int(_span(tree)[0] * side + spare) - _GAP, _GAP)
            _exhibit(canvas, tree, Figure.of(tree, forest), place, side)


def _shelved(trees: list[Tree], each: int) -> list[list[Tree]]:
    return [trees[first : first + each] for first in range(0, len(trees), each)]


def _span(tree: Tree) -> tuple[float, float]:
    """The columns and rows that a tree needs, with some air around it."""
    _, columns, rows = bounds(frozenset(map(tree.offset_of, tree.branches)))
    return max(columns + 0.2, _NARROWEST), rows + 0.3


def _side(shelves: list[list[Tree]], room: Box) -> int:
    height = room.height / len(shelves) - _GROUND - _GAP
    sides: list[float] = [_LARGEST_CELL]
    for shelf in shelves:
        columns, rows = zip(*map(_span, shelf), strict=True)
        sides += (room.width - _GAP * len(shelf)) / sum(columns), height / max(rows)
    return max(int(min(sides)), 1)


def _exhibit(canvas: Canvas, tree: Tree, figure: Figure, place: Box, side: int) -> None:
    """A tree in the light that it has, over its seed's name and its points."""
    sky, ground = place.cut_top(place.height - _GROUND)
    shaded = not tree.bare and not figure.lit
    canvas.fill(sky, SHADE.sky if shaded else OPEN.sky)
    corner, columns, rows = bounds(figure.branches)
    left = sky.centre[0] - columns * side // 2 - corner.column * side
    seed = Box(left, sky.bottom - (rows - corner.row) * side, side, side)
    for column, row in figure.lit:
        x, y = seed.left + column * side, seed.centre[1] - row * side
        canvas.fill(Box(x + 1, sky.top, side - 2, y - sky.top), SUNBEAM.sky)
    woods.draw_ground(canvas, ground)
    woods.draw_tree(canvas, figure, seed)
    points = "" if tree.bare else text.signed(len(figure.lit) or -1)
    size = 32 if ground.width >= 120 else 22
    x, y = ground.at(0.5, 0.56)
    x -= text.width_of(f"{tree.seed.name} {points}".strip(), size) // 2
    x += canvas.text(f"{tree.seed.name} ", (x, y), size, PAPER, align="left")
    if points:
        canvas.text(points, (x, y), size, LOSS if shaded else GOLD, align="left")
