"""One player's trees, taken out of the forest and stood side by side."""

from math import ceil

from bot.core.game import Scene
from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GOLD, LOSS, MUTED, PAPER, PLATE
from bot.games.malasavia.forest import Forest, Tree
from bot.games.malasavia.picture import scenery, woods
from bot.games.malasavia.picture.inks import OPEN, SHADE
from bot.games.malasavia.picture.trees import bounds, draw_tree, offsets

_GROUND = 50
_GAP = 10
_SUN = 64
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
            _exhibit(canvas, forest, tree, place, side)


def _shelved(trees: list[Tree], each: int) -> list[list[Tree]]:
    return [trees[first : first + each] for first in range(0, len(trees), each)]


def _span(tree: Tree) -> tuple[float, float]:
    """The columns and rows that a tree needs, with some air around it."""
    _, columns, rows = bounds(offsets(tree))
    return max(columns + 0.2, _NARROWEST), rows + 1


def _side(shelves: list[list[Tree]], room: Box) -> int:
    height = room.height / len(shelves) - _GROUND - _GAP
    sides: list[float] = [_LARGEST_CELL]
    for shelf in shelves:
        columns, rows = zip(*map(_span, shelf), strict=True)
        sides += (room.width - _GAP * len(shelf)) / sum(columns), height / max(rows)
    return max(int(min(sides)), 1)


def _exhibit(canvas: Canvas, forest: Forest, tree: Tree, place: Box, side: int) -> None:
    """Draw a tree in the light that it has, over its seed's name and its points."""
    sky, ground = place.cut_top(place.height - _GROUND)
    lit = [cell for cell in tree.branches if forest.lit[cell.column] == cell]
    shaded = forest.is_shaded(tree)
    light = SHADE if shaded else OPEN
    canvas.plate(place.cut_top(place.height - _GAP)[0], light.sky, 14)
    canvas.stamp(
        scenery.bushes, (sky.width, light), (sky.centre[0], sky.bottom - scenery.BUSHES // 2)
    )
    corner, columns, rows = bounds(offsets(tree))
    left = sky.centre[0] - columns * side // 2 - corner.column * side
    seed = Box(left, sky.bottom - (rows - corner.row) * side, side, side)
    for column, row in map(tree.offset_of, lit):
        x, y = seed.shifted(column * side, -row * side).centre
        sun = min(side, _SUN)
        top = sky.top + sun // 2 + 2
        length = max(y - top, 1)
        canvas.stamp(scenery.sunbeam, ((side, side), length), (x, top + length // 2), on=light.sky)
        canvas.sprite("malasavia/sun", (x, top), sun, on=light.sky)
    woods.draw_ground(canvas, ground)
    draw_tree(canvas, tree, lit, seed)
    _caption(canvas, tree, -1 if shaded else len(lit), ground)


def _caption(canvas: Canvas, tree: Tree, worth: int, ground: Box) -> None:
    points = text.signed(worth) if worth else ""
    size = 32 if ground.width >= 120 else 22
    x, y = ground.at(0.5, 0.56)
    x -= text.width_of(f"{tree.seed.name} {points}".strip(), size) // 2
    x += canvas.text(f"{tree.seed.name} ", (x, y), size, PAPER, align="left")
    canvas.text(points, (x, y), size, LOSS if worth < 0 else GOLD, align="left")
