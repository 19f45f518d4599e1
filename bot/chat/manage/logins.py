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

    The count is one number: the time at which all that were made would have been made, had they
    been evenly spaced.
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
        """Before connecting, since Discord hangs up on a connection that is slow to log in."""
        # If no count can be kept, only the slow pace is safe.
        await _pause(self.delay() if self._notes.update() else _SECONDS_APART)

    async def take(self) -> None:
        """Wait for one more login to be allowed, and count it."""
        # Another shard may have taken the one that this waited for.
        while delay := self.delay():
            await _pause(delay)
        self.count()

    def _spent_until(self) -> int:
        """Capped, so that a count made under a fast clock costs one short wait."""
        now = self._now()
        return min(max(self._notes["logins"], now), now + _BURST * _SECONDS_APART)


async def _pause(seconds: int) -> None:
    if seconds:
        log.warning("Waiting %d seconds, to keep under Discord's daily limit on logins.", seconds)
        await asyncio.sleep(seconds)
