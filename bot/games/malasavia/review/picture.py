"""Two moves in one picture: the forest after each, and what each trades for."""

from PIL.Image import Image

from bot.core.analysis import Side
from bot.core.game import Scene
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.comparison import HEADING, draw_heading
from bot.drawing.palette import DARK, PAPER, PLATE
from bot.games.malasavia import rules
from bot.games.malasavia.notation import parse
from bot.games.malasavia.picture import signs, woods
from bot.games.malasavia.picture.inks import PALETTE
from bot.games.malasavia.picture.species import draw_species
from bot.games.malasavia.review.outcome import cells_of
from bot.games.malasavia.state import State

_WIDTH = 1100
_FOREST = 480
_TRADE = 170
_MARGIN = 10
# Side by side, a wider forest would have cells too small for a phone. Its two copies are stacked.
_MOST_COLUMNS_ABREAST = 10


def side_by_side(view: State, scene: Scene, sides: tuple[Side, Side]) -> Image:
    states = [rules.preview(view, parse(side.move)) for side in sides]
    trades = any(state.turns[-1].gained or state.turns[-1].move.extend for state in states)
    abreast = view.sheet.columns <= _MOST_COLUMNS_ABREAST
    height = HEADING + _FOREST + _MARGIN
    height = height + trades * (_TRADE + _MARGIN) if abreast else 2 * height
    canvas = Canvas(PALETTE, (_WIDTH, height + _MARGIN))
    room = canvas.box.inset(_MARGIN)
    halves = room.grid(2, 1, _MARGIN) if abreast else room.grid(1, 2, _MARGIN)
    seats = sorted(range(view.seats), key=lambda seat: seat != view.mover)
    for half, state, side in zip(halves, states, sides, strict=True):
        scores = rules.verdict(state).scores
        forest = draw_heading(canvas, scene.say, side, {seat: scores[seat] for seat in seats}, half)
        if trades and abreast:
            forest, aside = forest.cut_top(_FOREST, _MARGIN)
            _draw_trade(canvas, state, aside)
        elif trades:
            forest, aside = forest.cut_left(forest.width - _TRADE - _MARGIN, _MARGIN)
            _draw_trade(canvas, state, aside)
        _draw_forest(canvas, state, side, forest)
    return canvas.finish()


def _draw_forest(canvas: Canvas, state: State, side: Side, room: Box) -> None:
    """Draw the forest, with a bold frame on each cell of the move and a name on each to come."""
    grid, filled = woods.draw_forest(canvas, state, room), cells_of(state.turns[-1].move)
    for ink, out, line in ((DARK, 10, 19), (PAPER, 5, 9)):
        for cell in filled:
            canvas.frame(grid[cell].inset(-out), ink, grid.side // 4 + out, line)
    grid.offer(canvas, (cell for cell in side.evidence.cells if cell not in filled))


def _draw_trade(canvas: Canvas, state: State, box: Box) -> None:
    """Draw what the move gains by a box, and the outline after it."""
    turn = state.turns[-1]
    canvas.plate(box, PLATE, 16)
    room = box.inset(_MARGIN // 2)
    gain, outline = room.grid(2, 1) if box.width > box.height else room.grid(1, 2)
    if turn.gained:
        canvas.stamp(signs.improvement, (turn.gained, 84, PAPER), gain.centre)
    draw_species(canvas, state, state.mover, outline).mark(canvas, turn.move.extend)
