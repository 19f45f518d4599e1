"""The loopback mock as far away as Discord is, and with its rate limits enforced."""

import asyncio
from collections import Counter
from random import Random

from aiohttp import web

from tests.process.loopback import Loopback


class Distant(Loopback):
    """Each request takes `delay` seconds, or a time between a pair of them, half of it each way."""

    def __init__(self, places=(), shards=1, delay=(0.15, 0.4), limits=True):
        super().__init__(places, shards)
        self.delay, self.limits.enforced = delay, limits
        # The most requests that were under way at once for one channel.
        self.most_at_once = 0
        # By a button's id, when an answer to an interaction first had it.
        self.offered = {}
        self._rng, self._under_way = Random(1), Counter()

    def _note_answer(self, request, received, *more):
        for button in received.buttons:
            self.offered.setdefault(button, received.at)
        super()._note_answer(request, received, *more)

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
            response = await super()._front_door(request, handler)
            await asyncio.sleep(delay / 2)
        finally:
            self._under_way[channel] -= 1
        return response
