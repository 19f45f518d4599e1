"""A turn's clock, and all that happens to a match because time passes.

A match has one timer, `due`. `tick` does whatever is due by then, and is harmless at any time.
A deadline nears only while its player has been called and can move.
"""

from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.play import archive_time, lobby_clock, pings, quiet_hours
from bot.matches.table import Table
from bot.model.match import Clock, Status
from bot.model.notices import ArchiveThread, MatchNotice, Ping, PingReason, Topic, TurnPost
from bot.model.people import Reminders

LOBBY_LIFE = lobby_clock.LOBBY_LIFE
SHELF_AFTER = 60 * DAY
AWAY_ALLOWANCE = 21 * DAY
REMINDERS = {
    Reminders.OFTEN: (6 * HOUR, DAY, 2 * DAY, 3 * DAY, 5 * DAY, 7 * DAY),
    Reminders.USUAL: (DAY, 3 * DAY, 7 * DAY),
    Reminders.SELDOM: (3 * DAY, 7 * DAY),
    Reminders.NEVER: (),
}
# A warning comes when this share of a turn's time is left: 2, 4 or 12 hours.
_WARNING_SHARE = 6
# The least time between a player's first ping and their deadline.
_FAIR_NOTICE = 2 * HOUR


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
    down = min(max(table.downtime - clock.downtime, 0), passed)
    if clock.expired and down and pace and clock.used >= pace:
        # The bot was down before it could move for the late player, who could not move either. So
        # they get another chance.
        clock.used, clock.expired, clock.warned = pace - _FAIR_NOTICE, False, False
    elif mover is not None and _ticking(table):
        # An idle bot notes that it is alive only while a deadline runs, so after a crash its idle
        # time may pass for downtime. In a relaxed match, downtime therefore excuses a player's
        # silence but does not put reminders off.
        if pace:
            passed -= down
        else:
            clock.excused += down
        held = min(_hold(table, clock.read_at), passed)
        mover.away_used += held
        clock.used += passed - held
        if pace and clock.unpinged and not clock.boardless:
            clock.used = min(clock.used, pace - _FAIR_NOTICE)
    clock.read_at, clock.downtime = table.now, table.downtime
    _note_absences(table)


def deadline(table: Table) -> int | None:
    """None too for a turn whose post has no picture: nobody has to play blind."""
    pace, clock = table.match.pace, table.match.clock
    if not pace or not _ticking(table) or clock.boardless:
        return None
    ends = _when(table, pace)
    return max(ends, min(_first_pings(table, pace)) + _FAIR_NOTICE) if clock.unpinged else ends


def tick(table: Table) -> None:
    match, now = table.match, table.now
    if match.status is Status.LOBBY:
        lobby_clock.tick(table)
    elif archive_time.has_come(table):
        table.tell(ArchiveThread())
    elif (ends := _life_ends(table)) is not None and now >= ends:
        match.status = Status.SHELVED
        table.tell(MatchNotice(Topic.SHELVED))
    elif (ends := deadline(table)) is not None and now >= ends:
        match.clock.expired = True
    elif (again := _post_again_at(table)) is not None and now >= again:
        match.clock.reminded = match.clock.used
        table.tell(TurnPost(match.seq, pings.call(table, _mover_id(table), PingReason.TURN)))
    elif (warning := warning_at(table)) is not None and now >= warning:
        match.clock.warned = True
        _remind(table, PingReason.DEADLINE)
    elif (reminder := reminder_at(table)) is not None and now >= reminder:
        _remind(table, PingReason.REMINDER)


def set_timers(table: Table) -> None:
    match = table.match
    _wait_for_calls(table)
    match.deadline = deadline(table)
    calls = (_post_again_at(table), warning_at(table), reminder_at(table))
    times = (_life_ends(table), match.deadline, *calls, archive_time.ahead(table))
    match.due = min((time for time in times if time is not None), default=None)
    match.think_at = table.now if table.computer_to_move else None


