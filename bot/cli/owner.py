"""What the commands for a bot's owner share."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli import Failure, PassingFailure
from bot.settings import InvalidSetting, Settings
from bot.storage.file import schema
from bot.storage.file.backups import BackupFolder
from bot.storage.file.database import StorageFailure
from bot.storage.file.schema import UnavailableDatabase, UnusableDatabase


@contextmanager
def plain_words() -> Iterator[None]:
    """Turn what the settings and the database refuse into failures with no traceback."""
    try:
        yield
    except (InvalidSetting, UnusableDatabase) as error:
        raise _failure(error) from None
    except (StorageFailure, sqlite3.Error) as error:
        raise _failure(_explained(error)) from None
    except PermissionError as error:
        raise Failure(f"{error.filename} is closed to this user. Use the bot's own.") from None


def _failure(error: Exception) -> Failure:
    return PassingFailure(error) if isinstance(error, UnavailableDatabase) else Failure(error)


def _explained(error: StorageFailure | sqlite3.Error) -> UnusableDatabase:
    """SQLite's own code tells a full disk from a lock, a damaged page or a missing column."""
    cause = error.__cause__ if isinstance(error, StorageFailure) else error
    if isinstance(cause, sqlite3.Error):
        return schema.unusable("the database cannot be used", cause)
    return UnavailableDatabase(
        f"the database cannot be used ({error}). Is the disk full, or another program using it?"
    )


def now() -> int:
    return int(time.time())


def counted(matches: int) -> str:
    return "1 match" if matches == 1 else f"{matches:,} matches"


def backups_of(settings: Settings) -> BackupFolder:
    return BackupFolder.of(
        settings.database, settings.backups, settings.backups_kept, settings.backup_command
    )
