"""Keeps all of the bot's requests within Discord's global limit, which discord.py only reacts to.

It is an aiohttp middleware, so that it sees the library's own retries too. Answers to interactions
count towards no limit, and do not come this way.
"""

import asyncio
import logging
import time
from contextlib import suppress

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


class RequestPace:
    def __init__(self) -> None:
        self._queue = asyncio.Lock()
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

    async def __call__(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        await self._wait_for_turn()
        response = await send(request)
        if response.status == 429:
            await self._heed(response)
        return response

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


async def _global_wait(response: aiohttp.ClientResponse) -> float | None:
    """None if the 429 is for one route alone."""
    with suppress(ValueError, KeyError, TypeError):
        body = await response.json(content_type=None)
        wait = float(body["retry_after"])
        return wait if body.get("global") else None
    # An answer that is not Discord's own is a ban by Cloudflare, which holds for every request.
    said = response.headers.get("Retry-After", "")
    return int(said) if said.isdecimal() else _IF_UNSAID
