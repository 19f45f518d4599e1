import sqlite3

import pytest

from bot.storage import bot_state
from bot.storage.file.database import Database


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "arboleda.db")
    await database.open()
    yield database
    await database.close()


@pytest.mark.parametrize("kind", ["writing", "reading"])
async def test_a_nested_session_raises_and_the_next_one_works(database, kind):
    with pytest.raises(RuntimeError, match="inside another"):
        async with getattr(database, kind)(), getattr(database, kind)():
            pass
    async with database.writing() as session:
        await bot_state.write(session, "after", 1)
    async with database.reading() as session:
        assert await bot_state.read(session, "after") == 1


async def test_a_mistake_in_a_statement_does_not_pass_for_a_full_disk(database):
    with pytest.raises(sqlite3.OperationalError, match="no such column"):
        async with database.writing() as session:
            await session.run("SELECT nothing_so_named FROM notes")


async def test_a_write_that_fails_takes_the_others_with_it(database):
    with pytest.raises(sqlite3.IntegrityError):
        async with database.writing() as session:
            await session.many("INSERT INTO notes VALUES (?, ?)", [("a", 1), ("b", 2), ("a", 3)])
    async with database.reading() as session:
        assert await bot_state.read(session, "b") is None
