"""Replaying a database's matches, for `check` and `restore`."""

import asyncio
from pathlib import Path

from bot.cli.owner import now
from bot.games.registry import GAMES
from bot.matches.manage import audit
from bot.matches.manage.audit import Findings
from bot.matches.store import Store
from bot.storage.file.database import Database


def examine(path: Path) -> Findings:
    """The database is of the present format. It is only read."""
    return asyncio.run(_examine(Store(Database(path), GAMES, now)))


def mend(database: Database, astray: list[str], discarded: list[str]) -> None:
    """The caller holds the lock."""
    asyncio.run(_mend(Store(database, GAMES, now), astray, discarded))


async def _examine(store: Store) -> Findings:
    try:
        await store.database.open_to_read()
        return await audit.examine(store)
    finally:
        await store.database.close()


async def _mend(store: Store, astray: list[str], discarded: list[str]) -> None:
    try:
        await store.open()
        await audit.mend(store, astray, discarded)
    finally:
        await store.close()
