"""Seats that change hands, and matches that stop early or wake again."""

from bot.core.errors import Refusal
from bot.core.game import Level
from bot.matches import kinds
from bot.matches.durations import DAY
from bot.matches.play import clocks, pings, turns
from bot.matches.table import Table, User
from bot.model.events import Ended, Ending, Seating
from bot.model.match import Pause, Seat, Status
from bot.model.notices import AddPlayers, MatchNotice, PingReason, Topic

SILENT_AFTER = 7 * DAY


def vacate(table: Table, seat: Seat, cause: Seating) -> None:
    """Hand a person's seat to the computer for good."""
    if len(table.user_ids) == 1:
        abandon(table, Ending.DESERTED)
        return
    seat.user_id, seat.name, seat.level, seat.vacated = None, "", Level.NORMAL, True
    turns.reseat(table, seat, cause)
    if len(table.user_ids) == 1:
        table.match.pause = Pause.ALONE
        table.tell(MatchNotice(Topic.ALONE, pings.call(table, table.user_ids, PingReason.NEWS)))
    elif table.match.pause is None:
        turns.pause_if_deserted(table)


def take_over(table: Table, seat: Seat, user: User) -> None:
    seat.user_id, seat.name, seat.level, seat.vacated = user.id, user.name, None, False
    seat.away_until = seat.away_used = 0
    turns.wake(table, seat)
    turns.reseat(table, seat, Seating.TOOK_OVER, called=(user.id,))
    if not kinds.in_dm(table.match):
        table.tell(AddPlayers())
    if seat is table.mover:
        turns.post_again(table, user.id)


def resume(table: Table, user_id: int) -> None:
    """Wake a paused or shelved match, and take one's seat back from the computer."""
    seat, match = table.player(user_id), table.match
    asleep = match.status is Status.SHELVED or match.pause is not None
    if not asleep and not seat.level:
        raise Refusal("already-running")
    turns.wake(table, seat)
    _take_back(table, seat)
    if asleep or seat is table.mover:
        clocks.restart(table)
        turns.post_again(table, user_id)


def _take_back(table: Table, seat: Seat) -> None:
    if seat.level:
        seat.level = None
        turns.reseat(table, seat, Seating.RETURNED)


def claim_win(table: Table, user_id: int) -> None:
    """The last person at a table that the others left ends the match as its winner."""
    seat = table.player(user_id)
    if table.match.pause is not Pause.ALONE:
        raise Refusal("choice-made")
    _take_back(table, seat)
    table.match.seq = table.log(Ended(table.now, Ending.CONCEDED, seat.number))
    turns.finish(table)


def abandon(table: Table, cause: Ending) -> None:
    """End a match with no result."""
    table.require_under_way()
    table.match.seq = table.log(Ended(table.now, cause))
    turns.stop(table, Status.ABANDONED)
    table.tell(MatchNotice(Topic.ABANDONED, seq=table.match.seq))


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
