"""The forest on a canvas, and the table around it in a turn's picture."""

from typing import NamedTuple

from bot.core.cells import Cell
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, PAPER, PLATE
from bot.games.malasavia.forest import Forest
from bot.games.malasavia.picture import cards, scenery, signs
from bot.games.malasavia.picture.claims import STRIP, draw_strip
from bot.games.malasavia.picture.grid import Grid
from bot.games.malasavia.picture.inks import COSTLY, EARTH, OPEN, SHADE
from bot.games.malasavia.picture.players import CARD, Players, draw_card, shows_species
from bot.games.malasavia.picture.species import draw_species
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


# A little taller than other pictures, so that the goals do not shrink the forest.
TABLE = (1100, 760)

_MARGIN = 10
# Between cards, and above them: room for the tab that says whose turn it is.
_GAP = 20
_BESIDE = 262
_OUTLINE = 104


class _Layout(NamedTuple):
    forest: Box
    # For the goals and, if the cards have no room for it, the mover's outline.
    strip: Box
    cards: list[Box]


def draw_table(canvas: Canvas, players: Players) -> Grid:
    """Draw the forest, the goals and the players' cards. Returns the forest's cells."""
    state, layout = players.state, _layout(players.state, canvas.box.inset(_MARGIN))
    strip = layout.strip
    if not players.over and not shows_species(layout.cards[0]):
        strip, outline = strip.cut_left(strip.width - _OUTLINE - cards.GAP, cards.GAP)
        canvas.stamp(cards.plate, ((outline.width, outline.height), 12, PLATE), outline.centre)
        draw_species(canvas, state, state.mover, outline.inset(3))
    if state.sheet.claims:
        draw_strip(canvas, players, strip)
    for seat, place in zip(players.order(), layout.cards, strict=True):
        draw_card(canvas, players, seat, place)
    return draw_forest(canvas, state, layout.forest)


def _layout(state: State, room: Box) -> _Layout:
    """Put the cards below the forest or beside it, whichever leaves its cells larger."""
    above, below = room.cut_top(room.height - CARD - _GAP, _GAP)
    left, right = room.cut_left(room.width - _BESIDE - _MARGIN, _MARGIN)
    ways = []
    for rest, places in (
        (above, below.grid(state.seats, 1, cards.GAP)),
        (left, right.cut_top(_GAP // 2)[1].grid(1, state.seats, _GAP)),
    ):
        strip = STRIP + cards.GAP if state.sheet.claims or not shows_species(places[0]) else 0
        ways.append(_Layout(*rest.cut_top(rest.height - strip, cards.GAP), places))
    return max(ways, key=lambda way: fit(state.sheet, way.forest).side)
