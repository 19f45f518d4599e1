"""Erasing people and the servers that the bot has left, and keeping them erased."""

import asyncio
import logging
from collections.abc import Sequence, Set
from contextlib import suppress

from bot.core.errors import Refusal
from bot.matches import quitting
from bot.matches.durations import DAY, day_of, end_of
from bot.matches.log import DamagedMatch
from bot.matches.outbox import threads
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.match import Obstacle
from bot.model.notices import ChannelNotice
from bot.storage import erasure, erasure_marks, matches, outbox, preferences
from bot.storage.file.schema import UnusableDatabase
from bot.storage.file.session import Session
from bot.storage.outbox import ToChannel

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = 30 * DAY
# The topic of a letter that has a thread named afresh.
RETITLE = "retitle"


async def erase_person(store: Store, user_id: int) -> None:
    """Take a person out of all that is stored, and out of any backup that is restored later."""
    await _erase_person(store, user_id, erasure_marks.mark_of(f"person {user_id}"))
    await _finish(store)


async def _erase_person(store: Store, user_id: int, mark: str) -> None:
    """Erase a person's history in batches, and then all the rest in one transaction."""
    async with store.database.reading() as session:
        history = await erasure.matches_naming(session, user_id)
        waiting = await erasure.waiting_on(session, user_id)
    async with store.writing() as session:
        await erasure_marks.keep_tries(session, user_id, day_of(store.now()))
    for first in range(0, len(history), erasure.BATCH):
        async with store.writing(makes_work=False) as session:
            ended = await erasure.ended(session, history[first : first + erasure.BATCH])
            await _erase_from(store, session, user_id, ended)
    async with store.writing() as session:
        # Again, for a try that was begun in the meantime.
        await erasure_marks.keep_tries(session, user_id, day_of(store.now()))
        for match_id in dict.fromkeys(await matches.live_of(session, user_id) + waiting):
            # A match that only they sat in may have gone with its batch.
            with suppress(DamagedMatch, Refusal):
                async with store.change_in(session, match_id) as table:
                    _withdraw(table, user_id)
        await _erase_from(store, session, user_id, await erasure.matches_naming(session, user_id))
        await erasure.erase_person(session, user_id)
        await erasure_marks.add(session, mark)


async def _erase_from(
    store: Store, session: Session, user_id: int, match_ids: Sequence[str]
) -> None:
    for guild_id, thread_id, match_id in await erasure.threads_naming(session, user_id, match_ids):
        address = ToChannel(guild_id, thread_id)
        await outbox.add_bulletin(session, address, ChannelNotice(RETITLE, match_id), store.now())
    await erasure.erase_from(session, user_id, match_ids)


def _withdraw(table: Table, user_id: int) -> None:
    match, seat = table.match, table.seat_of(user_id)
    if match.status.live and (seat or user_id in match.invited):
        quitting.resign(table, user_id)
    match.invited = [guest for guest in match.invited if guest != user_id]
    match.votes = [vote for vote in match.votes if vote.asker_id != user_id]


async def note_servers(store: Store, present: Set[int]) -> None:
    """Compare the servers that the bot is in with those that it knows."""
    async with store.database.reading() as session:
        known = await erasure.known_servers(session)
    for guild_id, left_at in known.items():
        if (guild_id in present) != (left_at is None):
            await note_server(store, guild_id, present=guild_id in present)


async def note_server(store: Store, guild_id: int, *, present: bool) -> None:
    """While the bot is out of a server its matches wait, in case it is invited back."""
    async with store.writing() as session:
        server = await preferences.server(session, guild_id)
        server.left_at = None if present else store.now()
        await preferences.save_server(session, server)
        match_ids = await matches.live_in(session, guild_id)
    if present:
        await threads.reopen_all(store, match_ids, Obstacle.CLOSED)
    else:
        await threads.obstruct_all(store, match_ids, Obstacle.CLOSED)


async def forget_servers(store: Store) -> int | None:
    """Erase a server whose time is up. Gives the time at which to look again, if any."""
    async with store.database.reading(consistent=False) as session:
        gone = await erasure.longest_gone(session)
    if gone is None:
        return None
    guild_id, left_at = gone
    if left_at + KEPT_AFTER_REMOVAL <= store.now():
        await _erase_server(store, guild_id, erasure_marks.mark_of(f"server {guild_id}"))
        await _finish(store)
    return left_at + KEPT_AFTER_REMOVAL


async def _erase_server(store: Store, guild_id: int, mark: str) -> None:
    for table in erasure.SERVER_ROWS:
        more = True
        while more:
            async with store.writing(makes_work=False) as session:
                more = await erasure.erase_some(session, guild_id, table)
                if table == erasure.SERVER_ROWS[-1]:
                    await erasure_marks.add(session, mark)


async def forget_tries(store: Store) -> int | None:
    """Drop the marks of erased tries once their day is over. Gives when to look again, if ever."""
    async with store.database.reading(consistent=False) as session:
        day = await erasure_marks.first_day(session)
    if day is None:
        return None
    if end_of(day) <= store.now():
        async with store.writing(makes_work=False) as session:
            await erasure_marks.forget_tries(session, day)
        await store.database.empty_log()
    return end_of(day)


async def erase_again(store: Store) -> int:
    """Repeat the erasures that the database has missed by being a backup. Gives how many."""
    listed: set[str] = set()
    # Play goes on without the list. `_finish` meets the same fault, and logs it.
    with suppress(UnusableDatabase):
        listed = await asyncio.to_thread(store.database.backups.erasures)
    async with store.database.reading() as session:
        missed = listed - await erasure_marks.carried_out(session)
        people = await erasure.known_people(session) if missed else set()
        servers = await erasure.known_servers(session) if missed else {}
    repeated = 0
    for mark in missed:
        for user_id in people:
            if erasure_marks.is_of(mark, f"person {user_id}"):
                await _erase_person(store, user_id, mark)
                repeated += 1
        for guild_id in servers:
            if erasure_marks.is_of(mark, f"server {guild_id}"):
                await _erase_server(store, guild_id, mark)
                repeated += 1
    if missed:
        # Whoever is not here must not be erased when they come back.
        async with store.writing() as session:
            await erasure_marks.add(session, *missed)
    await _finish(store)
    return repeated


async def _finish(store: Store) -> None:
    """List the erasures beside the backups, and clear what was erased out of SQLite's log."""
    async with store.database.reading() as session:
        marks = await erasure_marks.carried_out(session)
    try:
        await asyncio.to_thread(store.database.backups.list_erasures, marks)
    except (OSError, UnusableDatabase) as error:
        log.error("The erasures will be listed at the next start, since this failed: %s", error)
    await store.database.empty_log()
