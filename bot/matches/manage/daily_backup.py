"""The daily backup."""

import asyncio
import logging

from bot.matches.club import Club
from bot.matches.durations import DAY, HOUR
from bot.storage import bot_state, upkeep
from bot.storage.database import StorageFailure
from bot.storage.schema import UnusableDatabase

log = logging.getLogger(__name__)


class DailyBackup:
    """It remembers its times, since it is woken at every commit."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._shelf = club.database.backups
        self._due: int | None = None

    async def work(self) -> int | None:
        """Make a backup if one is due. Gives the time at which to look again, if any."""
        self._due = self._due or await self._first_due()
        # An idle bot rests once every backup that it keeps is of the present state.
        if self._due is None or self._due > self._club.alive_at + self._shelf.kept * DAY:
            return None
        if self._due <= (now := self._club.now()):
            self._due = now + HOUR
            try:
                await self._back_up(now)
                self._due = now + DAY
            except (OSError, StorageFailure, UnusableDatabase) as error:
                log.error("The daily backup failed, and is tried again in an hour: %s", error)
        return self._due

    async def _first_due(self) -> int | None:
        """A day after the last backup, or else after the first match."""
        async with self._club.database.reading() as session:
            since = await bot_state.read(session, "backup") or await upkeep.first_opened(session)
        return None if since is None else min(since, self._club.now()) + DAY

    async def _back_up(self, now: int) -> None:
        path = await asyncio.to_thread(self._shelf.add, now, "daily")
        await asyncio.to_thread(self._shelf.tidy, path)
        # Not the club's transaction, which would count as a change to be backed up.
        async with self._club.database.writing() as session:
            await bot_state.write(session, "backup", now)
        log.info("Backed up to %s", path)
