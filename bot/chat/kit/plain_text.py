"""A message whose files Discord refuses still goes out, as text."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord

from bot.chat.kit import discord_errors
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import MESSAGE_LENGTH, shorten

log = logging.getLogger(__name__)

T = TypeVar("T")


def without_files(message: Message, note: str = "") -> Message:
    text = shorten(message.text, MESSAGE_LENGTH - len(note) - 2)
    return replace(message, text=lines(text, note), attachments=())


async def send_or_as_text(
    send: Callable[[Message], Awaitable[T]], message: Message, note: Callable[[], str] = str
) -> T:
    """`note` gives the words that stand in for the files. Raises FAULTS."""
    try:
        return await send(message)
    except discord.HTTPException as error:
        if not (message.attachments and discord_errors.obstacle(error) is None):
            raise
        log.warning("Discord refused a message with files, so it goes without them: %r", error)
    return await send(without_files(message, note()))
