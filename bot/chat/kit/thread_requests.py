"""Opening a match's thread, and making sure of a private one before a match is put in it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat.kit import describe, discord_errors
from bot.chat.kit.ask import Ask
from bot.chat.kit.discord_errors import FAULTS, Code
from bot.core.errors import Refusal
from bot.matches.table import Table
from bot.model.match import Obstacle
from bot.words import Words

log = logging.getLogger(__name__)

T = TypeVar("T")

# A lobby is its command's first response, which is due in three seconds.
_CHECK_SECONDS = 1
_NAME_WITHOUT_WORDS = "🎲"


async def open_named(table: Table, open_as: Callable[[str], Awaitable[T]]) -> T:
    """Open a thread, under a plainer name each time that Discord refuses one. Raises FAULTS."""
    game = Words(table.match.language)(describe.title(table.match.game))
    for name in (describe.thread_name(table), game):
        try:
            return await open_as(name)
        except discord.HTTPException as error:
            if discord_errors.obstacle(error) or error.code == Code.HAS_THREAD:
                raise
            log.warning("Discord refused a name for match %s: %r", table.match.id, error)
    return await open_as(_NAME_WITHOUT_WORDS)


async def require_membership(ask: Ask) -> None:
    """Commands arrive even from a private thread in which the bot cannot post. Raises Refusal."""
    place = ask.interaction.channel
    if not (isinstance(place, discord.Thread) and place.is_private()):
        return
    try:
        async with asyncio.timeout(_CHECK_SECONDS):
            await ask.interaction.client.http.get_channel(place.id)
    except FAULTS as error:
        # With no clear answer the match may begin. If its first post fails, its players are told.
        if discord_errors.obstacle(error) in (Obstacle.CLOSED, Obstacle.DELETED):
            raise Refusal("not-in-thread") from None
