"""Archiving the thread of a match that has ended. Any message in it opens it again."""

import discord

from bot.matches import whereabouts
from bot.matches.club import Club
from bot.storage.rows import Match


async def archive(client: discord.Client, club: Club, match: Match) -> None:
    """Leaves alone a thread that a person made, or that has a later match or lobby in it."""
    if match.thread_id is None or await whereabouts.latest_in(club, match.thread_id) != match.id:
        return
    thread = await client.fetch_channel(match.thread_id)
    if not isinstance(thread, discord.Thread) or thread.archived:
        return
    if client.user is not None and thread.owner_id == client.user.id:
        await thread.edit(archived=True)
