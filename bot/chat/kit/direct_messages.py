"""Opening the asker's DM for a match of their own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.kit import discord_errors
from bot.chat.kit.ask import Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.message import Message
from bot.core.errors import Refusal
from bot.model.match import Match


@asynccontextmanager
async def greeting(ask: Ask, match: Match, text: str, if_closed: Refusal) -> AsyncIterator[None]:
    """Place a match in the asker's DM, for the block to start it.

    Only a message can show that someone's DMs are open, so one is sent first. It is taken back
    if the block raises.
    """
    try:
        channel = await ask.interaction.client.create_dm(discord.Object(ask.user.id))
        sent = await channel.send(**Message(text).to_send())
    except FAULTS as error:
        raise Refusal("try-again") if discord_errors.passing(error) else if_closed from None
    match.channel_id = match.thread_id = channel.id
    try:
        yield
    except Exception:
        with suppress(*FAULTS):
            await sent.delete()
        raise
