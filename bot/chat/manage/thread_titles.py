"""Taking an erased person's name out of the titles of the threads that the bot opened."""

from contextlib import suppress

import discord

from bot.chat.kit import bulletins, describe
from bot.chat.kit.bulletins import Posting
from bot.core.errors import Refusal
from bot.matches.log import DamagedMatch
from bot.matches.manage.privacy import RETITLE


@bulletins.poster(RETITLE)
async def _retitle(posting: Posting) -> None:
    client, title = posting.client, "Arboleda"
    thread = await client.fetch_channel((await posting.channel()).id)
    if not (
        isinstance(thread, discord.Thread) and client.user and thread.owner_id == client.user.id
    ):
        return
    # A match that nobody else sat in has gone with its player.
    with suppress(Refusal, DamagedMatch):
        title = describe.thread_name(await posting.services.store.look(posting.bulletin.subject))
    if thread.name != title:
        # Discord changes an archived thread only in reopening it.
        await thread.edit(name=title, archived=False)
        if thread.archived:
            await thread.edit(archived=True)
