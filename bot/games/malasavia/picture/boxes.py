"""The improvements: the numbered boxes, and the tables that the random ones are rolled on."""

from collections.abc import Collection

from bot.core.game import Scene
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, MUTED, PAPER, PLATE
from bot.drawing.seats import SEATS
from bot.games.malasavia.picture import cards, signs
from bot.games.malasavia.picture.inks import FADED
from bot.games.malasavia.sheet import DIE, TABLES, Improvement, Kind
from bot.games.malasavia.state import State

_TABLE = 58
_DICE = 46


def draw_improvements(
    canvas: Canvas,
    state: State,
    scene: Scene,
    room: Box,
    *,
    offered: Collection[int] | None = None,
    picked: int | None = None,
) -> None:
    """Draw the boxes and the dice tables. With `offered`, the other boxes are dimmed."""
    boxes = state.sheet.boxes
    room = cards.draw_title(canvas, scene.say("malasavia-picture-boxes"), room)
    if not boxes:
        canvas.text(scene.say("malasavia-picture-none"), room.at(0, 0.1), 28, align="left")
    if kinds := [kind for kind in TABLES if Improvement(kind) in boxes]:
        height = _DICE + len(kinds) * _TABLE + cards.GAP
        room, tables = room.cut_top(room.height - height - cards.GAP, cards.GAP)
        _tables(canvas, state, kinds, tables)
    for number, box in enumerate(cards.spread(room, len(boxes), 1.15, 250), 1):
        dimmed = offered is not None and number not in offered
        _box(canvas, state, number, box, dimmed=dimmed, picked=number == picked)


def _box(
    canvas: Canvas, state: State, number: int, box: Box, *, dimmed: bool, picked: bool
) -> None:
    taker = None if picked else state.taken.get(number)
    ground = GOLD if picked else PLATE if taker is not None else FADED if dimmed else PAPER
    ink = MUTED if taker is not None else DARK
    size = max(min(box.width * 4 // 9, box.height // 2), 8)
    canvas.plate(box, ground, min(12, size // 2))
    level = box.top + size // 2
    canvas.text(str(number), (box.left + 8, level), min(size * 3 // 4, 48), ink, align="left")
    if taker is not None:
        canvas.sprite(SEATS[taker].sprite, (box.right - size // 2 - 2, level + 2), size * 7 // 8)
    gain = state.sheet.box(number), size if taker is None else size * 3 // 4, ink
    canvas.stamp(signs.improvement, gain, box.at(0.5, 0.68))


def _tables(canvas: Canvas, state: State, kinds: list[Kind], box: Box) -> None:
    """Draw the tables with a column for each face of the die, and mark an open turn's roll."""
    canvas.plate(box, PLATE, 14)
    dice, rows = box.cut_top(_DICE + cards.GAP // 2)
    for face, room in zip(DIE, dice.grid(len(DIE) + 1)[1:], strict=True):
        canvas.sprite(f"malasavia/die-{face}", room.at(0.5, 0.56), 38)
    for kind, row in zip(kinds, rows.grid(1, len(kinds)), strict=True):
        head, *rooms = row.grid(len(DIE) + 1)
        canvas.stamp(signs.improvement, (Improvement(kind), 42, PAPER), head.centre)
        for face, result, room in zip(DIE, state.sheet.tables[kind], rooms, strict=True):
            rolled = _open_roll(state) == (kind, face)
            if rolled:
                canvas.plate(room.inset(3), GOLD, 10)
            canvas.stamp(signs.improvement, (result, 42, DARK if rolled else PAPER), room.centre)


def _open_roll(state: State) -> tuple[Kind, int | None] | None:
    if state.turn_open and (turn := state.turns[-1]).move.trade:
        return state.sheet.box(turn.move.trade).kind, turn.die
    return None
