"""The leagues that a reader may see."""

from bot.matches.club import Club
from bot.storage import leagues
from bot.storage.league_rows import League
from bot.storage.visibility import Sight


async def seen(club: Club, sight: Sight, limit: int) -> list[League]:
    """The likeliest to be meant comes first: in a table's thread, that table's league."""
    async with club.database.reading() as session:
        found = await leagues.seen(session, sight, limit)
        here = await leagues.played_in(session, sight.here)
    known = (league for league in found if league.game in club.games)
    return sorted(known, key=lambda league: league.id != here)


async def channels(club: Club, guild_id: int) -> tuple[int, ...]:
    """The channels of a server that have had a league, whether or not they still exist."""
    async with club.database.glancing() as session:
        return tuple(await leagues.channels(session, guild_id))
