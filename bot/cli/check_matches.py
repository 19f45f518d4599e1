"""Replaying a database's matches, for `check` and `restore`."""

import asyncio
from pathlib import Path

from bot.cli.owner import now
from bot.games.registry import GAMES
from bot.matches.club import Club
from bot.matches.manage import audit
from bot.matches.manage.audit import Findings
from bot.storage.database import Database


def examine(path: Path) -> Findings:
    """The database is of the present format. It is only read."""
    return asyncio.run(_examine(Club(Database(path), GAMES, now)))


def mend(database: Database, astray: list[str], discarded: list[str]) -> None:
    """The caller holds the lock."""
    asyncio.run(_mend(Club(database, GAMES, now), astray, discarded))


async def _examine(club: Club) -> Findings:
    try:
        await club.database.open_to_read()
        return await audit.examine(club)
    finally:
        await club.database.close()


async def _mend(club: Club, astray: list[str], discarded: list[str]) -> None:
    try:
        await club.open()
        await audit.mend(club, astray, discarded)
    finally:
        await club.close()
