"""Trying moves while waiting, and queuing one. `turns.begin` plays it or drops it."""

from typing import Any

from bot.core.errors import Refusal
from bot.matches.play.turns import Stale
from bot.matches.table import Table
from bot.storage.rows import Plan, Seat


def view_for(table: Table, seat: Seat) -> Any:
    """The view on which a seat composes a move, in its turn or out of it. Raises Refusal."""
    view = table.position.view
    if seat is table.mover:
        return view
    trial = table.game.rules.as_mover(view, seat.number)
    if trial is None:
        raise Refusal("nothing-to-try")
    return trial


def can_queue(table: Table, seat: Seat) -> bool:
    return seat is not table.mover and table.game.rules.can_plan(table.position.view, seat.number)


def queue(table: Table, user_id: int, seq: int, move: str) -> None:
    seat = table.player(user_id)
    if seq != table.match.seq or not can_queue(table, seat):
        raise Stale
    if seat.level:
        raise Refusal("seat-is-kept")
    seat.plan = Plan(move, table.game.rules.meaning(view_for(table, seat), move))


def cancel(table: Table, user_id: int) -> None:
    seat = table.player(user_id)
    if seat.plan is None:
        raise Refusal("no-plan")
    seat.plan = None
