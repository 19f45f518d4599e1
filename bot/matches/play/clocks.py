"""A turn's clock, and all that happens to a match because time passes.

A match has one timer, `due`. `tick` does whatever is due by then, and is harmless at any time.
"""

from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.play import quiet_hours
from bot.matches.table import Table
from bot.storage.notices import Call, News, Nudge, ShowLobby, Topic
from bot.storage.preferences import Reminders
from bot.storage.rows import Clock, Status

LOBBY_LIFE = 7 * DAY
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


def restart(table: Table) -> None:
    table.match.clock = Clock(began=table.now, read_at=table.now, downtime=table.downtime)


def read(table: Table) -> None:
    """Bring the clock up to now. This comes before any change, so each stretch counts as it was."""
    clock, mover = table.match.clock, table.mover
    if mover is not None and _ticking(table):
        passed = max(table.now - clock.read_at, 0)
        down = min(table.downtime - clock.downtime, passed)
        # With no deadline running, the idle time before a kill looks like downtime. So there it
        # only excuses silence, and does not put reminders off.
        if table.match.pace:
            passed -= down
        else:
            clock.excused += down
        held = min(_hold(table, clock.read_at), passed)
        mover.away_used += held
        clock.used += passed - held
    clock.read_at, clock.downtime = table.now, table.downtime
    _note_absences(table)


def deadline(table: Table) -> int | None:
    pace = table.match.pace
    return _when(table, pace) if pace and _ticking(table) else None


def tick(table: Table) -> None:
    match, now = table.match, table.now
    if (ends := _life_ends(table)) is not None and now >= ends:
        if match.status is Status.LOBBY:
            match.status = Status.EXPIRED
            table.tell(ShowLobby())
        else:
            match.status = Status.SHELVED
            table.tell(News(Topic.SHELVED))
    elif (ends := deadline(table)) is not None and now >= ends:
        match.clock.expired = True
    elif (warning := _warning(table)) is not None and now >= warning:
        match.clock.warned = True
        _remind(table, Call.DEADLINE)
    elif (reminder := _reminder(table)) is not None and now >= reminder:
        _remind(table, Call.REMINDER)


def set_timers(table: Table) -> None:
    match = table.match
    match.deadline = deadline(table)
    times = (_life_ends(table), match.deadline, _warning(table), _reminder(table))
    match.due = min((time for time in times if time is not None), default=None)
    match.think_at = table.now if table.computer_to_move else None


def _ticking(table: Table) -> bool:
    waiting = table.running and table.mover is not None and table.computer_to_move is None
    return waiting and table.match.obstacle is None


def _hold(table: Table, moment: int) -> int:
    """For how long, from a moment, the mover's absence holds the clock."""
    mover = table.mover
    if mover is None:
        return 0
    return max(min(mover.away_until - moment, AWAY_ALLOWANCE - mover.away_used), 0)


def _when(table: Table, used: int) -> int:
    """When the clock will show so many seconds."""
    return table.now + _hold(table, table.now) + used - table.match.clock.used


def _note_absences(table: Table) -> None:
    for seat in table.seats:
        until = 0 if seat.user_id is None else table.person(seat.user_id).away_until
        if until != seat.away_until:
            seat.away_until = until
            if seat is table.mover and table.running and until > table.now:
                table.match.clock.warned = False
                table.tell(News(Topic.AWAY, seat=seat.number))


def _life_ends(table: Table) -> int | None:
    """When a lobby expires, or a silent match is shelved."""
    match = table.match
    if match.status is Status.LOBBY:
        return match.created_at + LOBBY_LIFE
    return match.active_at + SHELF_AFTER if match.status is Status.PLAYING else None


def _reminder(table: Table) -> int | None:
    mover, match = table.mover, table.match
    if mover is None or mover.user_id is None or not _ticking(table) or match.clock.warned:
        return None
    steps = REMINDERS[table.person(mover.user_id).reminders]
    return next((_when(table, step) for step in steps if step > match.clock.reminded), None)


def _warning(table: Table) -> int | None:
    mover, match, ends = table.mover, table.match, deadline(table)
    if not (mover and mover.user_id and match.pace and ends) or match.clock.warned:
        return None
    moment = ends - match.pace // _WARNING_SHARE
    if hold := _hold(table, table.now):
        return max(moment, table.now + hold)
    night = quiet_hours.around(table.person(mover.user_id), moment)
    # Held until morning it would come too late, so it comes before the night.
    if night and night.stop > ends - HOUR:
        return max(night.start - 5 * MINUTE, match.clock.began + HOUR)
    return moment


def _remind(table: Table, why: Call) -> None:
    # One reminder stands for all that are overdue.
    table.match.clock.reminded = table.match.clock.used
    if table.mover and table.mover.user_id:
        table.tell(Nudge(table.mover.user_id, why, table.match.seq))
