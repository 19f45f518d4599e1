"""The forest on a canvas: scenery, light, trees and coordinates."""

from bot.core.cells import Cell
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import PAPER
from bot.games.malasavia.picture import scenery, signs, trees
from bot.games.malasavia.picture.grid import Grid
from bot.games.malasavia.picture.inks import COSTLY, EARTH, GRASS, OPEN, SHADE
from bot.games.malasavia.picture.trees import Figure
from bot.games.malasavia.sheet import Sheet
from bot.games.malasavia.state import State

_NUMBERS = 28
_SUNS = 46
_GROUND = 44
_TURF = 8
_STRETCH = 1.2


def fit(sheet: Sheet, room: Box) -> Grid:
    """The cells, with room left for the row numbers, the suns above and the ground below."""
    width, height = room.width - _NUMBERS, room.height - _SUNS - _GROUND
    inner = Box(room.left + _NUMBERS, room.top + _SUNS, width, height)
    return Grid.within(inner, sheet.columns, sheet.rows, _STRETCH)


def draw_forest(canvas: Canvas, state: State, room: Box) -> Grid:
    grid, forest = fit(state.sheet, room), state.forest
    _sky(canvas, state, grid)
    draw_ground(canvas, Box(grid.box.left, grid.box.bottom, grid.box.width, _GROUND))
    grid.coordinates(canvas, _GROUND // 2 + 1, PAPER)
    for cell in state.sheet.sowable.difference(forest.tree_at):
        x, y = grid[cell].at(0.5, 1)
        size = grid.side * 4 // 5 + 1
        canvas.sprite("malasavia/plot", (x, y - size // 2 + 2), size, on=SHADE.sky)
    for tree in forest.trees:
        draw_tree(canvas, Figure.of(tree, forest), grid[tree.seed])
    for tree in filter(forest.is_shaded, forest.trees):
        loss = ("−1", grid.side * 2 // 5 + 4, COSTLY, PAPER)
        canvas.stamp(signs.label, loss, grid[tree.seed].at(0.5, 0.04))
    return grid


def draw_tree(canvas: Canvas, figure: Figure, seed: Box) -> None:
    """A tree whose seed's cell is the box `seed`."""
    corner, columns, rows = trees.bounds(figure.branches)
    left, top, width, height = seed.shifted(corner.column * seed.width, -corner.row * seed.height)
    centre = Box(left, top, columns * width, rows * height).centre
    canvas.stamp(trees.tree, (figure, (width, height)), centre, on=SHADE.sky)


def draw_ground(canvas: Canvas, box: Box) -> None:
    canvas.plate(box, EARTH, 12)
    canvas.fill(box.cut_top(box.height // 2)[0], EARTH)
    canvas.fill(Box(box.left, box.top - 2, box.width, _TURF), GRASS)


def _sky(canvas: Canvas, state: State, grid: Grid) -> None:
    forest, height = state.forest, grid.box.height + _SUNS
    for column in range(grid.columns):
        lit, floor = forest.lit.get(column), grid[Cell(column, 0)]
        strip = Box(floor.left, floor.bottom - height, floor.width, height)
        facts = (column, lit and lit.row, state.sheet.sowable, grid.cell_size, height)
        canvas.stamp(scenery.column, facts, strip.centre, on=OPEN.sky)
        if lit:
            sun = forest.tree_at[lit].seat, min(floor.width, _SUNS)
            canvas.stamp(signs.sun, sun, (strip.centre[0], strip.top + _SUNS // 2))
