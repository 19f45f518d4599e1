"""Which of a person's matches comes first: the soonest deadline, and then the longest wait.

Each function looks in one server or, given None, in all servers and DMs.
"""

from typing import TYPE_CHECKING

from bot.storage import due

if TYPE_CHECKING:
    from bot.matches.store import Store


async def waiting_for(store: "Store", user_id: int, guild_id: int | None) -> list[str]:
    """The matches in which the person can move now."""
    async with store.database.reading(consistent=False) as session:
        return await due.waiting_for(session, user_id, guild_id)


async def unfinished(store: "Store", user_id: int, guild_id: int | None) -> list[str]:
    """The matches that wait for the person, then their others, and last those on the shelf."""
    async with store.database.reading(consistent=False) as session:
        return await due.unfinished(session, user_id, guild_id)
