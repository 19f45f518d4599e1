"""A turn's clock: its deadline, its warning and its reminders.

A deadline nears only while its player has been called and can move.
"""

from dataclasses import replace

from msgspec import structs

from bot.matches import kinds
from bot.matches.downtime import counts_from
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.play import pings, quiet_hours
from bot.matches.table import Table
from bot.model.match import Clock
from bot.model.notices import MatchNotice, Notice, Ping, PingReason, Topic, TurnPost
from bot.model.people import Person, Reminders

AWAY_ALLOWANCE = 21 * DAY
REMINDERS = {
    Reminders.OFTEN: (6 * HOUR, DAY, 2 * DAY, 3 * DAY, 5 * DAY, 7 * DAY),
    Reminders.USUAL: (DAY, 3 * DAY, 7 * DAY),
    Reminders.SELDOM: (3 * DAY, 7 * DAY),
    Reminders.NEVER: (),
}
# A warning comes when this share of a turn's time is left: from 30 seconds to 12 hours.
_WARNING_SHARE = 6
# The least time between a player's first ping and their deadline.
_FAIR_NOTICE, _FAIR_LIVE_NOTICE = 2 * HOUR, 2 * MINUTE


def restart(table: Table) -> None:
    table.match.clock = Clock(
        began=table.now, read_at=table.now, downtime=table.downtime, told=table.match.clock.told
    )


def timed(table: Table) -> bool:
    """Whether a person is to move, in a match with deadlines."""
    return bool(table.match.pace and table.mover and not table.mover.level)


def read(table: Table) -> None:
    """Bring the clock up to now. This comes before any change, so each stretch counts as it was."""
    clock, mover, pace = table.match.clock, table.mover, table.match.pace
    passed = max(table.now - clock.read_at, 0)
    counted = max(table.now - counts_from(clock.read_at, clock.downtime, table.downtime), 0)
    down = passed - counted
    _read_bank(table, counted)
    _excuse_kept_seats(table, down)
    if down and pace and _cut_short(table, pace, counted):
        clock.used, clock.expired, clock.warned = pace - _fair_notice(table), False, False
    elif mover is not None and ticking(table):
        # An idle bot notes that it is alive only while a deadline runs, so after a crash its idle
        # time may pass for downtime. In a relaxed match, downtime therefore excuses a player's
        # silence but does not put reminders off.
        if pace:
            passed = counted
        else:
            clock.excused += down
        held = min(_hold(table, clock.read_at), passed)
        mover.away_used += held
        clock.used += passed - held
        if pace and clock.unpinged and not clock.boardless:
            clock.used = min(clock.used, pace - _fair_notice(table))
    clock.read_at, clock.downtime = table.now, table.downtime
    _note_absences(table)
    table.match.deadline = deadline(table)


def _excuse_kept_seats(table: Table, down: int) -> None:
    """Take downtime out of the silence of those whose seats the computer is keeping."""
    for seat in table.seats:
        if down and seat.level and seat.user_id is not None:
            seat.active_at = min(max(seat.active_at, seat.away_until) + down, table.now)


def _cut_short(table: Table, pace: int, counted: int) -> bool:
    """Whether downtime that has just passed has left the mover too little time."""
    clock = table.match.clock
    if table.plays_live and ticking(table):
        # Nobody can see the very moment at which the bot is back.
        return clock.used + counted > pace - _FAIR_LIVE_NOTICE
    # The bot was down before it could move for the late player, who could not move either.
    return clock.expired and clock.used >= pace


def _fair_notice(table: Table) -> int:
    return _FAIR_LIVE_NOTICE if table.plays_live else _FAIR_NOTICE


def _read_bank(table: Table, seconds: int) -> None:
    seat, clock = table.mover, table.match.clock
    if seat is None or seat.bank is None:
        return
    if bank_ends(table) is None:
        clock.held += seconds
    else:
        spent = min(seconds, seat.bank)
        seat.bank, clock.banked, clock.held = seat.bank - spent, clock.banked + spent, 0


def give_back(table: Table) -> None:
    """Give the mover all the time that the present turn has cost them."""
    seat, clock = table.mover, table.match.clock
    if seat and seat.bank is not None:
        seat.bank += clock.banked
    clock.used = clock.reminded = clock.banked = 0
    clock.expired = False


def deadline(table: Table) -> int | None:
    """Say by when the mover must move: when the turn or their bank runs out, if either does."""
    return min(filter(None, (turn_ends(table), bank_ends(table))), default=None)


def bank_ends(table: Table) -> int | None:
    """Say when the mover's time bank runs out, if it is running."""
    seat = table.mover
    if seat is None or seat.bank is None or not ticking(table) or table.match.clock.boardless:
        return None
    return table.now + seat.bank


def bank_ends_first(table: Table) -> bool:
    ends = bank_ends(table)
    return ends is not None and ends == deadline(table)


def turn_ends(table: Table) -> int | None:
    """Say when the turn runs out. Nobody has to play blind, so one with no picture never does."""
    pace, clock = table.match.pace, table.match.clock
    if not pace or not ticking(table) or clock.boardless:
        return None
    ends = _when(table, pace)
    if clock.unpinged:
        return max(ends, min(_first_pings(table, pace)) + _fair_notice(table))
    return ends


def expire(table: Table) -> None:
    table.match.clock.expired = True


def skip_reminders(table: Table, until: int) -> None:
    """Drop the reminders that would come before a moment."""
    clock = table.match.clock
    clock.reminded = max(clock.reminded, clock.used + until - table.now - 1)


