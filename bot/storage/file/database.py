"""The SQLite file: one connection that writes, and one that reads."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.storage.file import schema
from bot.storage.file.backups import BackupFolder, note_if_restored
from bot.storage.file.session import Session

log = logging.getLogger(__name__)

# How long to wait for another program's lock. Discord gives us three seconds to answer.
_BUSY_SECONDS = 2
# The system caches the file too, in memory that it can take back.
_CACHE_KIB = 500


class StorageFailure(Exception):
    """Nothing was saved, because the disk is full, or the database is locked or damaged."""


class _Connection:
    """A connection behind a lock, or one task's statements would fall in another's transaction."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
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
                f"PRAGMA cache_size = -{_CACHE_KIB}"
            )
        except sqlite3.Error as error:
            raise schema.unusable(f"{path} cannot be opened", error) from None

    async def close(self) -> None:
        async with self._lock:
            connection, self._connection = self._connection, None
            if connection is not None:
                await connection.close()

    @asynccontextmanager
    async def session(self, begin: str | None) -> AsyncIterator[Session]:
        task = asyncio.current_task()
        if task is self._holder:
            raise RuntimeError("a session inside another would wait for it for ever: pass it down")
        times_locked = self._times_locked
        async with self._lock:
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
    def __init__(self, path: Path, backups: BackupFolder | None = None) -> None:
        self.path = path
        self.backups = backups or BackupFolder.of(path)
        self._writer = _Connection()
        self._reader = _Connection()

    async def open(self) -> None:
        """Raises UnusableDatabase."""
        await asyncio.to_thread(self._bring_up_to_date)
        await self._writer.open(self.path)
        await self._reader.open(self.path)

    async def open_to_read(self) -> None:
        """Open a database that is up to date, and change nothing. Raises UnusableDatabase."""
        await self._reader.open(self.path, read_only=True)

    def _bring_up_to_date(self) -> None:
        self.backups.require_database()
        if 0 < (found := schema.version(self.path)) < len(schema.MIGRATIONS):
            copy = self.backups.add(int(time.time()), f"format-{found}")
            log.info("Upgrading the database. It is kept as it was in %s", copy)
        note_if_restored(self.path)
        schema.migrate(self.path)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def empty_log(self) -> None:
        """Clear the write-ahead log, which still holds what has been deleted.

        If another program is reading, or the disk is full, the log is left to be overwritten.
        """
        with suppress(StorageFailure):
            async with self._writer.session(None) as session:
                await session.run("PRAGMA wal_checkpoint(TRUNCATE)")

    def reading(self, *, consistent: bool = True) -> AbstractAsyncContextManager[Session]:
        """Look at what is committed, without waiting for a writer.

        Statements that need not agree with each other save the cost of a transaction.
        """
        return self._reader.session("BEGIN" if consistent else None)

    def writing(self) -> AbstractAsyncContextManager[Session]:
        """A transaction that commits unless its block raises. Raises StorageFailure."""
        return self._writer.session("BEGIN IMMEDIATE")
