"""The loopback mock as far away as Discord is, and with its rate limits."""

import asyncio
import json
import time
from collections import Counter, deque
from dataclasses import dataclass
from random import Random

from aiohttp import web

from tests.process.loopback import Loopback

REQUESTS_A_SECOND = 50
# Discord does not publish a channel's limit. This is the figure that is usually quoted.
CHANNEL_REQUESTS, CHANNEL_SECONDS = 5, 5
_BY_CHANNEL = ("post", "edit")


@dataclass
class _Window:
    ends: float
    left: int = CHANNEL_REQUESTS


class Distant(Loopback):
    """Each request takes `delay` seconds, or a time between a pair of them, half of it each way."""

    def __init__(self, places=(), shards=1, delay=(0.15, 0.4), limits=True):
        super().__init__(places, shards)
        self.delay, self.limits = delay, limits
        # The 429s that were given, by "global" and "channel".
        self.too_many = Counter()
        # The most requests that arrived within one second, and at once for one channel.
        self.busiest_second = self.most_at_once = 0
        self._rng = Random(1)
        self._last_second, self._windows, self._under_way = deque(), {}, Counter()
        self._barred_until = 0.0

    def bar(self, seconds):
        """Give a global 429 to every request that counts, for so long."""
        self._barred_until = time.monotonic() + seconds

    @web.middleware
    async def _front_door(self, request, handler):
        name, channel = request.match_info.route.name, request.match_info.get("channel")
        if name == "gateway":
            return await super()._front_door(request, handler)
        delay = self._rng.uniform(*self.delay) if isinstance(self.delay, tuple) else self.delay
        self._under_way[channel] += 1
        if channel:
            self.most_at_once = max(self.most_at_once, self._under_way[channel])
        try:
            await asyncio.sleep(delay / 2)
            response = await self._within_limits(request, handler)
            await asyncio.sleep(delay / 2)
        finally:
            self._under_way[channel] -= 1
        return response

    async def _within_limits(self, request, handler):
        name, now = request.match_info.route.name, time.monotonic()
        # Answers to interactions count towards no limit.
        if not self.limits or "token" in request.match_info:
            return await super()._front_door(request, handler)
        if (wait := self._global_wait(now)) > 0:
            return await self._refuse(request, "global", wait)
        if name not in _BY_CHANNEL:
            return await super()._front_door(request, handler)
        key = name, request.match_info["channel"]
        if key not in self._windows or now >= self._windows[key].ends:
            self._windows[key] = _Window(now + CHANNEL_SECONDS)
        window = self._windows[key]
        if window.left:
            window.left -= 1
            response = await super()._front_door(request, handler)
        else:
            response = await self._refuse(request, "channel", window.ends - now)
        response.headers["X-RateLimit-Bucket"] = name
        response.headers["X-RateLimit-Limit"] = str(CHANNEL_REQUESTS)
        response.headers["X-RateLimit-Remaining"] = str(window.left)
        response.headers["X-RateLimit-Reset-After"] = f"{window.ends - now:.3f}"
        return response

    def _global_wait(self, now):
        recent = self._last_second
        while recent and recent[0] <= now - 1:
            recent.popleft()
        recent.append(now)
        self.busiest_second = max(self.busiest_second, len(recent))
        crowded_until = recent[0] + 1 if len(recent) > REQUESTS_A_SECOND else now
        return max(crowded_until, self._barred_until) - now

    async def _refuse(self, request, scope, wait):
        self.too_many[scope] += 1
        self._changed()
        await request.read()
        body = {"message": "Rate limited", "retry_after": wait, "global": scope == "global"}
        # Without `Via`, discord.py takes a 429 for a ban by Cloudflare.
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}
        return web.Response(body=json.dumps(body).encode(), status=429, headers=headers)