def skip_reminders(table: Table, until: int) -> None:
    clock = table.match.clock
    clock.reminded = max(clock.reminded, clock.used + until - table.now - 1)


def _wait_for_calls(table: Table) -> None:
    """Hold the clock for the post and the ping that are being sent. See `arrivals.note_arrival`."""
    for notice in table.notices if timed(table) else ():
        if not pings.is_for_this_turn(table, notice):
            continue
        if isinstance(notice, TurnPost):
            table.match.clock.unposted = True
        elif isinstance(notice, Ping) and notice.call is PingReason.TURN:
            table.match.clock.unpinged = True


def _ticking(table: Table) -> bool:
    waiting = table.running and table.mover is not None and table.computer_to_move is None
    return waiting and table.match.obstacle is None and not table.match.clock.unposted


def _hold(table: Table, moment: int) -> int:
    """For how long, from a moment, the mover's absence holds the clock."""
    mover = table.mover
    if mover is None:
        return 0
    return max(min(mover.away_until - moment, AWAY_ALLOWANCE - mover.away_used), 0)


def _when(table: Table, used: int) -> int:
    """When the clock will show so many seconds."""
    return table.now + _hold(table, table.now) + used - table.match.clock.used


def _mover_id(table: Table) -> list[int]:
    return [table.mover.user_id] if table.mover and table.mover.user_id else []


def _first_pings(table: Table, pace: int) -> tuple[int, int]:
    """When a ping that is being held can come, and when a warning could come in its stead."""
    person = table.person(next(iter(_mover_id(table)), 0))
    warning = max(_when(table, pace - pace // _WARNING_SHARE), table.now + _hold(table, table.now))
    return (
        pings.welcome_at(person, PingReason.TURN, table.now),
        pings.welcome_at(person, PingReason.DEADLINE, warning),
    )


def _post_again_at(table: Table) -> int | None:
    """A post that had no picture is tried once more, when its turn would have ended."""
    pace = table.match.pace
    wanted = pace and table.match.clock.boardless == 1 and _ticking(table)
    return _when(table, pace) if pace and wanted else None


def _note_absences(table: Table) -> None:
    for seat in table.seats:
        until = 0 if seat.user_id is None else table.person(seat.user_id).away_until
        if until != seat.away_until:
            seat.away_until = until
            if seat is table.mover and table.running and until > table.now:
                table.match.clock.warned = False
                table.tell(MatchNotice(Topic.AWAY, seat=seat.number))


def _life_ends(table: Table) -> int | None:
    """When a lobby next changes, or a silent match is shelved."""
    match = table.match
    if match.status is Status.LOBBY:
        return lobby_clock.due(table)
    return match.active_at + SHELF_AFTER if match.status is Status.PLAYING else None


def reminder_at(table: Table) -> int | None:
    mover, match = table.mover, table.match
    if mover is None or mover.user_id is None or not _ticking(table):
        return None
    if match.clock.warned or match.clock.unpinged:
        return None
    steps = REMINDERS[table.person(mover.user_id).reminders]
    return next((_when(table, step) for step in steps if step > match.clock.reminded), None)


def warning_at(table: Table) -> int | None:
    mover, match, ends = table.mover, table.match, deadline(table)
    if not (mover and mover.user_id and match.pace and ends) or match.clock.warned:
        return None
    if match.clock.unpinged:
        ping, warning = _first_pings(table, match.pace)
        return warning if warning < ping else None
    moment = ends - match.pace // _WARNING_SHARE
    if hold := _hold(table, table.now):
        return max(moment, table.now + hold)
    night = quiet_hours.around(table.person(mover.user_id), moment)
    # A warning that would be held by quiet hours until too late is sent before they begin.
    if night and night.stop > ends - HOUR:
        return max(night.start - 5 * MINUTE, match.clock.began + HOUR)
    return moment


def _remind(table: Table, why: PingReason) -> None:
    # One reminder stands for all that are overdue.
    table.match.clock.reminded = table.match.clock.used
    for user_id in _mover_id(table):
        table.tell(Ping(user_id, why, table.match.seq))
