"""Hutan's four pictures, and where each part goes in them."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL.Image import Image

from bot.core.game import Scene
from bot.core.steps import Picks
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.games.hutan.composer import sketch
from bot.games.hutan.picture import market, points
from bot.games.hutan.picture.page import Page
from bot.games.hutan.picture.players import (
    Players,
    draw_others,
    draw_result,
    draw_stars,
)
from bot.games.hutan.state import State

_GAP = 8
_HEADING = 38
_CARD = 92
_SOLO_CARD = 132
_SUPPLY = 52
_PLACE = 53
_PENDING = 128
# A narrow column leaves more of a phone's width to the forest.
_NARROW = 316
# The least and the most height of the list of ecosystems, and the room that rivals' forests need.
_ECOSYSTEMS = (172, 260)
_RIVALS = 206


def table(state: State, scene: Scene) -> Image:
    players = Players(state, scene)
    seat = players.in_focus
    page = Page(players, [seat], column=436)
    page.annotate()
    canvas, column = page.canvas, _middle(page.canvas, players, page.column)
    column = _ecosystems(canvas, players, seat, column, spare=_RIVALS)
    if state.face_up:
        column = market.draw_later_stacks(canvas, state, scene, column, _SOLO_CARD)
    elif state.solo:
        column = draw_stars(canvas, players, column)
    else:
        column = draw_others(canvas, players, players.ranking[1:] or players.after(seat), column)
    return page.finish(column)


def board(state: State, scene: Scene, seat: int | None) -> Image:
    players = Players(state, scene)
    seats: Sequence[int] = range(state.seats) if seat is None else [seat]
    width = points.sheet_width(len(seats)) if seat is None else _NARROW
    page = Page(players, seats, width, 740 if len(seats) == 2 else 0)
    page.annotate()
    column = page.column
    if seat is None and page.spare:
        page.spare = _middle(page.canvas, players, page.spare)
    elif seat is None:
        column = _middle(page.canvas, players, column)
    return page.finish(points.draw_sheet(page.canvas, players, seats, column))


def panel(state: State, scene: Scene, picks: Picks) -> Image:
    draft, mover = sketch(state, picks), state.mover
    tried = (*state.forests[:mover], draft.forest, *state.forests[mover + 1 :])
    players = Players(replace(state, forests=tried), scene)
    page = Page(players, [mover], column=_NARROW)
    canvas, forest = page.canvas, page.forests[mover]
    forest.mark(draft.placed)
    forest.values(family=state.family, offered=draft.offered)
    forest.offer(draft.offered)
    rows = market.rows_of_cards(state, 3)
    cards, column = page.column.cut_top(rows * _CARD, _GAP)
    market.draw_market(canvas, state, cards, rows, [draft.slot] if draft.taken else [])
    if draft.pending:
        pending, column = column.cut_top(_PENDING, _GAP)
        market.draw_pending(canvas, draft.pending, scene, pending)
    supply, column = column.cut_top(_SUPPLY, _GAP)
    market.draw_supply(canvas, state, supply)
    column = market.draw_later_stacks(canvas, state, scene, column, _CARD)
    return page.finish(_ecosystems(canvas, players, mover, column))


def score(state: State, scene: Scene) -> Image:
    players, seats = Players(state, scene), range(state.seats)
    page = Page(players, seats, points.sheet_width(state.seats), 620)
    for forest in page.forests.values():
        forest.points(family=state.family)
    heading, column = page.column.cut_top(_HEADING, _GAP)
    market.draw_round(page.canvas, state, scene, heading)
    return page.finish(points.draw_sheet(page.canvas, players, seats, column))


def _middle(canvas: Canvas, players: Players, column: Box) -> Box:
    """Draw the round, then the market and the animals, or the result. Returns the room below."""
    state = players.state
    heading, column = column.cut_top(_HEADING, _GAP)
    market.draw_round(canvas, state, players.scene, heading)
    if players.ranking:
        result, column = column.cut_top(max(state.seats, 2) * _PLACE, _GAP)
        draw_result(canvas, players, result)
        return column
    rows = market.rows_of_cards(state, 4)
    cards, column = column.cut_top(_SOLO_CARD if state.solo else rows * _CARD, _GAP)
    market.draw_market(canvas, state, cards, rows)
    supply, column = column.cut_top(_SUPPLY, _GAP)
    market.draw_supply(canvas, state, supply)
    return column


def _ecosystems(canvas: Canvas, players: Players, seat: int, column: Box, spare: int = 0) -> Box:
    """Draw a seat's ecosystems, large if `spare` room is still left. Returns the room below."""
    if not players.state.ecosystems:
        return column
    least, most = _ECOSYSTEMS
    cards, column = column.cut_top(most if column.height - spare >= most else least, _GAP)
    points.draw_ecosystems(canvas, players.scores[seat], cards, players.scene.say)
    return column
