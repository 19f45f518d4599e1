"""The lock that gives a database to one bot, or to one restore, at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.storage.file import schema


@contextmanager
def hold(database: Path) -> Iterator[None]:
    """Raises UnusableDatabase, or UnavailableDatabase if another process holds it.

    It is SQLite's own lock on an empty file: that works on every system, and dies with its process.
    """
    path = Path(f"{database.resolve()}.lock")
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            connection = stack.enter_context(closing(sqlite3.connect(path, timeout=0)))
            connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise schema.UnavailableDatabase(
                    f"a bot is already running on {database}. Stop it first."
                ) from None
            raise schema.unusable(f"{path} cannot be written", error) from None
        yield
