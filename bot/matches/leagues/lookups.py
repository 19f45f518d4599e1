"""The leagues that a reader may see."""

from bot.matches.store import Store
from bot.model.leagues import League
from bot.storage import leagues
from bot.storage.visibility import Sight


async def seen(store: Store, sight: Sight, limit: int) -> list[League]:
    """The likeliest to be meant comes first: in a table's thread, that table's league."""
    async with store.database.reading() as session:
        found = await leagues.seen(session, sight, limit)
        here = await leagues.played_in(session, sight.here)
    known = (league for league in found if league.game in store.games)
    return sorted(known, key=lambda league: league.id != here)


async def channels(store: Store, guild_id: int) -> tuple[int, ...]:
    """The channels of a server that have had a league, whether or not they still exist."""
    async with store.database.reading(consistent=False) as session:
        return tuple(await leagues.channels(session, guild_id))
