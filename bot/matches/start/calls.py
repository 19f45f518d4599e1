"""The one call to start that a lobby may have standing in its channel."""

from bot.matches.club import Club


async def note_posted(club: Club, match_id: str, posted: tuple[int, int] | None) -> None:
    """Note the call's number and its message, or None once it is taken down."""
    async with club.change(match_id) as table:
        table.match.lobby.posted = posted
