"""One person's reminders that fall due in the same day, gathered to go as one message."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.log import DamagedMatch
from bot.matches.outbox import threads
from bot.matches.play import clocks
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.notices import Ping, PingReason
from bot.storage import due

T = TypeVar("T")

# So many matches at a time, so that no move waits long for the database.
_BATCH = 10


async def others_due_today(store: Store, table: Table, reminder: Ping) -> list[Table]:
    """The person's other turns that this reminder could stand for, wherever they are played."""
    user_id, others = reminder.user_id, []
    midnight = _midnight(table, user_id)
    async with store.database.reading(consistent=False) as session:
        match_ids = await due.may_need_reminding(session, user_id, midnight)
    for batch in _batches([each for each in match_ids if each != table.match.id]):
        # In one reading, since a timer may be moving a reminder from its clock to the outbox.
        async with store.database.reading() as session:
            for match_id in batch:
                with suppress(DamagedMatch, Refusal):
                    other = await store.load(session, match_id)
                    queued = await due.queued_reminder(session, user_id, match_id)
                    today = (clocks.reminder_at(other) or midnight) < midnight
                    theirs = other.running and other.mover is other.seat_of(user_id)
                    if theirs and (today or queued == other.match.seq):
                        others.append(other)
    return others


def in_same_place(table: Table, others: Sequence[Table]) -> list[Table]:
    """Those of the others that are in the table's server or, like it, in the person's DM."""
    return [other for other in others if _server(other) == _server(table)]


async def note_reminded(store: Store, user_id: int, reminded: Sequence[Table]) -> None:
    """Note that these turns need no other reminder today."""
    for batch in _batches(reminded):
        async with store.writing() as session:
            for seen in batch:
                with suppress(DamagedMatch, Refusal):
                    async with store.change_in(session, seen.match.id) as table:
                        if table.match.seq == seen.match.seq:
                            _note(table, user_id, _midnight(seen, user_id))
                            await due.drop_reminder(session, user_id, table.match.id)


def _note(table: Table, user_id: int, midnight: int) -> None:
    threads.clear_passing(table)
    # A reminder that somebody asked for may have taken the place of the turn's first ping.
    clocks.note_arrival(table, Ping(user_id, PingReason.REMINDER, table.match.seq))
    clocks.skip_reminders(table, midnight)


def _server(table: Table) -> int | None:
    return None if kinds.in_dm(table.match) else table.match.guild_id


def _midnight(table: Table, user_id: int) -> int:
    """When the present day ends, by the person's own clock."""
    zone = ZoneInfo(table.person(user_id).time_zone)
    tomorrow = datetime.fromtimestamp(table.now, zone).date() + timedelta(days=1)
    return int(datetime.combine(tomorrow, time(), zone).timestamp())


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[at : at + _BATCH] for at in range(0, len(items), _BATCH))
