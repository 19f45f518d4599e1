"""What the commands for a bot's owner share."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli import Failure, PassingFailure
from bot.settings import InvalidSetting, Settings
from bot.storage.backups import Shelf
from bot.storage.database import StorageFailure
from bot.storage.schema import UnavailableDatabase, UnusableDatabase


@contextmanager
def plain_words() -> Iterator[None]:
    """Turn what the settings and the database refuse into failures with no traceback."""
    try:
        yield
    except UnavailableDatabase as error:
        raise PassingFailure(error) from None
    except StorageFailure as error:
        raise PassingFailure(
            f"the database cannot be used ({error}). Is the disk full, the file another user's, "
            "or another program using it?"
        ) from None
    except (InvalidSetting, UnusableDatabase) as error:
        raise Failure(error) from None
    except sqlite3.DatabaseError as error:
        raise Failure(f"the database is damaged ({error}). Restore a backup.") from None
    except PermissionError as error:
        raise Failure(f"{error.filename} is closed to this user. Use the bot's own.") from None


def now() -> int:
    return int(time.time())


def counted(matches: int) -> str:
    return "1 match" if matches == 1 else f"{matches:,} matches"


def shelf_of(settings: Settings) -> Shelf:
    return Shelf.of(settings.database, settings.backups, settings.backups_kept)
