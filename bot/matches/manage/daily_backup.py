"""The daily backup, and sending backups to another machine."""

import asyncio
import logging

from bot.matches.durations import DAY, HOUR
from bot.matches.store import Store
from bot.storage import bot_state, upkeep
from bot.storage.file import backup_command
from bot.storage.file.backup_command import CommandFailed
from bot.storage.file.database import StorageFailure
from bot.storage.file.schema import UnusableDatabase

log = logging.getLogger(__name__)


class BackupFailed(Exception):
    """It is logged, and never raised. Its `__cause__` is what went wrong."""


class DailyBackup:
    """It remembers its times, since it is woken at every commit."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._backups = store.database.backups
        self._due: int | None = None
        self._send_at: int | None = 0
        # Why the last try failed, by step, until that step works.
        self._faults: dict[str, str] = {}

    @property
    def fault(self) -> str | None:
        return next(iter(self._faults.values()), None)

    async def work(self) -> int | None:
        """Make and send what is due. Gives the time at which to look again, if any."""
        times = [await self._make_if_due(), await self._send_if_due()]
        return min((time for time in times if time is not None), default=None)

    async def _make_if_due(self) -> int | None:
        if (due := self._due or await self._first_due()) is None:
            return None
        now = self._store.now()
        # A time that was set by a fast clock would be waited for long after the clock is right.
        self._due = min(due, now + DAY)
        # An idle bot rests once every backup that it keeps is of the present state.
        if self._due > self._store.alive_at + self._backups.kept * DAY:
            return None
        if self._due <= now:
            self._due = now + HOUR
            try:
                await self._back_up(now)
                self._due, self._send_at = now + DAY, now
                self._faults.pop("making", None)
            except (OSError, StorageFailure, UnusableDatabase) as error:
                self._note_fault("making", error)
        return self._due

    async def _first_due(self) -> int | None:
        """A day after the last backup, or else after the first match."""
        async with self._store.database.reading() as session:
            since = await bot_state.read(session, "backup") or await upkeep.first_opened(session)
        return None if since is None else since + DAY

    async def _back_up(self, now: int) -> None:
        await self._spare_earlier_backups()
        path = await asyncio.to_thread(self._backups.add, now, "daily")
        await asyncio.to_thread(self._backups.tidy, path)
        await self._note("backup", now)
        log.info("Backed up to %s", path)

    async def _spare_earlier_backups(self) -> None:
        """A database that was begun afresh must not push out the backups of the one before it."""
        async with self._store.database.reading() as session:
            known = [await bot_state.read(session, name) for name in ("backup", "restored")]
        if known == [None, None]:
            if self._backups.dailies():
                folder = await asyncio.to_thread(self._backups.set_aside)
                log.warning("The backups of an earlier database are kept in %s", folder)
            # From here on, any backup in the folder is of this database.
            await self._note("backup", 0)

    async def _send_if_due(self) -> int | None:
        if not self._backups.command or self._send_at is None:
            return None
        now = self._store.now()
        self._send_at = min(self._send_at, now + HOUR)
        if self._send_at <= now:
            self._send_at = now + HOUR
            try:
                await self._send()
                self._send_at = None
                self._faults.pop("sending", None)
            except (CommandFailed, OSError, StorageFailure) as error:
                self._note_fault("sending", error)
        return self._send_at

    async def _send(self) -> None:
        """Each backup that has not gone yet, the newest first."""
        async with self._store.database.reading() as session:
            noted = await bot_state.read(session, "backups-sent") or ""
        present = self._backups.automatic()
        sent = {path.name for path in present} & set(noted.split("/"))
        for path in reversed(present):
            if path.name not in sent:
                await backup_command.run(self._backups.command, path)
                sent.add(path.name)
                await self._note("backups-sent", "/".join(sorted(sent)))
                log.info("The backup command has run on %s", path)

    async def _note(self, name: str, value: int | str) -> None:
        # Not the store's transaction, which would count as a change to be backed up.
        async with self._store.database.writing() as session:
            await bot_state.write(session, name, value)

    def _note_fault(self, step: str, error: Exception) -> None:
        self._faults[step] = str(error)
        failure = BackupFailed(error)
        failure.__cause__ = error
        log.error("The daily backup failed, and is tried again in an hour: %s", failure)
