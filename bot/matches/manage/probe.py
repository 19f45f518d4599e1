"""A look at the database, for the report on the bot's health."""

from typing import NamedTuple

from bot.matches.store import Store
from bot.storage import bot_state, upkeep


class Reading(NamedTuple):
    # When each letter that should have gone is due, by its id.
    late_letters: dict[int, int]
    backed_up_at: int | None


async def take(store: Store) -> Reading:
    """Wait for each connection's turn, and write nothing. Raises StorageFailure."""
    async with store.database.reading() as session:
        late = await upkeep.late_letters(session, store.now())
        backed_up_at = await bot_state.read(session, "backup")
    async with store.database.writing():
        return Reading(late, backed_up_at)


def spare_megabytes(store: Store) -> int:
    """What the disk would have free after the next backup. Raises OSError."""
    return max(store.database.backups.room(), 0) // 10**6
