"""A look at the database, for the report on the bot's health."""

from typing import NamedTuple

from bot.matches.club import Club
from bot.storage import bot_state, upkeep


class Reading(NamedTuple):
    # When each letter that should have gone is due, by its id.
    late_letters: dict[int, int]
    backed_up_at: int | None


async def take(club: Club) -> Reading:
    """Wait for each connection's turn, and write nothing. Raises StorageFailure."""
    async with club.database.reading() as session:
        late = await upkeep.late_letters(session, club.now())
        backed_up_at = await bot_state.read(session, "backup")
    async with club.database.writing():
        return Reading(late, backed_up_at)


def spare_megabytes(club: Club) -> int:
    """What the disk would have free after the next backup. Raises OSError."""
    return max(club.database.backups.room(), 0) // 10**6
