"""Changing a server's settings, and keeping them to the channels and roles that it has."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from bot.matches.durations import HOUR
from bot.matches.store import Store
from bot.model.people import Server
from bot.storage import preferences
from bot.storage.file.session import Session

_BETWEEN_ROLE_PINGS = HOUR


@asynccontextmanager
async def change(store: Store, guild_id: int) -> AsyncIterator[Server]:
    async with store.writing() as session:
        server = await preferences.server(session, guild_id)
        yield server
        await preferences.save_server(session, server)


async def keep_channels(store: Store, guild_id: int, existing: Collection[int]) -> None:
    """Forget deleted channels. With no allowed channel left, matches may start anywhere."""
    seen = await store.server(guild_id)
    if all(each in existing for each in (*seen.channels, seen.results_channel_id) if each):
        return
    async with change(store, guild_id) as server:
        server.channels = [each for each in server.channels if each in existing]
        if server.results_channel_id not in existing:
            server.results_channel_id = None


async def claim_role_ping(session: Session, guild_id: int, now: int) -> int | None:
    """The role that a new table may ping, unless another has within the hour."""
    server = await preferences.server(session, guild_id)
    # The distance either way, so that a clock that was once fast does not silence the role.
    if server.role_id is None or abs(now - server.role_pinged_at) < _BETWEEN_ROLE_PINGS:
        return None
    server.role_pinged_at = now
    await preferences.save_server(session, server)
    return server.role_id
