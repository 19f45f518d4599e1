"""Keeping the main file whole, since people and their backup tools copy that file alone.

A commit goes to SQLite's log, which by itself reaches the main file only after some 4 MB.
"""

from collections.abc import Callable

from bot.storage.file.database import Database

# How long after a write. A turn's move and its post then share one checkpoint.
SECONDS = 2


class Checkpoints:
    def __init__(self, database: Database, now: Callable[[], int]) -> None:
        self._database, self._now = database, now
        # The first is due at once, for what was written while starting.
        self._due: int | None = 0
        self._pause = SECONDS

    def note_write(self) -> int:
        """Give the time by which `work` is to be called."""
        soon, self._pause = self._now() + SECONDS, SECONDS
        self._due = min(self._due or soon, soon)
        return self._due

    async def work(self) -> int | None:
        """Make a checkpoint if one is due. Gives the time at which to look again, if any."""
        if self._due is not None and self._due <= self._now():
            self._due = None
            if not await self._database.checkpoint():
                # Another program is reading, or the disk is full. Either may last for days.
                self._pause *= 2
                self._due = self._due or self._now() + self._pause
        return self._due
