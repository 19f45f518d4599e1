"""What a failed request to Discord means."""

import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

import aiohttp
import discord

from bot.model.match import Obstacle

# discord.py lets the network's own errors through. Any other OSError is about a file.
_NETWORK = (aiohttp.ClientError, ConnectionError, TimeoutError, socket.gaierror, ssl.SSLError)
FAULTS = (discord.HTTPException, discord.RateLimited, *_NETWORK)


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
# A discoverable server may refuse a word in a thread's name.
_REFUSED_WORDS = (*BLOCKED_BY_AUTOMOD, 20031)
# Too large, taken for explicit, or sent to a server whose uploads Discord has limited.
_REFUSED_UPLOAD = (40005, 50045, 20009, 400001)
# DMs opened too fast, slow mode, and a channel's or a server's limit on writes.
_TOO_FAST = (40003, 20016, 20028, 20029)


def code(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def passing(error: Exception) -> bool:
    """Whether the same request may well work in a moment."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status in (401, 408, 429) or error.status >= 500 or error.code in _TOO_FAST


@contextmanager
def if_allowed() -> Iterator[None]:
    """Ignore Discord's refusal of a request that the bot can do without, but no passing fault."""
    try:
        yield
    except discord.HTTPException as error:
        if passing(error):
            raise


def retry_after(error: Exception) -> float:
    """The seconds that Discord asks the bot to wait, or 0."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    try:
        return float(error.response.headers["Retry-After"])  # type: ignore[attr-defined]
    except (AttributeError, KeyError, ValueError):
        return 0


def refused_upload(error: Exception) -> bool:
    """Whether the same message may well go through without its files."""
    return isinstance(error, discord.HTTPException) and (
        error.status == 413 or error.code in _REFUSED_UPLOAD
    )


def obstacle(error: Exception) -> Obstacle | None:
    """What stands between the bot and a thread. None if the fault is in the message itself."""
    if passing(error):
        return Obstacle.FAILING
    if refused_upload(error) or code(error) in _REFUSED_WORDS:
        return None
    match code(error):
        case Code.UNKNOWN_CHANNEL | Code.UNKNOWN_SERVER | Code.UNKNOWN_MESSAGE:
            return Obstacle.DELETED
        case Code.ARCHIVED | Code.LOCKED:
            return Obstacle.LOCKED
        case Code.TOO_MANY_THREADS | Code.TOO_MANY_NEWS_THREADS:
            return Obstacle.CLOSED
    refused = isinstance(error, discord.HTTPException) and error.status in (403, 404)
    return Obstacle.CLOSED if refused else None
