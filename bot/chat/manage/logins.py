"""Keeps the bot under the 1,000 logins a day at which Discord resets its token."""

import asyncio
import logging
from collections.abc import Callable

from bot.storage.file.side_notes import SideNotes

log = logging.getLogger(__name__)

# A burst of logins, and then a steady pace: at most 890 in any 24 hours.
_BURST = 250
_SECONDS_APART = 135


class Logins:
    """Counts logins to the gateway, across restarts. Each shard makes its own.

    The count is kept as one moment, which each login moves `_SECONDS_APART` further ahead. A login
    is allowed while that moment is less than a full burst ahead of now.
    """

    def __init__(self, notes: SideNotes, now: Callable[[], int]) -> None:
        self._notes, self._now = notes, now

    def delay(self) -> int:
        """The seconds until one more login is allowed."""
        self._notes.update(logins=(spent_until := self._spent_until()))
        return max(0, spent_until - self._now() - (_BURST - 1) * _SECONDS_APART)

    def count(self) -> None:
        self._notes.update(logins=self._spent_until() + _SECONDS_APART)

    async def wait(self) -> None:
        """Wait until a login is allowed. Call it before connecting: Discord drops a slow login."""
        # If no count can be kept, only the slow pace is safe.
        await _pause(self.delay() if self._notes.update() else _SECONDS_APART)

    async def take(self) -> None:
        """Wait for one more login to be allowed, and count it."""
        # Another shard may have taken the one that this waited for.
        while delay := self.delay():
            await _pause(delay)
        self.count()

    def _spent_until(self) -> int:
        """The stored moment, capped so that a clock that ran fast costs only one short wait."""
        now = self._now()
        return min(max(self._notes["logins"], now), now + _BURST * _SECONDS_APART)


async def _pause(seconds: int) -> None:
    if seconds:
        log.warning("Waiting %d seconds, to keep under Discord's daily limit on logins.", seconds)
        await asyncio.sleep(seconds)
