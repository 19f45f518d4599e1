"""Hutan's four pictures, and where each part goes in them."""

from collections.abc import Sequence
from dataclasses import replace

from PIL.Image import Image

from bot.core.game import Scene
from bot.core.steps import Picks
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.games.hutan.composer import sketch
from bot.games.hutan.picture import forests, market, points
from bot.games.hutan.picture.inks import PALETTE
from bot.games.hutan.picture.players import (
    Players,
    draw_name,
    draw_others,
    draw_result,
    draw_stars,
)
from bot.games.hutan.state import State

# The sides of cells: in a forest that fills the picture's height, and in one that fills half.
_LARGE = 98
_MEDIUM = 60
_MARGIN = 12
_GAP = 10
_NAME = 52
_COORDINATES = 30
_HEIGHT = 700
_SUPPLY = 62
_CARD = 100
_ECOSYSTEM_FOOT = 30
_SHEET = 540


def table(state: State, scene: Scene) -> Image:
    players = Players(state, scene)
    canvas, (room,), column = _lay_out(seats=1, column=436)
    seat = players.in_focus
    drawn = _seat(canvas, players, seat, room)
    drawn.mark(players.changed(seat))
    drawn.values(family=state.family)
    column = _middle(canvas, players, column)
    column = _ecosystems(canvas, players, seat, column)
    if state.solo:
        draw_stars(canvas, players, column)
    else:
        draw_others(canvas, players, players.ranking[1:] or players.after(seat), column)
    return canvas.finish()


def board(state: State, scene: Scene, seat: int | None) -> Image:
    players = Players(state, scene)
    seats: Sequence[int] = range(state.seats) if seat is None else [seat]
    canvas, rooms, column = _lay_out(len(seats), _SHEET if len(seats) > 2 else 436)
    for each, room in zip(seats, rooms, strict=False):
        drawn = _seat(canvas, players, each, room)
        drawn.mark(players.changed(each))
        drawn.values(family=state.family)
    if seat is None:
        column = _middle(canvas, players, column)
    points.draw_sheet(canvas, players, seats, column)
    return canvas.finish()


def panel(state: State, scene: Scene, picks: Picks) -> Image:
    draft, mover = sketch(state, picks), state.mover
    tried = (*state.forests[:mover], draft.forest, *state.forests[mover + 1 :])
    players = Players(replace(state, forests=tried), scene)
    canvas, (room,), column = _lay_out(seats=1, column=316)
    drawn = _seat(canvas, players, mover, room)
    drawn.mark(draft.placed)
    drawn.values(family=state.family)
    drawn.offer(draft.offered)
    rows = market.rows_of_cards(state, 3)
    cards, column = column.shifted(0, 4).cut_top(rows * (_CARD + 4), _GAP + 4)
    market.draw_market(canvas, state, cards, rows, [draft.slot] if draft.taken else [])
    supply, column = column.cut_top(_SUPPLY - 8, _GAP)
    market.draw_supply(canvas, state, supply)
    column = _ecosystems(canvas, players, mover, column)
    if draft.pending:
        market.draw_pending(canvas, draft.pending, scene, column.cut_top(150)[0])
    return canvas.finish()


def score(state: State, scene: Scene) -> Image:
    players = Players(state, scene)
    canvas, rooms, column = _lay_out(state.seats, _SHEET if state.seats > 2 else 436)
    for seat, room in zip(range(state.seats), rooms, strict=False):
        _seat(canvas, players, seat, room).points(family=state.family)
    heading, column = column.cut_top(_NAME - _GAP, _GAP)
    market.draw_round(canvas, state, scene, heading)
    points.draw_sheet(canvas, players, range(state.seats), column)
    return canvas.finish()


def _lay_out(seats: int, column: int) -> tuple[Canvas, list[Box], Box]:
    """A canvas with room for so many forests, and for a column of this width to their right."""
    side, rows = (_LARGE, 1) if seats <= 2 else (_MEDIUM, 2)
    across, extent = min(seats, 2), forests.extent(side)
    width = across * (_COORDINATES + extent + _MARGIN + _GAP)
    height = max(_HEIGHT, rows * (_NAME + extent + _COORDINATES + _GAP))
    canvas = Canvas(PALETTE, (width + column + _MARGIN, height))
    rooms, rest = canvas.box.cut_left(width)
    beside = Box(rest.left, _MARGIN, column, height - 2 * _MARGIN)
    return canvas, rooms.grid(across, rows), beside


def _seat(canvas: Canvas, players: Players, seat: int, room: Box) -> forests.Drawn:
    """A forest with its owner's name above it and its coordinates around it."""
    side = _LARGE if room.height == _HEIGHT else _MEDIUM
    name = Box(room.left + _COORDINATES + 6, room.top + 6, forests.extent(side), _NAME)
    draw_name(canvas, players, seat, name)
    drawn = forests.Drawn(canvas, players.state.forests[seat], (name.left, name.bottom + 2), side)
    drawn.coordinates()
    return drawn


def _middle(canvas: Canvas, players: Players, column: Box) -> Box:
    """The round, the market and the animals left. Returns the room below them."""
    state = players.state
    heading, column = column.cut_top(_NAME - _GAP - 2, _GAP - 2)
    market.draw_round(canvas, state, players.scene, heading)
    rows = market.rows_of_cards(state, 4)
    cards, column = column.cut_top(132 if state.solo else rows * (_CARD + 4), _GAP)
    if state.over:
        draw_result(canvas, players, cards)
    else:
        market.draw_market(canvas, state, cards, rows)
    supply, column = column.cut_top(_SUPPLY, _GAP)
    market.draw_supply(canvas, state, supply)
    return column


def _ecosystems(canvas: Canvas, players: Players, seat: int, column: Box) -> Box:
    """A seat's ecosystem cards, if the match has any. Returns the room below them."""
    if not (count := len(players.state.ecosystems)):
        return column
    cards, column = column.cut_top(column.width // count - 8 + _ECOSYSTEM_FOOT, _GAP)
    points.draw_ecosystems(canvas, players.scores[seat], cards)
    return column
