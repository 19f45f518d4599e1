"""Keeps the bot's requests within Discord's global limit, and one at a time to a channel.

It hooks into aiohttp, so that it sees discord.py's own retries too.
"""

import asyncio
import logging
import re
import time
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace
from weakref import WeakValueDictionary

import aiohttp
import discord

log = logging.getLogger(__name__)

# Discord allows 50 in a second. The rest is for requests that the network bunches together.
_A_SECOND, _BURST = 40, 4
# A request fails, rather than wait longer than this for a global limit to end.
_LONGEST_WAIT = 5
# uvloop's timers count whole milliseconds, so waiting for less would spin.
_SHORTEST_WAIT = 0.002
_IF_UNSAID = 60
_CHANNEL = re.compile(r"/channels/\d+")


class RequestPace:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._channels: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # When the requests so far would all have been sent, had they gone at the steady rate.
        self._paid_at = 0.0
        self._barred_until = 0.0

    @property
    def barred_for(self) -> float:
        """The seconds left of a global rate limit."""
        return max(self._barred_until - time.monotonic(), 0)

    @property
    def crowded(self) -> bool:
        """Whether requests are waiting their turn."""
        return self._queue.locked()

    def trace(self) -> aiohttp.TraceConfig:
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._before)
        trace.on_request_end.append(self._after)
        trace.on_request_exception.append(_release)
        return trace

    async def _before(
        self, _: object, context: SimpleNamespace, request: aiohttp.TraceRequestStartParams
    ) -> None:
        async with AsyncExitStack() as held:
            if channel := _CHANNEL.search(request.url.path):
                await held.enter_async_context(
                    self._channels.setdefault(channel[0], asyncio.Lock())
                )
            # The gateway and answers to interactions need no token, and count towards no limit.
            if "Authorization" in request.headers:
                await self._wait_for_turn()
            context.held = held.pop_all()

    async def _after(
        self, _: object, context: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        async with context.held:
            if "Authorization" in request.headers and request.response.status == 429:
                await self._heed(request.response)

    async def _wait_for_turn(self) -> None:
        async with self._queue:
            while (wait := max(self._owed(), self.barred_for)) > _SHORTEST_WAIT:
                if wait > _LONGEST_WAIT:
                    raise discord.RateLimited(wait)
                await asyncio.sleep(wait)
            self._paid_at = max(self._paid_at, time.monotonic()) + 1 / _A_SECOND

    def _owed(self) -> float:
        return self._paid_at - time.monotonic() - (_BURST - 1) / _A_SECOND

    async def _heed(self, response: aiohttp.ClientResponse) -> None:
        if (wait := await _global_wait(response)) is not None:
            log.warning("Discord asks the bot to send nothing for %.0f s", wait)
            self._barred_until = max(self._barred_until, time.monotonic() + wait)
            # discord.py must not see this response. If a request is cancelled while the library
            # waits out a global limit, every later request waits for ever.
            raise discord.RateLimited(wait)


async def _release(_: object, context: SimpleNamespace, failure: object) -> None:
    await context.held.aclose()


async def _global_wait(response: aiohttp.ClientResponse) -> float | None:
    """The seconds of a global 429, or None if it is for one route alone."""
    with suppress(ValueError, KeyError, TypeError):
        body = await response.json(content_type=None)
        wait = float(body["retry_after"])
        return wait if body.get("global") else None
    # An answer that is not Discord's own is a ban by Cloudflare, which holds for every request.
    said = response.headers.get("Retry-After", "")
    return int(said) if said.isdecimal() else _IF_UNSAID
