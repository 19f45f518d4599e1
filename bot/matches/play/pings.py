"""When and how people are called: at once in the post, or by a nudge of their own."""

from collections.abc import Iterable

from bot.matches import kinds
from bot.matches.play import quiet_hours
from bot.matches.table import Table
from bot.storage.notices import Call, Nudge
from bot.storage.preferences import Person
from bot.storage.rows import Status


def call(table: Table, user_ids: Iterable[int], why: Call, vote: str = "") -> tuple[int, ...]:
    """Those whom the next post may ping. The others will be nudged when and where they like."""
    now = []
    for user_id in user_ids:
        person = table.person(user_id)
        elsewhere = person.by_dm and not in_dm(table)
        if elsewhere or _welcome_at(person, why, table.now) > table.now:
            table.tell(Nudge(user_id, why, table.match.seq, vote))
        else:
            now.append(user_id)
    return tuple(now)


def in_dm(table: Table) -> bool:
    return kinds.in_dm(table.match)


def nudge_at(table: Table, nudge: Nudge) -> int:
    return _welcome_at(table.person(nudge.user_id), nudge.call, table.now)


def _welcome_at(person: Person, why: Call, now: int) -> int:
    """The first moment at which a person may be pinged."""
    # A deadline nears during an absence only once the match has stopped waiting for them.
    back = now if why is Call.DEADLINE else max(now, person.away_until)
    return quiet_hours.over_at(person, back)


def still_wanted(table: Table, nudge: Nudge) -> bool:
    if nudge.call is Call.INVITATION:
        return table.match.status is Status.LOBBY and nudge.user_id in table.match.invited
    seat = table.seat_of(nudge.user_id)
    if seat is None:
        return False
    if nudge.call is Call.NEWS:
        return True
    if nudge.call is Call.VOTE:
        return any(v.id == nudge.vote and nudge.user_id in v.waiting for v in table.match.votes)
    playing = table.match.status is Status.PLAYING
    return playing and nudge.seq == table.match.seq and seat is table.mover and not seat.level
