"""When and how people are called: at once in the post, or by a ping in a message of its own."""

from collections.abc import Iterable

from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.durations import DAY, MINUTE
from bot.matches.play import quiet_hours
from bot.matches.table import Table
from bot.model.match import Status
from bot.model.notices import Notice, Ping, PingReason, TurnPost
from bot.model.people import Person

_WARNINGS = (PingReason.DEADLINE, PingReason.BANK)
_TO_MOVE = (PingReason.TURN, PingReason.REMINDER, *_WARNINGS)
# How long someone who is at their panel has to notice their turn, before they are pinged.
_TO_NOTICE = MINUTE


def call(table: Table, user_ids: Iterable[int], why: PingReason, vote: str = "") -> tuple[int, ...]:
    """Give those whom the next post may ping, and queue a ping of their own for the others."""
    now = []
    for user_id in user_ids:
        person = table.person(user_id)
        elsewhere = person.by_dm and not kinds.in_dm(table.match)
        watching = _panel_may_tell(table, user_id, why)
        if elsewhere or watching or welcome_at(person, why, table.now) > table.now:
            table.tell(Ping(user_id, why, table.match.seq, vote))
        else:
            now.append(user_id)
    return tuple(now)


def nudge_at(table: Table, nudge: Ping) -> int:
    """Say when a queued ping may be sent."""
    match, grace = table.match, 0
    if _panel_may_tell(table, nudge.user_id, nudge.call):
        since = match.clock.began if nudge.call is PingReason.TURN else match.active_at
        grace = max(_TO_NOTICE - max(table.now - since, 0), 0)
    return welcome_at(table.person(nudge.user_id), nudge.call, table.now + grace)


def _panel_may_tell(table: Table, user_id: int, why: PingReason) -> bool:
    """Whether a ping is for a turn or the result, and its person is at their panel."""
    of_result = why is PingReason.NEWS and table.match.status is Status.FINISHED
    return (why is PingReason.TURN or of_result) and user_id in table.present


def welcome_at(person: Person, why: PingReason, now: int) -> int:
    """The first moment at which a person may be pinged."""
    # A warning ignores time away, since it comes only for time that is running out all the same.
    back = now if why in _WARNINGS else max(now, person.away_until)
    return quiet_hours.over_at(person, back)


def is_for_this_turn(table: Table, notice: Notice) -> bool:
    """Whether it is the present turn's post, or a ping that calls its player to it."""
    if isinstance(notice, Ping) and notice.call not in _TO_MOVE:
        return False
    return isinstance(notice, TurnPost | Ping) and notice.seq == table.match.seq


def still_wanted(table: Table, nudge: Ping) -> bool:
    """Whether what a queued ping asks of its person is still to be done."""
    if nudge.call is PingReason.INVITATION:
        return table.match.status is Status.LOBBY and nudge.user_id in table.match.invited
    seat = table.seat_of(nudge.user_id)
    if seat is None:
        return False
    if nudge.call is PingReason.NEWS:
        # News from before the first event is a call to start, which goes stale with its lobby.
        return nudge.seq > 0 or table.match.status is Status.LOBBY
    if nudge.call is PingReason.VOTE:
        return any(v.id == nudge.vote and nudge.user_id in v.waiting for v in table.match.votes)
    closes = kinds.closes_at(table.match)
    if closes and table.now >= closes:
        return False
    playing = table.match.status is Status.PLAYING
    return playing and nudge.seq == table.match.seq and seat is table.mover and not seat.level


def awaited(table: Table) -> int | None:
    """The person whose move a running match is waiting for."""
    mover = table.mover
    return mover.user_id if mover and table.running and not table.computer_to_move else None


def nudge(table: Table) -> int:
    """Remind the mover on request, at most once a day, and say when they will be pinged."""
    user_id, clock = awaited(table), table.match.clock
    if user_id is None:
        raise Refusal("nobody-to-nudge")
    if clock.nudged_at is not None and table.now < clock.nudged_at + DAY:
        raise Refusal("nudged-already")
    clock.nudged_at = table.now
    ping = Ping(user_id, PingReason.REMINDER, table.match.seq)
    table.tell(ping)
    return nudge_at(table, ping)
