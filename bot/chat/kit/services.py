"""What the commands and the courier work with."""

import asyncio
from collections import OrderedDict, deque
from dataclasses import dataclass, field
from typing import Any

from bot.chat.kit.open_panels import OpenPanels
from bot.chat.kit.studio import Studio
from bot.chat.kit.text import relative
from bot.core.errors import Refusal
from bot.matches.computer.thinker import Thinker
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.learn.reviewer import Reviewer
from bot.matches.store import Store


class Allowance:
    """How often one person may ask for something costly."""

    def __init__(self, uses: int, seconds: int) -> None:
        self._uses, self._seconds = uses, seconds
        self._recent: OrderedDict[int, deque[int]] = OrderedDict()

    def spend(self, user_id: int, now: int) -> None:
        """Count one use. Raises Refusal, saying when to come back, if there is none left."""
        # People are kept in order of their last use, and forgotten once it no longer counts.
        while self._recent and next(iter(self._recent.values()))[-1] + self._seconds <= now:
            self._recent.popitem(last=False)
        times = self._recent.setdefault(user_id, deque(maxlen=self._uses))
        if len(times) == self._uses and times[0] + self._seconds > now:
            raise Refusal(
                "too-often",
                uses=self._uses,
                minutes=self._seconds // 60,
                when=relative(times[0] + self._seconds),
            )
        times.append(now)
        self._recent.move_to_end(user_id)


_LAST_ANSWERS_SECONDS = 0.5


@dataclass(frozen=True)
class Services:
    store: Store
    thinker: Thinker
    studio: Studio
    hints: Allowance = field(default_factory=lambda: Allowance(40, 10 * MINUTE))
    exports: Allowance = field(default_factory=lambda: Allowance(5, 10 * MINUTE))
    prints: Allowance = field(default_factory=lambda: Allowance(10, 10 * MINUTE))
    replays: Allowance = field(default_factory=lambda: Allowance(5, 10 * MINUTE))
    shares: Allowance = field(default_factory=lambda: Allowance(10, 10 * MINUTE))
    # Spent by whoever is pinged, so that no number of scorecards can pester them.
    scorecard_pings: Allowance = field(default_factory=lambda: Allowance(3, DAY))
    reviews: Allowance = field(default_factory=lambda: Allowance(12, HOUR))
    retries: Allowance = field(default_factory=lambda: Allowance(30, 10 * MINUTE))
    puzzle_moves: Allowance = field(default_factory=lambda: Allowance(100, 10 * MINUTE))
    reviewer: Reviewer = field(default_factory=Reviewer)
    panels: OpenPanels = field(default_factory=OpenPanels)
    # The interactions that are being answered.
    requests: set[asyncio.Task[Any]] = field(default_factory=set)

    def note_request(self) -> None:
        """Have the present task waited for, or else cancelled, at closing."""
        if task := asyncio.current_task():
            self.requests.add(task)
            task.add_done_callback(self.requests.discard)

    async def close(self) -> None:
        # One that outlived these parts would fail on them, or start another worker.
        if self.requests:
            _, slow = await asyncio.wait(self.requests, timeout=_LAST_ANSWERS_SECONDS)
            for task in slow:
                task.cancel()
            await asyncio.gather(*slow, return_exceptions=True)
        self.thinker.stop()
        self.studio.close()
        await self.store.close()
