"""The forest on a canvas: scenery, light, trees and coordinates."""

from bot.core.cells import Cell
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, PAPER
from bot.games.malasavia.forest import Forest
from bot.games.malasavia.picture import cards, scenery, signs
from bot.games.malasavia.picture.grid import Grid
from bot.games.malasavia.picture.inks import COSTLY, EARTH, OPEN, SHADE
from bot.games.malasavia.picture.trees import draw_tree
from bot.games.malasavia.sheet import Sheet
from bot.games.malasavia.state import State

_NUMBERS = 28
_SUNS = 48
_GROUND = 44
_STRETCH = 1.35


def fit(sheet: Sheet, room: Box) -> Grid:
    """The cells, with room left for the row numbers, the suns above and the ground below."""
    width, height = room.width - _NUMBERS, room.height - _SUNS - _GROUND
    inner = Box(room.left + _NUMBERS, room.top + _SUNS, width, height)
    return Grid.within(inner, sheet.columns, sheet.rows, _STRETCH)


def draw_forest(canvas: Canvas, state: State, room: Box) -> Grid:
    grid, forest = fit(state.sheet, room), state.forest
    _view(canvas, state, grid, _SUNS, _GROUND)
    grid.coordinates(canvas, _GROUND // 2 + 1, PAPER)
    for tree in filter(forest.is_shaded, forest.trees):
        loss = ("−1", grid.side // 3 + 6, COSTLY, PAPER)
        canvas.stamp(signs.label, loss, grid[tree.seed].at(0.5, 0.16), on=SHADE.sky)
    return grid


def draw_small_forest(canvas: Canvas, state: State, room: Box) -> None:
    """Draw the forest without coordinates, as a reminder beside another zone."""
    margin = _SUNS // 2
    inner = Box(room.left, room.top + margin, room.width, room.height - 2 * margin)
    grid = Grid.within(inner, state.sheet.columns, state.sheet.rows, _STRETCH)
    _view(canvas, state, grid, margin, margin)


def draw_reach(canvas: Canvas, state: State, grid: Grid) -> None:
    """Frames the empty cells that lie within the mover's outline, laid over each of their trees."""
    cells = {tree.seed.shifted(*offset) for tree in state.trees for offset in state.player.outline}
    for cell in filter(state.sheet.in_forest, cells.difference(state.forest.tree_at)):
        canvas.stamp(signs.reach, (state.mover, grid.cell_size), grid[cell].centre, on=DARK)


def draw_ground(canvas: Canvas, box: Box) -> None:
    canvas.stamp(cards.ground, ((box.width, box.height),), box.centre, on=EARTH)


def _view(canvas: Canvas, state: State, grid: Grid, suns: int, ground: int) -> None:
    forest, (left, top, width, height) = state.forest, grid.box
    land = scenery.Land(grid.columns, grid.rows, state.sheet.sowable, grid.cell_size, height + suns)
    sky = Box(left, top - suns, width, land.height)
    canvas.stamp(scenery.landscape, (land,), sky.centre, on=OPEN.sky)
    _light(canvas, forest, grid, land, suns)
    draw_ground(canvas, Box(left, sky.bottom, width, ground))
    size = grid.side * 4 // 5 + 1
    for cell in state.sheet.sowable.difference(forest.tree_at):
        x, y = grid[cell].at(0.5, 1)
        canvas.sprite("malasavia/plot", (x, y - size // 6), size, on=SHADE.sky)
    lit = set(forest.lit.values())
    for tree in forest.trees:
        draw_tree(canvas, tree, lit, grid[tree.seed])


def _light(canvas: Canvas, forest: Forest, grid: Grid, land: scenery.Land, suns: int) -> None:
    """Draw a sun with its owner's shape and a beam over each lit branch, and shade below it."""
    (width, height), top = land.cell, grid.box.top - suns // 2
    for lit in forest.lit.values():
        x, depth = grid[lit].centre[0], lit.row * height + height // 2
        level = grid.box.bottom - depth
        column = (land, Cell(lit.column, land.rows - 1))
        canvas.stamp_foot(scenery.shade, column, (x, grid.box.bottom), depth, on=OPEN.sky)
        length = level - top
        canvas.stamp(scenery.sunbeam, (land.cell, length), (x, top + length // 2), on=OPEN.sky)
        canvas.stamp(signs.sun, (forest.tree_at[lit].seat, min(width, suns)), (x, top), on=OPEN.sky)
