"""A database file's format and soundness. SQLite's `user_version` counts its migrations."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path

MIGRATIONS = sorted((Path(__file__).parents[1] / "migrations").glob("*.sql"))
APPLICATION_ID = int.from_bytes(b"Arbo")

_PASSING = {
    sqlite3.SQLITE_BUSY: "Is another program using the file?",
    sqlite3.SQLITE_FULL: "Is the disk full?",
    sqlite3.SQLITE_IOERR: "Is the disk full, or failing?",
}


class UnusableDatabase(Exception):
    """A file that cannot be used as it is. The message says why, and what to do."""


class UnavailableDatabase(UnusableDatabase):
    """The cause may pass by itself: a full disk, or another program's lock."""


class DamagedDatabase(UnusableDatabase):
    """Some of the file's pages are not as they were written."""


def unusable(message: str, error: OSError | sqlite3.Error) -> UnusableDatabase:
    """The error to raise for one of the system's, with the advice that fits its cause."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    said = f"{message} ({getattr(error, 'strerror', None) or error})."
    if is_full_disk(error):
        code = sqlite3.SQLITE_FULL
    if code in _PASSING:
        return UnavailableDatabase(f"{said} {_PASSING[code]}")
    if is_damage(error):
        return DamagedDatabase(f"{said} It is damaged, or the wrong file: restore a backup.")
    if code == sqlite3.SQLITE_ERROR or isinstance(error, sqlite3.IntegrityError):
        return UnusableDatabase(f"{said} Its tables are not as expected: restore a backup.")
    if isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError):
        return UnusableDatabase(f"{said} This is a fault in Arboleda. Please report it.")
    return UnusableDatabase(f"{said} Check the path, and this user's rights to it and its folder.")


def is_full_disk(error: BaseException) -> bool:
    no_room = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    return no_room or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL


def is_damage(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    damaged = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return damaged or isinstance(error, DamagedDatabase)


def read_only(path: Path) -> str:
    """The address at which SQLite opens a file with no right to change or create it."""
    return f"{path.resolve().as_uri()}?mode=ro"


def version(path: Path) -> int:
    """The version of a database, without touching it; 0 if new. Raises UnusableDatabase."""
    try:
        if not path.exists():
            return 0
        if not path.is_file():
            raise UnusableDatabase(f"{path} is not a file. Name one, such as arboleda.db.")
        # With no log beside it the file is complete, and SQLite need not start one to read it.
        at_rest = not Path(f"{path.resolve()}-wal").exists()
        address = read_only(path) + ("&immutable=1" if at_rest else "")
        with closing(sqlite3.connect(address, uri=True)) as connection:
            found: int = connection.execute("PRAGMA user_version").fetchone()[0]
            owner = connection.execute("PRAGMA application_id").fetchone()[0]
            used = connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    except (OSError, sqlite3.Error) as error:
        raise unusable(f"{path} cannot be read", error) from None
    if found > len(MIGRATIONS) and (owner == APPLICATION_ID or not used):
        raise UnusableDatabase(
            f"{path} was written by a newer Arboleda (format {found}; this one knows up to "
            f"{len(MIGRATIONS)}). It has not been touched. Upgrade Arboleda, or restore a backup."
        )
    if (used or found) and owner != APPLICATION_ID:
        raise UnusableDatabase(f"{path} is not an Arboleda database. Check the path.")
    return found


def migrate(path: Path) -> None:
    """Create the database or bring it up to date, wholly or not at all. Raises UnusableDatabase."""
    found = version(path)
    scripts = "\n".join(script.read_text(encoding="utf-8") for script in MIGRATIONS[found:])
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
            if scripts:
                connection.executescript(
                    f"BEGIN IMMEDIATE; {scripts}\nPRAGMA application_id = {APPLICATION_ID};"
                    f"PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
                )
    except (OSError, sqlite3.Error) as error:
        failed = "is as it was: its upgrade failed" if found and scripts else "cannot be written"
        raise unusable(f"{path} {failed}", error) from None


def faults(path: Path) -> list[str]:
    """What SQLite finds wrong with a file's pages and indexes. Raises UnusableDatabase."""
    try:
        with closing(sqlite3.connect(read_only(path), uri=True)) as connection:
            found = [row[0] for row in connection.execute("PRAGMA integrity_check(5)")]
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_CORRUPT:
            return [str(error)]
        raise unusable(f"{path} cannot be read", error) from None
    return [" ".join(fault.split()) for fault in found if fault != "ok"]
