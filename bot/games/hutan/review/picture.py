"""Two moves side by side: the forest after each, over the market that it takes from."""

from PIL.Image import Image

from bot.core.game import Scene
from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GAIN, LOSS, Ink
from bot.games.hutan import rules
from bot.games.hutan.notation import parse
from bot.games.hutan.picture import forests, market
from bot.games.hutan.picture.inks import PALETTE
from bot.games.hutan.state import State

_SIDE = 80
_HEADING = 72
_LETTERS = 44
# Room for the coordinates.
_LEFT, _BELOW = 38, 46
_MARGIN = 16
_CARD = 106
_CARDS_IN_A_ROW = 4


def side_by_side(
    view: State, scene: Scene, moves: tuple[str, str], headings: tuple[str, str]
) -> Image:
    """The worse move comes first."""
    extent, rows = forests.extent(_SIDE), market.rows_of_cards(view, _CARDS_IN_A_ROW)
    height = _HEADING + extent + _BELOW + rows * _CARD + _MARGIN
    canvas = Canvas(PALETTE, (2 * (_LEFT + extent + _MARGIN), height))
    for half, move, heading, ink in zip(
        canvas.box.grid(2), moves, headings, (LOSS, GAIN), strict=True
    ):
        room = Box(half.left + _LEFT, 0, extent, height - _MARGIN)
        _draw_move(canvas, view, move, _draw_heading(canvas, heading, ink, room))
    return canvas.finish()


def _draw_heading(canvas: Canvas, heading: str, ink: Ink, room: Box) -> Box:
    """Returns the room below it."""
    box, rest = room.cut_top(_HEADING)
    size = text.size_to_fit(heading, _LETTERS, box.width)
    canvas.text(heading, box.centre, size, ink, width=box.width)
    return rest


def _draw_move(canvas: Canvas, view: State, written: str, room: Box) -> None:
    move = parse(written)
    forest = rules.play(view, move).forests[view.mover]
    drawn = forests.Drawn(canvas, forest, (room.left, room.top), _SIDE)
    drawn.coordinates()
    drawn.mark(cell for _, cell in (*move.flowers, *move.spread))
    drawn.values(family=view.family)
    _, cards = room.cut_top(forests.extent(_SIDE), _BELOW)
    rows = market.rows_of_cards(view, _CARDS_IN_A_ROW)
    market.draw_market(canvas, view, cards, rows, [move.slot])
