"""The requests that several features make of Discord. Each raises FAULTS."""

import logging
from collections.abc import Awaitable, Callable
from typing import Final, TypeVar, cast

import discord

from bot.chat.kit import describe, discord_errors
from bot.chat.kit.discord_errors import Code
from bot.chat.kit.message import Message
from bot.matches.table import Table
from bot.words import Words

log = logging.getLogger(__name__)

T = TypeVar("T")

# The longest that Discord lets a silent thread stay out of its archive.
_WEEK_IN_MINUTES: Final = 10080


async def send_or_as_text(
    send: Callable[[Message], Awaitable[T]], message: Message, note: Callable[[], str] = str
) -> T:
    """Send a message and, if Discord refuses its files, send it with `note` in their place."""
    try:
        return await send(message)
    except discord.HTTPException as error:
        if not (message.attachments and discord_errors.obstacle(error) is None):
            raise
        log.warning("Discord refused a message with files, so it goes without them: %r", error)
    return await send(message.without_files(note()))


async def take_buttons_off(channel: discord.PartialMessageable, message_id: int) -> None:
    with discord_errors.if_allowed():
        await channel.get_partial_message(message_id).edit(view=None)


async def open_thread(
    client: discord.Client, table: Table, channel_id: int, message_id: int | None
) -> discord.Thread:
    """Open a public thread for a match, under a plainer name each time that Discord refuses one."""
    found = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
    channel, types = cast(discord.TextChannel, found), discord.ChannelType
    names = [
        describe.thread_name(table),
        Words(table.match.language)(describe.title(table.match.game)),
        "🎲",
    ]
    while True:
        try:
            return await channel.create_thread(
                name=names.pop(0),
                message=discord.Object(message_id) if message_id else None,
                type=types.news_thread if channel.is_news() else types.public_thread,
                auto_archive_duration=_WEEK_IN_MINUTES,
            )
        except discord.HTTPException as error:
            if discord_errors.obstacle(error) or error.code == Code.HAS_THREAD or not names:
                raise
            log.warning("Discord refused a name for match %s: %r", table.match.id, error)


async def own_thread(client: discord.Client, thread_id: int) -> discord.Thread | None:
    """Fetch a thread, if it is one that the bot opened."""
    thread, own_id = await client.fetch_channel(thread_id), client.user and client.user.id
    return thread if isinstance(thread, discord.Thread) and thread.owner_id == own_id else None


async def server(client: discord.Client, guild_id: int) -> discord.Guild | None:
    """Wait for the gateway to send a server and its channels. None if the bot has left it."""
    await client.wait_until_ready()
    guild = client.get_guild(guild_id)
    if guild is not None and guild.unavailable:
        raise TimeoutError(f"server {guild.id} is unavailable")
    return guild
