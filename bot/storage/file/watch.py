"""Whether the files at the database's path are still the ones that the bot has open.

SQLite goes on writing to a file that was deleted or replaced, and all of it is lost at the exit.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.storage.file import schema

_ENDINGS = ("", "-wal", "-shm")


class Watch:
    """It is made just after the database is opened."""

    def __init__(self, database: Path) -> None:
        self._database = database.resolve()
        paths = [f"{self._database}{ending}" for ending in _ENDINGS]
        self._ours = {path: _identity(path) for path in paths}
        self._lock = _identity(f"{self._database}.lock")
        self._stamp: tuple[int, int] | None = None
        self._alive = 0
        self.note_write()

    @property
    def displaced(self) -> bool:
        """Whether one of the files was deleted, moved or replaced."""
        return any(_identity(path) != ours for path, ours in self._ours.items())

    @property
    def lock_displaced(self) -> bool:
        return _identity(f"{self._database}.lock") != self._lock

    def remove_ours(self) -> None:
        """Delete what is left of the open files, whose log would damage another database."""
        for path, ours in self._ours.items():
            if _identity(path) == ours:
                Path(path).unlink(missing_ok=True)

    def note_write(self) -> None:
        """Accept the main file as it is, since the bot itself may just have changed it."""
        if (stamp := self._stamp_now()) != self._stamp:
            self._stamp, self._alive = stamp, self._alive_in_file()

    def overwritten(self) -> bool:
        """Whether another program has emptied the main file, or copied an older one over it."""
        changed = self._stamp_now() != self._stamp
        return changed and not self.displaced and self._alive_in_file() < self._alive

    def _stamp_now(self) -> tuple[int, int] | None:
        with suppress(OSError):
            found = self._database.stat()
            return found.st_size, found.st_mtime_ns
        return None

    def _alive_in_file(self) -> int:
        """The time of the last write that the main file holds, without its log; 0 if unreadable."""
        address = schema.read_only(self._database) + "&immutable=1"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
            for (alive,) in connection.execute("SELECT value FROM notes WHERE name = 'alive'"):
                return int(alive)
        return 0


def _identity(path: str) -> tuple[int, int] | None:
    try:
        found = os.stat(path)  # noqa: PTH116 (a Path would cost more than the call, at each write)
    except OSError:
        return None
    return found.st_dev, found.st_ino
