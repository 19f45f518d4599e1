"""Finding matches: the one that is played in a thread, and those that a person has to attend to."""

from bot.matches.store import Store
from bot.storage import due, listings, matches, visibility


async def latest_in(store: Store, thread_id: int) -> str | None:
    """The lobby or match that is in a thread, or else the last that was."""
    async with store.database.reading(consistent=False) as session:
        return await matches.in_thread(session, thread_id)


async def last_begun_in(store: Store, thread_id: int) -> str | None:
    """Like `latest_in`, but never a lobby."""
    async with store.database.reading(consistent=False) as session:
        return await listings.last_begun_in(session, thread_id)


async def occupying(store: Store, thread_id: int) -> str | None:
    """The lobby or match that keeps another from starting in a thread."""
    async with store.database.reading(consistent=False) as session:
        return await matches.occupying(session, thread_id)


async def note_public(store: Store, guild_id: int, thread_id: int) -> None:
    async with store.writing() as session:
        await visibility.note_public(session, guild_id, thread_id)


async def waiting_for(store: Store, user_id: int, guild_id: int | None) -> list[str]:
    """List where a person can move now, in one server or in all, the most urgent first."""
    async with store.database.reading(consistent=False) as session:
        return await due.waiting_for(session, user_id, guild_id)


async def unfinished(store: Store, user_id: int, guild_id: int | None) -> list[str]:
    """List the matches that wait for a person, then their others, and last those on the shelf."""
    async with store.database.reading(consistent=False) as session:
        return await due.unfinished(session, user_id, guild_id)
