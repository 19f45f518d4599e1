"""Whether a database file is sound."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage import schema


def faults(path: Path) -> list[str]:
    """What SQLite finds wrong with a file's pages and indexes. Raises UnusableDatabase."""
    try:
        with closing(sqlite3.connect(schema.read_only(path), uri=True)) as connection:
            found = [row[0] for row in connection.execute("PRAGMA integrity_check(5)")]
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_CORRUPT:
            return [str(error)]
        raise schema.unusable(f"{path} cannot be read", error) from None
    return [" ".join(fault.split()) for fault in found if fault != "ok"]
