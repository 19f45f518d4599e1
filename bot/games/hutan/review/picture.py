"""Two moves side by side: the forest after each, the market, and any rival whom a reason names."""

from msgspec.structs import replace
from PIL.Image import Image

from bot.core.analysis import Evidence, Side
from bot.core.game import Scene
from bot.core.steps import Tone
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.comparison import HEADING, draw_heading
from bot.drawing.text import signed
from bot.games.hutan import rules
from bot.games.hutan.notation import parse
from bot.games.hutan.picture import forests, market
from bot.games.hutan.picture.inks import PALETTE
from bot.games.hutan.state import State

# Just small enough for a mark to fill its cell, which is what shows on a phone.
_SIDE = 78
# Room for the coordinates.
_LEFT, _BELOW = 38, 46
_MARGIN = 16
_CARD = 106
_CARDS_IN_A_ROW = 4


def side_by_side(view: State, scene: Scene, sides: tuple[Side, Side]) -> Image:
    extent, rows = forests.extent(_SIDE), market.rows_of_cards(view, _CARDS_IN_A_ROW)
    rival = sides[0].evidence.rival
    height = (HEADING + extent + _BELOW) * (1 if rival is None else 2) + rows * _CARD + _MARGIN
    canvas = Canvas(PALETTE, (2 * (_LEFT + extent + _MARGIN), height))
    for half, side in zip(canvas.box.grid(2), sides, strict=True):
        after = rules.apply(view, side.move)
        room = Box(half.left + _LEFT, 0, extent, height)
        own = side if rival is None else side._replace(evidence=Evidence())
        room = _draw_forest(canvas, scene, after, view.mover, own, room)
        cards, room = room.cut_top(rows * _CARD, _MARGIN)
        market.draw_market(canvas, view, cards, rows, [parse(side.move).slot])
        if rival is not None:
            _draw_rival(canvas, scene, replace(after, mover=rival), side.evidence, room)
    return canvas.finish()


def _draw_rival(canvas: Canvas, scene: Scene, state: State, evidence: Evidence, room: Box) -> None:
    """Draw the forest of the rival who is to move, after any reply that the reason gives."""
    seat, heading = state.mover, scene.names[state.mover]
    if evidence.sequel:
        had, state = rules.verdict(state).scores[seat], rules.apply(state, evidence.sequel)
        gain = signed(rules.verdict(state).scores[seat] - had)
        heading = scene.say("hutan-review-then", name=heading, gain=gain)
    _draw_forest(canvas, scene, state, seat, Side(heading, evidence.sequel or "", evidence), room)


def _draw_forest(
    canvas: Canvas, scene: Scene, state: State, seat: int, side: Side, room: Box
) -> Box:
    """Draw a seat's forest under its score, with any move marked. Returns the room below."""
    room = draw_heading(canvas, scene.say, side, {seat: rules.verdict(state).scores[seat]}, room)
    drawn = forests.Drawn(canvas, state.forests[seat], (room.left, room.top), _SIDE)
    drawn.coordinates()
    if side.move:
        move = parse(side.move)
        drawn.mark(cell for _, cell in (*move.flowers, *move.spread))
    drawn.values(family=state.family, offered=side.evidence.cells)
    drawn.offer(dict.fromkeys(side.evidence.cells, Tone.PLAIN))
    return room.cut_top(forests.extent(_SIDE), _BELOW)[1]
