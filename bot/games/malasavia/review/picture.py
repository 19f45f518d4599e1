"""Two moves in one picture: the forest after each, and what each trades for."""

from PIL.Image import Image

from bot.core.game import Scene
from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GAIN, LOSS, PAPER, PLATE, Ink
from bot.drawing.seats import SEATS
from bot.games.malasavia import rules
from bot.games.malasavia.notation import parse
from bot.games.malasavia.picture import signs, woods
from bot.games.malasavia.picture.inks import PALETTE
from bot.games.malasavia.picture.species import draw_species
from bot.games.malasavia.state import State

_WIDTH = 1100
_HEADING = 68
_LETTERS = 44
_FOREST = 440
_TRADE = 170
_MARGIN = 10
# Side by side, a wider forest would have cells too small for a phone. Its two copies are stacked.
_MOST_COLUMNS_ABREAST = 10


def side_by_side(
    view: State, scene: Scene, moves: tuple[str, str], headings: tuple[str, str]
) -> Image:
    """The worse move comes first."""
    states = [rules.preview(view, parse(move)) for move in moves]
    trades = any(state.turns[-1].gained or state.turns[-1].move.extend for state in states)
    abreast = view.sheet.columns <= _MOST_COLUMNS_ABREAST
    height = _HEADING + _FOREST + _MARGIN
    height = height + trades * (_TRADE + _MARGIN) if abreast else 2 * height
    canvas = Canvas(PALETTE, (_WIDTH, height + _MARGIN))
    room = canvas.box.inset(_MARGIN)
    halves = room.grid(2, 1, _MARGIN) if abreast else room.grid(1, 2, _MARGIN)
    for half, state, heading, ink in zip(halves, states, headings, (LOSS, GAIN), strict=True):
        forest = _draw_heading(canvas, state, heading, ink, half)
        if trades and abreast:
            forest, aside = forest.cut_top(_FOREST, _MARGIN)
            _draw_trade(canvas, state, aside)
        elif trades:
            forest, aside = forest.cut_left(forest.width - _TRADE - _MARGIN, _MARGIN)
            _draw_trade(canvas, state, aside)
        move = state.turns[-1].move
        changed = [*([move.sow] if move.sow else []), *(branch.cell for branch in move.grow)]
        woods.draw_forest(canvas, state, forest).mark(canvas, changed)
    return canvas.finish()


def _draw_heading(canvas: Canvas, state: State, heading: str, ink: Ink, room: Box) -> Box:
    """With the mover's sign, which tells whose trees and suns are whose. Returns the room below."""
    box, rest = room.cut_top(_HEADING)
    sign, line = box.cut_left(_HEADING, _MARGIN)
    canvas.sprite(SEATS[state.mover].sprite, sign.centre, _LETTERS + 4)
    size = text.size_to_fit(heading, _LETTERS, line.width)
    canvas.text(heading, line.at(0, 0.5), size, ink, align="left", width=line.width)
    return rest


def _draw_trade(canvas: Canvas, state: State, box: Box) -> None:
    """What the move gains by a box, and the outline after it."""
    turn = state.turns[-1]
    canvas.plate(box, PLATE, 16)
    room = box.inset(_MARGIN // 2)
    gain, outline = room.grid(2, 1) if box.width > box.height else room.grid(1, 2)
    if turn.gained:
        canvas.stamp(signs.improvement, (turn.gained, 84, PAPER), gain.centre)
    draw_species(canvas, state, state.mover, outline).mark(canvas, turn.move.extend)
