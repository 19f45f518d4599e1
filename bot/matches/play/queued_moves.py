"""Trying moves while waiting, and queuing some. `turns.begin` plays the first that holds."""

from typing import Any

from bot.core.errors import Refusal
from bot.core.steps import Picks, follow
from bot.matches.play.turns import Stale, holds, plans_of
from bot.matches.table import Table
from bot.model.events import Moved, Undone
from bot.model.match import QueuedMove, Seat

MOST_QUEUED = 3


def view_for(table: Table, seat: Seat) -> Any:
    """The view on which a seat composes a move, in its turn or out of it. Raises Refusal."""
    view = table.position.view
    if seat is table.mover:
        return view
    trial = table.game.rules.as_mover(view, seat.number)
    if trial is None:
        raise Refusal("nothing-to-try")
    return trial


def can_try(table: Table, seat: Seat) -> bool:
    return table.game.rules.as_mover(table.position.view, seat.number) is not None


def can_queue(table: Table, seat: Seat) -> bool:
    return seat is not table.mover and table.game.rules.can_plan(table.position.view, seat.number)


def queue(table: Table, user_id: int, seq: int, move: str) -> None:
    """Add a move after those that the person has queued and that still hold."""
    seat = table.player(user_id)
    if seq != table.match.seq or not can_queue(table, seat):
        raise Stale
    if seat.level:
        raise Refusal("seat-is-kept")
    plan = QueuedMove(move, table.game.rules.meaning(view_for(table, seat), move))
    first, *rest = dict.fromkeys([*holding(table, seat), plan])
    if len(rest) >= MOST_QUEUED:
        raise Refusal("plans-full", most=MOST_QUEUED)
    seat.plan = QueuedMove(first.move, first.meaning, tuple(rest))


def holding(table: Table, seat: Seat) -> list[QueuedMove]:
    """The seat's queued moves that could be played as things stand."""
    return [plan for plan in plans_of(seat) if holds(table, seat, plan)]


def cancel(table: Table, user_id: int) -> None:
    seat = table.player(user_id)
    if seat.plan is None:
        raise Refusal("no-plan")
    seat.plan = None


def carry_over(table: Table, seat: Seat, seq: int, picks: Picks) -> Picks:
    """As much as still holds of a move that a seat was composing while it waited, at `seq`."""
    if _trial_at(table, seat, seq) is None:
        return ()
    composer, view = table.game.composer, view_for(table, seat)
    while picks and follow(composer, view, picks) is None:
        picks = picks[:-1]
    return picks


def same_move(table: Table, seat: Seat, seq: int, picks: Picks) -> str | None:
    """The move that picks made while a seat waited at `seq`, if it still holds."""
    game, trial = table.game, _trial_at(table, seat, seq)
    draft = None if trial is None else follow(game.composer, trial, picks)
    if draft is None or (move := draft.step.move) is None:
        return None
    return move if holds(table, seat, QueuedMove(move, game.rules.meaning(trial, move))) else None


def _trial_at(table: Table, seat: Seat, seq: int) -> Any:
    """The view that a seat tried moves on at `seq`, if they were for its coming turn. Or None."""
    for event in table.events[seq:]:
        if isinstance(event, Undone) or (isinstance(event, Moved) and event.seat == seat.number):
            return None
    rules, then = table.game.rules, table.position_at(seq)
    # A pick may name another card once new ones are dealt.
    dealt = rules.revealed(then.state) != rules.revealed(table.position.state)
    if then.to_move is None or (dealt and not rules.can_plan(then.view, seat.number)):
        return None
    return rules.as_mover(then.view, seat.number)
