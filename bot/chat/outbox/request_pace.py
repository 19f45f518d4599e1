"""Keeps all of the bot's requests within Discord's global limit, which discord.py only reacts to.

It hooks into the HTTP session, so that it sees the library's own retries too. Answers to
interactions carry no token, count towards no limit, and pass untouched.
"""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

import aiohttp
import discord

log = logging.getLogger(__name__)

# Discord allows 50 in a second. The rest is for requests that the network bunches together.
_A_SECOND, _BURST = 40, 4
# A request fails, rather than wait longer than this for a global limit to end.
_LONGEST_WAIT = 5
_IF_UNSAID = 60


class RequestPace:
    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)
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

    async def _before(self, _: Any, __: Any, request: aiohttp.TraceRequestStartParams) -> None:
        if "Authorization" not in request.headers:
            return
        async with self._queue:
            while (wait := max(self._owed(), self.barred_for)) > 0:
                if wait > _LONGEST_WAIT:
                    raise discord.RateLimited(wait)
                await asyncio.sleep(wait)
            self._paid_at = max(self._paid_at, time.monotonic()) + 1 / _A_SECOND

    def _owed(self) -> float:
        return self._paid_at - time.monotonic() - (_BURST - 1) / _A_SECOND

    async def _after(self, _: Any, __: Any, request: aiohttp.TraceRequestEndParams) -> None:
        if request.response.status != 429 or "Authorization" not in request.headers:
            return
        if (wait := await _global_wait(request.response)) is not None:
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
