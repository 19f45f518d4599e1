"""Backups: whole copies of the database, each one private file that appears all at once."""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator, Set
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkdtemp, mkstemp

from bot.storage.file import schema
from bot.storage.file.schema import DamagedDatabase, UnusableDatabase

KEPT = 7
# What SQLite may keep beside a database. Its last commits can be in the first.
_COMPANIONS = ("-wal", "-shm", "-journal")
_AUTOMATIC = r"(daily|mend|format-\d+)\.db"


@dataclass(frozen=True)
class BackupFolder:
    """The folder of the backups that the bot makes by itself. Its methods block."""

    database: Path
    folder: Path
    kept: int
    # What copies each new backup to another machine, if anything does.
    command: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def of(
        cls,
        database: Path,
        folder: Path | None = None,
        kept: int | None = None,
        command: tuple[str, ...] = (),
    ) -> "BackupFolder":
        return cls(database, folder or database.parent / "backups", kept or KEPT, command)

    def add(self, now: int, occasion: str) -> Path:
        """Raises UnusableDatabase."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise schema.unusable(f"{self.folder} cannot be made", error) from None
        path = self.folder / name_for(self.database, now, occasion)
        write(self.database, path)
        return path

    def dailies(self) -> list[Path]:
        """From the oldest."""
        return self._named(r"daily\.db")

    def automatic(self) -> list[Path]:
        """All that the bot made unasked, from the oldest."""
        return self._named(_AUTOMATIC)

    def tidy(self, newest: Path) -> None:
        """Keep so many daily backups, and remove whatever else the bot made before them."""
        # A backup dated after `newest` is in fact older: the clock was fast when it was made.
        kept = [path for path in self.dailies() if path <= newest][-self.kept :]
        stale = self._named(_AUTOMATIC + r"\.\w+\.partial.*")
        if len(kept) == self.kept:
            stale += (path for path in self.automatic() if not kept[0] <= path <= newest)
        for path in stale:
            path.unlink(missing_ok=True)

    def set_aside(self) -> Path:
        """Move the backups that are here to a folder that is never tidied, and give that."""
        folder = Path(mkdtemp(prefix="earlier-", dir=self.folder))
        for path in self.automatic():
            path.rename(folder / path.name)
        return folder

    def require_database(self) -> None:
        """Raises UnusableDatabase if there are backups of a database that is missing or empty."""
        if not schema.version(self.database) and (found := self._named(r"[\w-]+\.db")):
            raise UnusableDatabase(
                f"there is no database at {self.database}, or it is empty, yet it has backups.\n"
                f"To have the matches back, run: arboleda restore {found[-1]}\n"
                f"To begin afresh, move the backups out of {self.folder}."
            )

    def erasures(self) -> set[str]:
        """Read the marks of every erasure so far, which are kept here so as to outlast a restore.

        Raises UnusableDatabase.
        """
        try:
            return set(self._erasures.read_text(encoding="utf-8-sig", errors="replace").split())
        except (FileNotFoundError, NotADirectoryError):
            return set()
        except OSError as error:
            raise schema.unusable(f"{self._erasures} cannot be read", error) from None

    def list_erasures(self, marks: Set[str]) -> None:
        """Add those of these marks that are not listed yet. Raises OSError and UnusableDatabase."""
        if new := set(marks) - self.erasures():
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._erasures.touch(mode=0o600)
            with self._erasures.open("a", encoding="utf-8") as file:
                # Each begins its own line, in case a power cut left the last one unfinished.
                file.write("".join(f"\n{mark}" for mark in new))
                file.flush()
                os.fsync(file.fileno())

    @property
    def _erasures(self) -> Path:
        return self.folder / f"{self.database.stem}-erasures.txt"

    def room(self) -> int:
        """The bytes that the fuller of its two disks would have free after one more backup."""
        size = self.database.stat().st_size if self.database.is_file() else 0
        places = (self.database, self.folder)
        nearest = (next(p for p in (place, *place.parents) if p.exists()) for place in places)
        return min(shutil.disk_usage(path).free for path in nearest) - size

    def _named(self, ending: str) -> list[Path]:
        pattern = re.escape(self.database.stem) + r"-\d{4}-\d\d-\d\d-\d{6}-" + ending
        return sorted(path for path in self.folder.glob("*") if re.fullmatch(pattern, path.name))


def name_for(database: Path, now: int, occasion: str) -> str:
    return f"{database.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d-%H%M%S}-{occasion}.db"


def write(database: Path, path: Path) -> None:
    """Safe while the bot runs. Replaces nothing but a backup. Raises UnusableDatabase."""
    database, path = database.resolve(), path.resolve()
    try:
        if path in (Path(f"{database}{ending}") for ending in ("", ".lock", *_COMPANIONS)):
            raise UnusableDatabase(f"{path} is part of the live database. Choose another name.")
        if path.exists() and (path.samefile(database) or not _is_backup(path)):
            raise UnusableDatabase(f"{path} exists and is not a backup. Choose another name.")
        with copy_of(database, beside=path) as copy:
            _settle(copy, path)
    except OSError as error:
        raise schema.unusable(f"{path} cannot be written", error) from None


@contextmanager
def copy_of(source: Path, beside: Path) -> Iterator[Path]:
    """A sound copy of a database, removed at the end unless moved. Raises UnusableDatabase."""
    if not schema.version(source):
        raise UnusableDatabase(f"there is no database in {source}. Check the path.")
    try:
        handle, name = mkstemp(".partial", f"{beside.name}.", beside.parent)
    except OSError as error:
        raise schema.unusable(f"{beside} cannot be written", error) from None
    os.close(handle)
    try:
        _copy(source, Path(name))
        if faults := schema.faults(Path(name)):
            raise DamagedDatabase(f"{source} is damaged: {faults[0]}. Use an earlier backup.")
        yield Path(name)
    finally:
        for ending in ("", *_COMPANIONS):
            Path(name + ending).unlink(missing_ok=True)


def install(copy: Path, database: Path, now: int) -> Path | None:
    """Make a copy the database, under its lock. Gives the folder that keeps what was there.

    The old files are moved as they are, so that even damaged ones are kept.
    """
    old = [path for end in ("", *_COMPANIONS) if (path := Path(f"{database}{end}")).exists()]
    kept = None
    try:
        # It goes in as a backup, whatever was done to check it, so that `note_if_restored` knows.
        with closing(sqlite3.connect(copy)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
        if old:
            prefix = f"{database.name}.replaced-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}-"
            kept = Path(mkdtemp(prefix=prefix, dir=database.parent))
            for path in old:
                path.rename(kept / path.name)
        _settle(copy, database)
    except (OSError, sqlite3.Error) as error:
        where = f", and the old files are in {kept}" if kept else ""
        raise schema.unusable(f"{database} cannot be replaced{where}", error) from None
    return kept


def note_if_restored(database: Path) -> None:
    """Call it before a database is opened, which makes a backup look like any other database.

    Raises UnusableDatabase.
    """
    try:
        if _is_backup(database):
            with closing(sqlite3.connect(database)) as connection, connection:
                connection.execute("REPLACE INTO notes VALUES ('restored', 1)")
    except (OSError, sqlite3.Error) as error:
        raise schema.unusable(f"{database} cannot be written", error) from None


def _copy(source: Path, path: Path) -> None:
    try:
        with (
            closing(sqlite3.connect(schema.read_only(source), uri=True)) as original,
            closing(sqlite3.connect(path)) as copy,
        ):
            # In one step it reads one moment of the database, and holds up no writer.
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        raise schema.unusable(f"{source} cannot be copied", error) from None


def _is_backup(path: Path) -> bool:
    """By SQLite's header: ours, and without the write-ahead log that a live database has."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(72)
    return header[18:20] == b"\1\1" and int.from_bytes(header[68:]) == schema.APPLICATION_ID


def _settle(copy: Path, path: Path) -> None:
    """Rename a file that SQLite has flushed, so that a power cut cannot undo it."""
    copy.replace(path)
    # Windows cannot open a folder.
    with suppress(PermissionError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
