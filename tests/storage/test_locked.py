import asyncio
import sqlite3
from contextlib import closing

from bot.storage.file import database
from bot.storage.file.database import Database, StorageFailure


async def test_writers_behind_another_programs_lock_share_one_wait(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0.01)
    ours = Database(tmp_path / "a.db")
    await ours.open()

    async def write():
        async with ours.writing() as session:
            await session.run("DELETE FROM outbox")

    try:
        with closing(sqlite3.connect(ours.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            failures = await asyncio.gather(write(), write(), write(), return_exceptions=True)
        await write()
    finally:
        await ours.close()
    assert all(isinstance(failure, StorageFailure) for failure in failures)
    assert [failure.__cause__ is not None for failure in failures] == [True, False, False]
