"""Archiving the thread of a match that has ended. Any message in it opens it again."""

import discord

from bot.chat.kit import discord_errors
from bot.matches import whereabouts
from bot.matches.store import Store
from bot.model.match import Match


async def archive(client: discord.Client, store: Store, match: Match) -> None:
    """Leaves alone a thread that a person made, or that has a later match or lobby in it."""
    if match.thread_id is None or await whereabouts.latest_in(store, match.thread_id) != match.id:
        return
    try:
        thread = await client.fetch_channel(match.thread_id)
        own_id = client.user and client.user.id
        if isinstance(thread, discord.Thread) and thread.owner_id == own_id and not thread.archived:
            await thread.edit(archived=True)
    except discord.HTTPException as error:
        # Discord archives a silent thread after a week in any case.
        if discord_errors.passing(error):
            raise
