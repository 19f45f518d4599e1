"""The numbered migrations. SQLite's `user_version` counts those that a database has had."""

import sqlite3
from contextlib import closing
from pathlib import Path

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
_APPLICATION_ID = int.from_bytes(b"Arbo")


class UnusableDatabase(Exception):
    """A file that this version must not open. The message says why, and what to do."""


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def version(path: Path) -> int:
    """The version of a database, without touching it; 0 if new. Raises UnusableDatabase."""
    if not path.exists():
        return 0
    try:
        with closing(connect_read_only(path)) as connection:
            found: int = connection.execute("PRAGMA user_version").fetchone()[0]
            owner = connection.execute("PRAGMA application_id").fetchone()[0]
            used = connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    except sqlite3.Error as error:
        raise UnusableDatabase(
            f"{path} cannot be read ({error}). Check ARBOLEDA_DATABASE, or restore a backup."
        ) from None
    if found > len(MIGRATIONS) and (owner == _APPLICATION_ID or not used):
        raise UnusableDatabase(
            f"{path} was written by a newer Arboleda (format {found}; this one knows up to "
            f"{len(MIGRATIONS)}). It has not been touched. Upgrade Arboleda, or restore a backup."
        )
    if used and owner != _APPLICATION_ID:
        raise UnusableDatabase(f"{path} is not an Arboleda database. Check ARBOLEDA_DATABASE.")
    return found


def migrate(path: Path) -> None:
    """Create the database or bring it up to date. Raises UnusableDatabase."""
    found = version(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(MIGRATIONS[found:], found + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script.read_text(encoding='utf-8')}\n"
                    f"PRAGMA application_id = {_APPLICATION_ID};"
                    f"PRAGMA user_version = {number}; COMMIT;"
                )
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(
            f"{path} cannot be written ({error}). Check its folder's rights and free space."
        ) from None
