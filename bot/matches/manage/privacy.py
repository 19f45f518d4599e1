"""Handing a person their data, erasing it, and forgetting servers that the bot has left."""

from collections.abc import Set
from contextlib import suppress

import msgspec

from bot.matches import quitting
from bot.matches.durations import DAY
from bot.matches.learn import reviews
from bot.matches.log import DamagedMatch
from bot.matches.outbox import threads
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.match import Obstacle
from bot.model.notices import ChannelNotice
from bot.storage import erasure, matches, outbox, preferences
from bot.storage.outbox import ToChannel

KEPT_AFTER_REMOVAL = 30 * DAY
# The topic of a letter that has a thread named afresh.
RETITLE = "retitle"


async def data_of(store: Store, user_id: int) -> bytes:
    async with store.database.reading() as session:
        data = await erasure.everything_about(session, user_id)
        data["moves"] = await erasure.moves_of(session, user_id)
    data["reviews"] = await reviews.about(store, user_id)
    return msgspec.json.format(msgspec.json.encode(data), indent=1)


async def erase_person(store: Store, user_id: int) -> None:
    """Leave every unfinished match, and then take the person out of all that is stored."""
    async with store.writing() as session:
        involved = await matches.live_of(session, user_id) + await erasure.waiting_on(
            session, user_id
        )
        for match_id in dict.fromkeys(involved):
            with suppress(DamagedMatch):
                async with store.change_in(session, match_id) as table:
                    _withdraw(table, user_id)
        for guild_id, thread_id, match_id in await erasure.threads_naming(session, user_id):
            address = ToChannel(guild_id, thread_id)
            await outbox.add_bulletin(
                session, address, ChannelNotice(RETITLE, match_id), store.now()
            )
        await erasure.erase_person(session, user_id)
    await store.database.empty_log()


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
        async with store.writing() as session:
            await erasure.erase_server(session, guild_id)
        await store.database.empty_log()
    return left_at + KEPT_AFTER_REMOVAL
