"""Keeps the bot's requests within Discord's rate limits, and one at a time to a channel.

It hooks into aiohttp, so that it sees discord.py's own retries too. A request waits out a short
limit, and raises discord.RateLimited for a long one without being sent.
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
_LONGEST_WAIT = 10
# uvloop's timers count whole milliseconds, so waiting for less would spin.
_SHORTEST_WAIT = 0.002
_IF_UNSAID = 60
# The share of the limit on new threads that leagues leave to other matches.
_THREADS_KEPT = 1 / 3
_CHANNEL, _MESSAGE = re.compile(r"/channels/\d+"), re.compile(r"(?<=/messages)/\d+")
# What Discord can bar besides a route: every request. The bot itself bars leagues' threads.
_EVERYTHING, _LEAGUE_THREADS = "everything", "league threads"


class RequestPace:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._channels: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # When the requests so far would all have been sent, had they gone at the steady rate.
        self._paid_at = 0.0
        self._barred_until: dict[str, float] = {}

    @property
    def barred_for(self) -> float:
        """The seconds left of a global rate limit."""
        return self._left(_EVERYTHING)

    @property
    def league_threads_barred_for(self) -> float:
        """The seconds until leagues may open threads again, having used their share."""
        return self._left(_LEAGUE_THREADS)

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
                lock = self._channels.setdefault(channel[0], asyncio.Lock())
                await held.enter_async_context(lock)
            # The gateway and answers to interactions need no token, and are not paced here.
            if "Authorization" in request.headers:
                await _wait(self._left(_route(request.method, request.url.path)))
                await self._wait_for_turn()
            context.held = held.pop_all()

    async def _after(
        self, _: object, context: SimpleNamespace, request: aiohttp.TraceRequestEndParams
    ) -> None:
        async with context.held:
            if "Authorization" in request.headers:
                route = _route(request.method, request.url.path)
                self._read_limit(route, request.response)
                if request.response.status == 429:
                    await self._heed(route, request.response)

    async def _wait_for_turn(self) -> None:
        async with self._queue:
            while (wait := max(self._owed(), self.barred_for)) > _SHORTEST_WAIT:
                await _wait(wait)
            self._paid_at = max(self._paid_at, time.monotonic()) + 1 / _A_SECOND

    def _owed(self) -> float:
        return self._paid_at - time.monotonic() - (_BURST - 1) / _A_SECOND

    def _read_limit(self, route: str, response: aiohttp.ClientResponse) -> None:
        with suppress(KeyError):
            limit, left, reset = (
                float(response.headers[f"X-RateLimit-{name}"])
                for name in ("Limit", "Remaining", "Reset-After")
            )
            if not left:
                self._bar(route, reset + _SHORTEST_WAIT)
            if route.endswith("/threads") and left <= limit * _THREADS_KEPT:
                self._bar(_LEAGUE_THREADS, reset)

    async def _heed(self, route: str, response: aiohttp.ClientResponse) -> None:
        """Note what a 429 asks. discord.py is left to repeat only after a route's short wait."""
        try:
            body = await response.json(content_type=None)
            wait, is_global = float(body["retry_after"]), body.get("global")
        except (ValueError, KeyError, TypeError):
            # An answer that is not Discord's own is a ban by Cloudflare.
            said = response.headers.get("Retry-After", "")
            wait, is_global = int(said) if said.isdecimal() else _IF_UNSAID, True
        self._bar(_EVERYTHING if is_global else route, wait)
        if is_global:
            log.warning("Discord asks the bot to send nothing for %.0f s", wait)
        # If a request is cancelled while discord.py waits out a global limit, every later request
        # waits for ever.
        if is_global or wait > _LONGEST_WAIT:
            raise discord.RateLimited(wait)

    def _bar(self, what: str, seconds: float) -> None:
        now = time.monotonic()
        self._barred_until = {key: end for key, end in self._barred_until.items() if end > now}
        self._barred_until[what] = now + max(seconds, self._left(what))

    def _left(self, what: str) -> float:
        return max(self._barred_until.get(what, 0) - time.monotonic(), 0)


def _route(method: str, path: str) -> str:
    """What Discord counts a request under. All the messages of a channel count together."""
    return f"{method} {_MESSAGE.sub('', path)}"


async def _wait(seconds: float) -> None:
    if seconds > _LONGEST_WAIT:
        raise discord.RateLimited(seconds)
    if seconds:
        await asyncio.sleep(seconds)


async def _release(_: object, context: SimpleNamespace, failure: object) -> None:
    await context.held.aclose()
