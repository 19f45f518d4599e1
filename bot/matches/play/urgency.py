"""Which of a person's matches comes first: the soonest deadline, and then the longest wait.

Each function looks in one server or, given None, in all servers and DMs.
"""

from typing import TYPE_CHECKING

from bot.storage import urgency

if TYPE_CHECKING:
    from bot.matches.club import Club


async def waiting_for(club: "Club", user_id: int, guild_id: int | None) -> list[str]:
    """The matches in which the person can move now."""
    async with club.database.glancing() as session:
        return await urgency.waiting_for(session, user_id, guild_id)


async def unfinished(club: "Club", user_id: int, guild_id: int | None) -> list[str]:
    """The matches that wait for the person, then their others, and last those on the shelf."""
    async with club.database.glancing() as session:
        return await urgency.unfinished(session, user_id, guild_id)