def await_calls(table: Table) -> None:
    """Hold the clock until the turn's post and ping, which are being sent, have arrived."""
    for notice in (each for each in table.notices if bears_on_clock(table, each)):
        if isinstance(notice, TurnPost):
            table.match.clock.unposted = True
        elif isinstance(notice, Ping) and notice.call is PingReason.TURN:
            table.match.clock.unpinged = True


def ticking(table: Table) -> bool:
    """Whether the match waits for a person who has been shown the turn and can play it."""
    match = table.match
    return bool(pings.awaited(table)) and match.obstacle is None and not match.clock.unposted


def _hold(table: Table, moment: int) -> int:
    """For how long, from a moment, the mover's absence holds the clock."""
    seat = table.mover
    return max(min(seat.away_until - moment, AWAY_ALLOWANCE - seat.away_used), 0) if seat else 0


def _when(table: Table, used: int) -> int:
    """When the clock will show so many seconds."""
    return table.now + _hold(table, table.now) + used - table.match.clock.used


def _player(table: Table) -> Person:
    return table.person(pings.awaited(table) or 0)


def _first_pings(table: Table, pace: int) -> tuple[int, int]:
    """When a ping that is being held can come, and when a warning could come in its stead."""
    warning = max(_when(table, pace - pace // _WARNING_SHARE), table.now + _hold(table, table.now))
    return (
        pings.welcome_at(_player(table), PingReason.TURN, table.now),
        pings.welcome_at(_player(table), PingReason.DEADLINE, warning),
    )


def post_again_at(table: Table) -> int | None:
    """Say when a turn that was posted without its picture is tried once more."""
    pace = table.match.pace
    return (
        _when(table, pace) if pace and table.match.clock.boardless == 1 and ticking(table) else None
    )


def post_again(table: Table) -> None:
    table.match.clock.reminded = table.match.clock.used
    called = pings.call(table, [_player(table).user_id], PingReason.TURN)
    table.tell(TurnPost(table.match.seq, called))


def _note_absences(table: Table) -> None:
    for seat in table.seats:
        until = 0 if seat.user_id is None else table.person(seat.user_id).away_until
        if until != seat.away_until:
            seat.away_until = until
            if seat is table.mover and table.running and until > table.now:
                table.match.clock.warned = False
                table.tell(MatchNotice(Topic.AWAY, seat=seat.number))


def reminder_at(table: Table) -> int | None:
    clock = table.match.clock
    if not ticking(table) or clock.warned or clock.unpinged:
        return None
    steps = REMINDERS[_player(table).reminders]
    moment = next((_when(table, step) for step in steps if step > clock.reminded), None)
    # Once its day is over, a daily deal can no longer be ranked, so nothing waits for the move.
    closes = kinds.closes_at(table.match)
    return None if moment and closes and max(moment, table.now) >= closes else moment


def warning_at(table: Table) -> int | None:
    match, ends = table.match, turn_ends(table)
    # A bank that will run out first has its own warnings.
    if not (match.pace and ends) or match.clock.warned or bank_ends_first(table):
        return None
    if match.clock.unpinged:
        ping, warning = _first_pings(table, match.pace)
        return warning if warning < ping else None
    moment = ends - match.pace // _WARNING_SHARE
    if hold := _hold(table, table.now):
        return max(moment, table.now + hold)
    return in_time(table, moment, ends)


def in_time(table: Table, moment: int, ends: int) -> int:
    """Bring a warning forward to before quiet hours, if they would hold it until too late."""
    night = quiet_hours.around(_player(table), moment)
    if night and night.stop > ends - HOUR:
        return min(max(night.start - 5 * MINUTE, table.match.clock.began + HOUR), moment)
    return moment


def warn(table: Table) -> None:
    table.match.clock.warned = True
    remind(table, PingReason.DEADLINE)


def remind(table: Table, why: PingReason = PingReason.REMINDER) -> None:
    """Ping the mover, once for all the reminders that are overdue."""
    table.match.clock.reminded = table.match.clock.used
    table.tell(Ping(_player(table).user_id, why, table.match.seq))


def bears_on_clock(table: Table, notice: Notice) -> bool:
    """Whether a notice calls a person to a turn that has a deadline."""
    return timed(table) and pings.is_for_this_turn(table, notice)


def note_arrival(table: Table, notice: Notice, *, with_board: bool = True) -> None:
    """Let the clock run on, now that Discord has the turn's post or its ping."""
    if not bears_on_clock(table, notice):
        return
    clock = table.match.clock
    if isinstance(notice, TurnPost):
        if with_board and clock.boardless:
            clock.used = clock.reminded = 0
            clock.warned = False
        clock.unposted = False
        clock.boardless = 0 if with_board else clock.boardless + 1
    elif clock.unpinged:
        clock.unpinged = False
        # The ping names the deadline, so no overdue reminder or warning need follow it.
        clock.reminded = max(clock.reminded, clock.used)
        warning = warning_at(table)
        clock.warned |= warning is not None and warning <= table.now


def as_it_arrives(table: Table, notice: Notice, *, with_board: bool) -> Table:
    """Copy a table to put a notice into words from, with the deadline that its arrival will set."""
    match = structs.replace(table.match, clock=structs.replace(table.match.clock), obstacle=None)
    shown = replace(table, match=match)
    note_arrival(shown, notice, with_board=with_board)
    match.deadline = deadline(shown)
    return shown
