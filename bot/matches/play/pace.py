"""Changing the pace of a match that is under way, by agreement or because life interrupts."""

from bot.matches.durations import LIVE, MINUTE
from bot.matches.play import clocks, pings, turns
from bot.matches.table import Table
from bot.model.match import Question, Status
from bot.model.notices import MatchNotice, Topic

QUESTIONS = (Question.CLOCK, Question.LIVE, Question.SLOW)
# A live turn lasts so long only if a fault has stopped its clock. Its players will have gone.
_INTERRUPTED_AFTER = 15 * MINUTE
# Fewer than it takes to lose a seat, which nobody should for a few minutes' absence.
_TIMEOUTS_IN_A_ROW = 2


def change(table: Table, pace: int | None, asker_id: int) -> None:
    """Go on at a pace that all have agreed to. The present turn starts afresh."""
    _set(table, pace)
    table.tell(MatchNotice(Topic.CLOCK))
    turns.post_again(table, asker_id)


def interrupted_at(table: Table) -> int | None:
    """Say when a live table goes slow by itself."""
    match = table.match
    if not (table.plays_live and match.status is Status.PLAYING):
        return None
    return table.now if _times_out(table) else match.clock.began + _INTERRUPTED_AFTER


def _times_out(table: Table) -> bool:
    late = any(seat.timeouts >= _TIMEOUTS_IN_A_ROW and not seat.level for seat in table.seats)
    return late or turns.deserted(table)


def go_slow(table: Table) -> None:
    # After a timeout, the next player has only just been called.
    called = pings.awaited(table) if _times_out(table) else None
    _set(table, table.match.slow_pace)
    table.tell(MatchNotice(Topic.SLOWED))
    turns.post_again(table, called)


def _set(table: Table, pace: int | None) -> None:
    match = table.match
    match.slow_pace = match.pace if pace == LIVE else None
    match.pace, match.pause = pace, None
    match.votes = [vote for vote in match.votes if vote.question not in QUESTIONS]
    for seat in table.seats:
        seat.timeouts = seat.timeouts if seat.level else 0
    clocks.restart(table)
