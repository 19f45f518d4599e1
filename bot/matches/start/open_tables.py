"""The lobbies and vacant seats that a person could join."""

from bot.core.errors import Refusal
from bot.matches.club import Club
from bot.matches.start import admission, lobby
from bot.matches.table import Table, User
from bot.storage import lobbies
from bot.storage.visibility import Sight


async def find(club: Club, sight: Sight) -> list[str]:
    """Their ids, with the quickest ways into a match first."""
    most = {name: max(game.seats) for name, game in club.games.items()}
    async with club.database.glancing() as session:
        return await lobbies.joinable(session, sight, most)


async def join(club: Club, sight: Sight, match_id: str, user: User) -> Table:
    """Take a seat from afar. Raises Refusal."""
    async with club.database.glancing() as session:
        if not await lobbies.sees(session, sight, match_id):
            raise Refusal("no-such-match")
    async with admission.changing(club, match_id, newcomer=user.id) as table:
        lobby.join(table, user)
    return table
