"""Seats that change hands, and matches that stop early or wake again."""

from bot.core.errors import Refusal
from bot.core.game import Level
from bot.matches.durations import DAY
from bot.matches.play import clocks, turns
from bot.matches.table import Table, User
from bot.model.events import Ended, Ending, Seated, Seating
from bot.model.match import Seat, Status
from bot.model.notices import MatchNotice, Topic

SILENT_AFTER = 7 * DAY


def vacate(table: Table, seat: Seat, cause: Seating) -> None:
    """Hand a person's seat to the computer for good. If one person is left, the match ends."""
    if len(table.user_ids) == 1:
        abandon(table, Ending.DESERTED)
        return
    seat.user_id, seat.name, seat.level, seat.vacated = None, "", Level.NORMAL, True
    seat.proposals = 0
    turns.reseat(table, seat, cause)
    if len(table.user_ids) == 1:
        concede(table)
    elif table.match.pause is None:
        turns.pause_if_deserted(table)


def concede(table: Table) -> None:
    """Finish a match at which only one person is left."""
    (user_id,) = table.user_ids
    table.match.seq = table.log(Ended(table.now, Ending.CONCEDED, table.player(user_id).number))
    turns.finish(table)


def remove(table: Table, seat: Seat, *, by: int) -> None:
    """Take a player out, on the word of a manager or an organiser."""
    if seat.user_id == by:
        vacate(table, seat, Seating.RESIGNED)
        return
    if judges_own_case(table, by, seat):
        turns.reseat(table, table.player(by), Seating.STEPPED_IN)
    vacate(table, seat, Seating.REPLACED if seat in silent_seats(table) else Seating.REMOVED)


def call_off(table: Table, *, by: int) -> None:
    """End a match with no winner, on the word of a manager or an organiser."""
    if judges_own_case(table, by):
        turns.reseat(table, table.player(by), Seating.STEPPED_IN)
    abandon(table, Ending.ADMIN)


def judges_own_case(table: Table, by: int, removed: Seat | None = None) -> bool:
    """Whether removing a player, or else ending the match, would place a manager last.

    It does if they play in it, unless it strikes only the silent, whom any player may replace.
    """
    struck = [removed] if removed else table.seats
    rivals = [seat for seat in struck if seat.user_id not in (None, by)]
    seated = table.match.status.under_way and by in table.user_ids
    return seated and any(seat not in silent_seats(table) for seat in rivals)


def take_over(table: Table, seat: Seat, user: User) -> None:
    seat.user_id, seat.name, seat.level, seat.vacated = user.id, user.name, None, False
    seat.away_until = seat.away_used = seat.proposals = 0
    turns.wake(table, seat)
    turns.reseat(table, seat, Seating.TOOK_OVER, called=(user.id,))
    if seat is table.mover:
        turns.post_again(table, user.id)


def resume(table: Table, user_id: int) -> None:
    """Wake a paused or shelved match, and take one's seat back from the computer."""
    seat, match = table.player(user_id), table.match
    asleep = match.status is Status.SHELVED or match.pause is not None
    if not asleep and not seat.level:
        raise Refusal("already-running")
    turns.wake(table, seat)
    if seat.level:
        seat.level = None
        turns.reseat(table, seat, Seating.RETURNED)
    if asleep or seat is table.mover:
        clocks.restart(table)
        turns.post_again(table, user_id)


def abandon(table: Table, cause: Ending) -> None:
    """End a match with no winner."""
    table.require_under_way()
    table.match.seq = table.log(Ended(table.now, cause))
    turns.stop(table, Status.ABANDONED)
    table.tell(MatchNotice(Topic.ABANDONED, seq=table.match.seq))


def has_left(table: Table, user_id: int) -> bool:
    """Whether a person has sat at the table, and does so no longer."""
    sat = any(isinstance(event, Seated) and event.user_id == user_id for event in table.events)
    return sat and user_id not in table.user_ids


def silent_seats(table: Table) -> list[Seat]:
    """The people whom the others may replace. Time away does not count as silence."""
    return [
        seat
        for seat in table.seats
        if seat.user_id is not None
        and len(table.user_ids) > 1
        and silence(table, seat) >= SILENT_AFTER
    ]


def silence(table: Table, seat: Seat) -> int:
    """For how many seconds a player has kept the table waiting, or left the computer to play."""
    if seat.level:
        return table.now - max(seat.active_at, seat.away_until)
    clock = table.match.clock
    missed = seat.timeouts * (table.match.pace or 0)
    return missed + (clock.used - clock.excused if seat is table.mover else 0)
