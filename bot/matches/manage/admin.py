"""What a server's managers are shown: its status, and the unfinished matches that they may see."""

from dataclasses import dataclass

from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.store import Store
from bot.matches.table import Table
from bot.storage import bot_state, lobbies, matches, outbox
from bot.storage.visibility import Sight


@dataclass(frozen=True)
class Standing:
    matches: int
    waiting_posts: int
    backed_up_at: int | None


@dataclass(frozen=True)
class Manager:
    sight: Sight
    # An administrator can view every channel, and so also reaches the matches of deleted ones.
    sees_all: bool


async def standing(store: Store, guild_id: int) -> Standing:
    async with store.database.reading() as session:
        return Standing(
            await matches.count_in(session, guild_id),
            await outbox.count_in(session, guild_id),
            await bot_state.read(session, "backup"),
        )


async def search(store: Store, manager: Manager, typed: str = "") -> list[str]:
    """The matches with this number, name or player, the longest idle first."""
    async with store.database.reading(consistent=False) as session:
        seen = await lobbies.unfinished(session, manager.sight, everything=manager.sees_all)
        if not typed.strip():
            return seen
        fitting = set(await matches.live_in(session, manager.sight.guild_id or 0, typed.strip()))
    return [match_id for match_id in seen if match_id in fitting]


async def look(store: Store, manager: Manager, match_id: str) -> Table:
    """Load an unfinished match for a manager. Raises Refusal if it is out of their sight."""
    async with store.database.reading(consistent=False) as session:
        if not (manager.sees_all or await lobbies.sees(session, manager.sight, match_id)):
            raise Refusal("no-such-match")
    table = await store.look(match_id)
    if table.match.guild_id != manager.sight.guild_id or kinds.in_dm(table.match):
        raise Refusal("no-such-match")
    require_unfinished(table)
    return table


def require_unfinished(table: Table) -> None:
    if not table.match.status.live:
        raise Refusal("match-over")
