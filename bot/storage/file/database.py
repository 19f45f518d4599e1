"""The SQLite file: one connection that writes, and one that reads."""

import asyncio
import logging
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    ExitStack,
    asynccontextmanager,
    suppress,
)
from pathlib import Path
from typing import Any

import aiosqlite

from bot.storage.file import backups, lock, schema
from bot.storage.file.backups import BackupFolder
from bot.storage.file.session import Session
from bot.storage.file.watch import Watch

log = logging.getLogger(__name__)

# How long to wait for another program's lock. Discord gives us three seconds to answer.
_BUSY_SECONDS = 2
# The system caches the file too, in memory that it can take back.
_CACHE_KIB = 500
# How long emptying the log waits for a reader, with every write waiting behind it.
_EMPTYING_MILLISECONDS = 200
# How long a rescue waits for the transactions that are under way.
_RESCUE_PATIENCE_SECONDS = 10


class StorageFailure(Exception):
    """Nothing was saved, because the disk is full, or the database is locked or damaged."""


class Rescued(Exception):
    """The files were deleted or replaced, and have been written again. It is only logged."""


class NotRescued(StorageFailure):
    """The files were deleted or replaced, and what they held lasts only as long as the bot runs."""


class _Connection:
    """A connection behind a lock, or one task's statements would fall in another's transaction."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self._connection: aiosqlite.Connection | None = None
        self._holder: asyncio.Task[Any] | None = None
        # How often another program's lock has outlasted our wait.
        self._times_locked = 0

    async def open(self, path: Path, *, read_only: bool = False) -> None:
        address = schema.read_only(path) if read_only else path
        try:
            self._connection = await aiosqlite.connect(
                address, uri=read_only, isolation_level=None, timeout=_BUSY_SECONDS
            )
            self._connection.row_factory = sqlite3.Row
            await self._connection.executescript(
                "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                f"PRAGMA cache_size = -{_CACHE_KIB}; SELECT 1 FROM sqlite_master"
            )
        except sqlite3.Error as error:
            raise schema.unusable(f"{path} cannot be opened", error) from None

    async def close(self) -> None:
        """Close it. The caller holds its lock."""
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.close()

    @property
    def changes(self) -> int:
        """How many rows it has written."""
        return self._connection.total_changes if self._connection else 0

    async def copy_to(self, path: Path) -> None:
        """Write out the database through its open files. The caller holds its lock."""
        assert self._connection is not None
        async with aiosqlite.connect(path, check_same_thread=False) as copy:
            await self._connection.backup(copy)

    @asynccontextmanager
    async def session(self, begin: str | None) -> AsyncIterator[Session]:
        task = asyncio.current_task()
        if task is self._holder:
            raise RuntimeError("a session inside another would wait for it for ever: pass it down")
        times_locked = self._times_locked
        async with self.lock:
            connection = self._connection
            if connection is None:
                raise StorageFailure("the database is closed")
            # If the task ahead found the database locked, fail at once, or the waits would add up.
            if self._times_locked != times_locked:
                raise StorageFailure("database is locked")
            self._holder = task
            try:
                session = Session(connection)
                if begin:
                    await session.run(begin)
                yield session
                if begin:
                    await connection.commit()
            except BaseException as error:
                self._times_locked += _code(error) == sqlite3.SQLITE_BUSY
                await connection.rollback()
                if failure := _failure(error):
                    raise failure from error
                raise
            finally:
                self._holder = None


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK) & 0xFF


def _failure(error: BaseException) -> StorageFailure | None:
    """None for an error that is not the file's or the disk's, such as a mistake in a statement."""
    code = _code(error)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return StorageFailure(f"{error}. Stop the bot, and run `arboleda restore` with a backup")
    if isinstance(error, sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR:
        return StorageFailure(str(error))
    return None


class Database:
    def __init__(self, path: Path, folder: BackupFolder | None = None) -> None:
        self.path = path
        self.backups = folder or BackupFolder.of(path)
        self._writer = _Connection()
        self._reader = _Connection()
        # Called when the log has gained something that the main file lacks.
        self.on_write: Callable[[], None] = lambda: None
        self._log_holds_erased = False
        self._watch: Watch | None = None
        self._rescuing: asyncio.Task[None] | None = None
        self._rescued_to: Path | None = None
        # The lock is held here only after a rescue, if its file was deleted too.
        self._held = ExitStack()

    async def open(self) -> None:
        """Raises UnusableDatabase."""
        await asyncio.to_thread(self._bring_up_to_date)
        await self._connect()

    async def _connect(self) -> None:
        await self._writer.open(self.path)
        await self._reader.open(self.path)
        self._watch = Watch(self.path)

    async def open_to_read(self) -> None:
        """Open a database that is up to date, and change nothing. Raises UnusableDatabase."""
        await self._reader.open(self.path, read_only=True)

    def _bring_up_to_date(self) -> None:
        self.backups.require_database()
        if 0 < (found := schema.version(self.path)) < len(schema.MIGRATIONS):
            copy = self.backups.add(int(time.time()), f"format-{found}")
            log.info("Upgrading the database. It is kept as it was in %s", copy)
        backups.note_if_restored(self.path)
        schema.migrate(self.path)

    async def close(self) -> None:
        with suppress(StorageFailure):
            await self._keep_on_disk()
        self._watch = None
        for connection in (self._reader, self._writer):
            async with connection.lock:
                await connection.close()
        self._held.close()

    async def checkpoint(self) -> bool:
        """Copy the log into the main file. False if a reader or a full disk left some of it out."""
        with suppress(StorageFailure):
            async with self._using_writer(None) as session:
                ((busy, logged, copied),) = await session.all("PRAGMA wal_checkpoint(PASSIVE)")
                if not self._log_holds_erased:
                    return not busy and bool(logged == copied)
                try:
                    await session.run(f"PRAGMA busy_timeout = {_EMPTYING_MILLISECONDS}")
                    self._log_holds_erased = await session.value("PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await session.run(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")
                return not self._log_holds_erased
        return False

    async def empty_log(self) -> None:
        """Clear the log, which still holds what has been deleted: now, or at a later checkpoint."""
        self._log_holds_erased = True
        if not await self.checkpoint():
            self.on_write()

    def reading(self, *, consistent: bool = True) -> AbstractAsyncContextManager[Session]:
        """Look at what is committed, without waiting for a writer.

        Statements that need not agree with each other save the cost of a transaction.
        """
        return self._reader.session("BEGIN" if consistent else None)

    def writing(self) -> AbstractAsyncContextManager[Session]:
        """A transaction that commits unless its block raises. Raises StorageFailure."""
        return self._using_writer("BEGIN IMMEDIATE")

    @asynccontextmanager
    async def _using_writer(self, begin: str | None) -> AsyncIterator[Session]:
        """A session that ends well only if what it wrote is in the files at the database's path."""
        await self._keep_on_disk()
        async with self._writer.session(begin) as session:
            watch, changes = self._watch, self._writer.changes
            if watch and watch.overwritten():
                damage = schema.DamagedDatabase(f"another program has overwritten {self.path}")
                raise StorageFailure(f"{damage}. Stop the bot, and restore a backup") from damage
            if self._rescued_to:
                raise NotRescued(f"{self.path} is gone. Its data is in {self._rescued_to}")
            yield session
        if watch:
            watch.note_write()
        if self._writer.changes != changes:
            self.on_write()
        await self._keep_on_disk()

    async def _keep_on_disk(self) -> None:
        """Rescue the database if its files are gone. Every caller waits for the one rescue."""
        if self._rescuing and self._rescuing.done():
            self._rescuing = None
        if self._rescuing is None and self._watch and self._watch.displaced:
            self._rescuing = asyncio.create_task(self._rescue(self._watch))
        if self._rescuing:
            await asyncio.shield(self._rescuing)

    async def _rescue(self, watch: Watch) -> None:
        """Write the database again, between transactions, and log it. Raises NotRescued."""
        try:
            async with AsyncExitStack() as stack:
                async with asyncio.timeout(_RESCUE_PATIENCE_SECONDS):
                    await stack.enter_async_context(self._writer.lock)
                    await stack.enter_async_context(self._reader.lock)
                kept = await self._write_again(watch)
        except (OSError, sqlite3.Error, schema.UnusableDatabase) as error:
            copy = f" Its data is in {self._rescued_to}." if self._rescued_to else ""
            failure = NotRescued(f"{self.path} is gone, and cannot be put back ({error}).{copy}")
            log.warning("%s", failure)
            raise failure from error
        aside = f" What was in its place is in {kept}." if kept else ""
        log.warning("%s", Rescued(f"{self.path} was deleted or replaced, and is back.{aside}"))

    async def _write_again(self, watch: Watch) -> Path | None:
        """Put the open database back at its path. Gives the folder that keeps what was there."""
        path, now = self.path.resolve(), int(time.time())
        if self._rescued_to is None:
            path.parent.mkdir(parents=True, exist_ok=True)
            copy = path.with_name(f"{path.name}.rescued-{secrets.token_hex(4)}")
            try:
                copy.touch(mode=0o600)
                await self._writer.copy_to(copy)
            except BaseException:
                copy.unlink(missing_ok=True)
                raise
            self._rescued_to = copy
        if watch.lock_displaced:
            self._held.close()
            self._held.enter_context(lock.hold(path))
        # An earlier try may have failed after the copy was in place.
        waiting, kept = self._rescued_to.exists(), None
        if waiting:
            watch.remove_ours()
        await self._reader.close()
        await self._writer.close()
        if waiting:
            kept = await asyncio.to_thread(backups.install, self._rescued_to, path, now)
        await asyncio.to_thread(schema.migrate, path)
        await self._connect()
        self._rescued_to = None
        return kept
