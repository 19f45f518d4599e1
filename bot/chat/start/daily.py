"""Starting a try at the daily deal, in the asker's DMs."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.chat.kit import describe, discord_errors
from bot.chat.kit.ask import Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.message import Message
from bot.chat.kit.text import markdown, relative
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches import days
from bot.matches.start import daily
from bot.storage.rows import Match


async def begin(ask: Ask, match: Match, other_options: Collection[Phrase]) -> None:
    """Turn a match that was to be held where the asker is into their try of today."""
    if match.guild_id is None:
        raise Refusal("daily-in-servers")
    if other_options:
        raise Refusal("daily-is-fixed", options=tuple(other_options))
    await ask.interaction.response.defer(ephemeral=True, thinking=True)
    day = match.daily = days.day_of(match.created_at)
    try:
        await daily.check(ask.club, match, ask.user.id)
        await _start(ask, match, await _greet(ask, match, day))
    except daily.AlreadyTried as tried:
        link = describe.link((await ask.club.look(tried.match_id)).match)
        raise Refusal("daily-tried", link=link, when=relative(days.end_of(day))) from None
    await ask.tell(Phrase("daily-begun", link=describe.link(match)))


async def _greet(ask: Ask, match: Match, day: str) -> discord.Message:
    """Only a message can show that someone's DMs are open, so it comes before the try is used."""
    title = Phrase("daily-title", game=describe.title(match.game), day=day)
    text = markdown(match.language)("daily-welcome", title=title, when=relative(days.end_of(day)))
    try:
        channel = await ask.interaction.client.create_dm(discord.Object(ask.user.id))
        return await channel.send(**Message(text).to_send())
    except FAULTS as error:
        raise Refusal(
            "try-again" if discord_errors.passing(error) else "daily-dms-closed"
        ) from None


async def _start(ask: Ask, match: Match, greeting: discord.Message) -> None:
    match.channel_id = match.thread_id = greeting.channel.id
    try:
        await daily.start(ask.club, match, ask.user)
    except Exception:
        with suppress(*FAULTS):
            await greeting.delete()
        raise
