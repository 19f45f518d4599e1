"""When and how people are called: at once in the post, or by a nudge of their own."""

from collections.abc import Iterable

from bot.matches import kinds
from bot.matches.play import quiet_hours
from bot.matches.table import Table
from bot.model.match import Status
from bot.model.notices import Notice, Ping, PingReason, TurnPost
from bot.model.people import Person


def call(table: Table, user_ids: Iterable[int], why: PingReason, vote: str = "") -> tuple[int, ...]:
    """Those whom the next post may ping. The others will be nudged when and where they like."""
    now = []
    for user_id in user_ids:
        person = table.person(user_id)
        elsewhere = person.by_dm and not in_dm(table)
        if elsewhere or welcome_at(person, why, table.now) > table.now:
            table.tell(Ping(user_id, why, table.match.seq, vote))
        else:
            now.append(user_id)
    return tuple(now)


def in_dm(table: Table) -> bool:
    return kinds.in_dm(table.match)


def nudge_at(table: Table, nudge: Ping) -> int:
    return welcome_at(table.person(nudge.user_id), nudge.call, table.now)


def welcome_at(person: Person, why: PingReason, now: int) -> int:
    """The first moment at which a person may be pinged."""
    # A deadline's warning ignores a holiday: it comes only once the holiday has stopped holding the
    # clock.
    back = now if why is PingReason.DEADLINE else max(now, person.away_until)
    return quiet_hours.over_at(person, back)


def is_for_this_turn(table: Table, notice: Notice) -> bool:
    """Whether it is the present turn's post, or a ping that calls its player to it."""
    if isinstance(notice, Ping) and notice.call not in (
        PingReason.TURN,
        PingReason.REMINDER,
        PingReason.DEADLINE,
    ):
        return False
    return isinstance(notice, TurnPost | Ping) and notice.seq == table.match.seq


def still_wanted(table: Table, nudge: Ping) -> bool:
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
    playing = table.match.status is Status.PLAYING
    return playing and nudge.seq == table.match.seq and seat is table.mover and not seat.level
