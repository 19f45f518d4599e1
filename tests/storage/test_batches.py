import sqlite3

import pytest

from bot.storage import bot_state
from tests.storage.test_sessions import database as database


async def test_a_read_sees_the_writes_that_came_before_it(database):
    async with database.writing() as session:
        await session.many("INSERT INTO notes VALUES (?, ?)", [(f"n{n}", n) for n in range(500)])
        await session.run("DELETE FROM notes WHERE name = ?", "n7")
        total, gone = await session.together(
            ("SELECT count(*) FROM notes WHERE name LIKE 'n%'", ()),
            ("SELECT * FROM notes WHERE name = ?", ("n7",)),
        )
    assert (total[0][0], gone) == (499, [])


async def test_a_write_that_fails_at_the_commit_takes_the_others_with_it(database):
    with pytest.raises(sqlite3.IntegrityError):
        async with database.writing() as session:
            await session.many("INSERT INTO notes VALUES (?, ?)", [("a", 1), ("b", 2), ("a", 3)])
    async with database.reading() as session:
        assert await bot_state.read(session, "b") is None


async def test_queries_that_fail_together_leave_no_transaction_open(database):
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        async with database.reading(consistent=False) as session:
            await session.together(("SELECT 1", ()), ("SELECT * FROM nowhere", ()))
    async with database.reading() as session:
        assert await session.value("SELECT 1") == 1
