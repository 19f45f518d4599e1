"""What a failed request to Discord means."""

from enum import IntEnum

import aiohttp
import discord

from bot.storage.rows import Obstacle

# discord.py lets the network's own errors through. TimeoutError is an OSError.
FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_SERVER = 10004
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_INTERACTION = 10062
    ALREADY_ANSWERED = 40060
    OLD_EDITS_USED_UP = 30046
    ARCHIVED = 50083
    HAS_THREAD = 160004
    LOCKED = 160005
    TOO_MANY_THREADS = 160006
    TOO_MANY_NEWS_THREADS = 160007


BLOCKED_BY_AUTOMOD = (200000, 200001, 240000)


def code(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def passing(error: Exception) -> bool:
    """Whether the same request may well work in a moment."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status in (401, 408, 429) or error.status >= 500


def obstacle(error: Exception) -> Obstacle | None:
    """What stands between the bot and a thread. None if the fault is in the message itself."""
    if passing(error):
        return Obstacle.FAILING
    match code(error):
        case Code.UNKNOWN_CHANNEL | Code.UNKNOWN_SERVER | Code.UNKNOWN_MESSAGE:
            return Obstacle.DELETED
        case Code.ARCHIVED | Code.LOCKED:
            return Obstacle.LOCKED
        case Code.TOO_MANY_THREADS | Code.TOO_MANY_NEWS_THREADS:
            return Obstacle.CLOSED
    refused = isinstance(error, discord.HTTPException) and error.status in (403, 404)
    return Obstacle.CLOSED if refused else None
