"""What the commands and the courier work with."""

import asyncio
from dataclasses import dataclass, field
from typing import Any

from bot.chat.kit.allowance import Allowance
from bot.chat.kit.studio import Studio
from bot.matches.computer.thinker import Thinker
from bot.matches.durations import HOUR, MINUTE
from bot.matches.learn.reviewer import Reviewer
from bot.matches.store import Store

_LAST_ANSWERS_SECONDS = 0.5


@dataclass(frozen=True)
class Services:
    store: Store
    thinker: Thinker
    studio: Studio
    hints: Allowance = field(default_factory=lambda: Allowance(40, 10 * MINUTE))
    exports: Allowance = field(default_factory=lambda: Allowance(5, 10 * MINUTE))
    replays: Allowance = field(default_factory=lambda: Allowance(5, 10 * MINUTE))
    shares: Allowance = field(default_factory=lambda: Allowance(10, 10 * MINUTE))
    reviews: Allowance = field(default_factory=lambda: Allowance(12, HOUR))
    retries: Allowance = field(default_factory=lambda: Allowance(30, 10 * MINUTE))
    reviewer: Reviewer = field(default_factory=Reviewer)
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
