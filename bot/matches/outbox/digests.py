"""Gathers into one message a person's reminders of one day, or the pings held for their turns."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.log import DamagedMatch
from bot.matches.outbox import threads
from bot.matches.play import clocks, pings
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.notices import Ping, PingReason
from bot.storage import due

T = TypeVar("T")

# So many matches at a time, so that no move waits long for the database.
_BATCH = 10


async def others_due(store: Store, table: Table, ping: Ping) -> list[Table]:
    """The person's other turns that this ping could stand for, wherever they are played."""
    if table.plays_live:
        return []
    user_id, others = ping.user_id, []
    # A reminder stands for those that are still to come today, and a first ping for none.
    midnight = _midnight(table, user_id) if ping.call is PingReason.REMINDER else 0
    async with store.database.reading(consistent=False) as session:
        match_ids = await due.may_need_ping(session, ping, midnight)
    for batch in _batches([each for each in match_ids if each != table.match.id]):
        # In one reading, since a timer may be moving a reminder from its clock to the outbox.
        async with store.database.reading() as session:
            for match_id in batch:
                with suppress(DamagedMatch, Refusal):
                    other = await store.load(session, match_id)
                    queued = await due.queued_ping(session, ping, match_id)
                    today = (clocks.reminder_at(other) or midnight) < midnight
                    theirs = other.running and pings.still_wanted(other, for_turn(other, ping))
                    if theirs and not other.plays_live and (today or queued == other.match.seq):
                        others.append(other)
    return others


def in_same_place(table: Table, others: Sequence[Table]) -> list[Table]:
    """Those of the others that are in the table's server or, like it, in the person's DM."""
    return [other for other in others if _server(other) == _server(table)]


async def note_sent(store: Store, ping: Ping, own: Table, others: Sequence[Table]) -> None:
    """Note that a ping has stood for other turns too, which need no such ping of their own."""
    reminded = ping.call is PingReason.REMINDER
    for batch in _batches([*others, own] if reminded else others):
        async with store.writing() as session:
            for seen in batch:
                with suppress(DamagedMatch, Refusal):
                    async with store.change_in(session, seen.match.id) as table:
                        if table.match.seq == seen.match.seq:
                            threads.clear_passing(table)
                            clocks.note_arrival(table, for_turn(table, ping))
                            if reminded:
                                clocks.skip_reminders(table, _midnight(seen, ping.user_id))
                            await due.drop_ping(session, ping, table.match.id)


def for_turn(table: Table, ping: Ping) -> Ping:
    """The same ping, as another of the person's turns would have had it."""
    return Ping(ping.user_id, ping.call, table.match.seq)


def _server(table: Table) -> int | None:
    return None if kinds.in_dm(table.match) else table.match.guild_id


def _midnight(table: Table, user_id: int) -> int:
    """When the present day ends, by the person's own clock."""
    zone = ZoneInfo(table.person(user_id).time_zone)
    tomorrow = datetime.fromtimestamp(table.now, zone).date() + timedelta(days=1)
    return int(datetime.combine(tomorrow, time(), zone).timestamp())


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[at : at + _BATCH] for at in range(0, len(items), _BATCH))
