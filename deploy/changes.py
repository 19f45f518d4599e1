"""For the installer: prints how the database differs from a snapshot of it.

That is "same moves", "fewer moves", "new moves" or "new moves in a new format".
Usage: changes.py SNAPSHOT
"""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from bot import settings
from bot.storage.file import schema

# What players were told is saved: the log of each match, and the moves that they queued.
_SAVED = (
    "SELECT match_id, seq FROM {}.events",
    "SELECT match_id, number FROM {}.seats WHERE plan IS NOT NULL",
)


def changes(database: Path, snapshot: Path) -> str:
    """Compare the two files, and change neither. Raises sqlite3.Error."""
    if not database.exists():
        return "fewer moves"
    with closing(sqlite3.connect(schema.read_only(database), uri=True)) as connection:
        connection.execute("ATTACH ? AS old", [schema.read_only(snapshot)])
        if not _has_more(connection, "main", than="old"):
            return "fewer moves" if _has_more(connection, "old", than="main") else "same moves"
        now, then = (
            connection.execute(f"PRAGMA {name}.user_version").fetchone() for name in ("main", "old")
        )
    return "new moves" if now == then else "new moves in a new format"


def _has_more(connection: sqlite3.Connection, file: str, than: str) -> bool:
    queries = (f"{rows.format(file)} EXCEPT {rows.format(than)}" for rows in _SAVED)
    return any(connection.execute(query).fetchone() for query in queries)


if __name__ == "__main__":
    try:
        print(changes(settings.read().database, Path(sys.argv[1])))
    except sqlite3.Error as error:
        # A file that is damaged beyond reading has no move to give. `restore` keeps it aside.
        print("fewer moves" if schema.is_damage(error) else error)
