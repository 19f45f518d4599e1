"""What other programs may do to the database's files while the bot has them open."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.storage import bot_state
from bot.storage.file import lock, schema
from bot.storage.file.checkpoints import Checkpoints
from bot.storage.file.database import Database, NotRescued, StorageFailure
from tests.cli.owner import sql

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it lets no open file be deleted")


@pytest.fixture
async def database(tmp_path):
    """It has a backup of its first write, and a second write that is still in the log."""
    database = Database(tmp_path / "data/arboleda.db")
    with lock.hold(database.path):
        await database.open()
        await write(database, 1)
        database.backups.add(0, "manual").rename(tmp_path / "old.db")
        await write(database, 2)
        yield database
        await database.close()


async def write(database, number):
    async with database.writing() as session:
        await bot_state.write(session, f"write {number}", number)
        await bot_state.write(session, "alive", number)


def writes(path):
    return [value for (value,) in sql(path, "SELECT value FROM notes WHERE name LIKE 'write %'")]


def shell(database, command):
    """In another process: closing the file in this one would drop SQLite's locks on it."""
    subprocess.run(command, shell=True, cwd=database.path.parent, check=True)


@pytest.mark.parametrize(
    "harm",
    ["rm arboleda.db", "rm arboleda.db-wal", "rm arboleda.db*", "rm -r ../data", "mv *.db moved"],
)
async def test_deleted_files_are_written_again_before_a_write_is_called_saved(database, harm):
    async with database.writing() as session:
        await bot_state.write(session, "write 3", 3)
        shell(database, harm)
    assert writes(database.path) == [1, 2, 3]
    await asyncio.gather(write(database, 4), write(database, 5))
    assert writes(database.path) == [1, 2, 3, 4, 5]
    assert sql(database.path, "SELECT * FROM notes WHERE name = 'restored'") == []
    assert not list(database.path.parent.glob("*.re*"))
    with pytest.raises(schema.UnavailableDatabase), lock.hold(database.path):
        pass


async def test_a_file_that_took_its_place_is_kept_aside_unharmed(database):
    shell(database, "mv ../old.db arboleda.db")
    await asyncio.gather(write(database, 3), write(database, 4))
    (kept,) = database.path.parent.glob("*.replaced-*/*")
    assert (writes(database.path), writes(kept)) == ([1, 2, 3, 4], [1])


async def test_closing_rescues_it_too(database):
    shell(database, "rm arboleda.db*")
    await database.close()
    assert writes(database.path) == [1, 2]


async def test_nothing_is_saved_until_the_rescue_can_be_made(database):
    shell(database, "cd ..; rm -r data; touch data")
    with pytest.raises(NotRescued, match="cannot be put back"):
        await write(database, 3)
    database.path.parent.unlink()
    await write(database, 4)
    assert writes(database.path) == [1, 2, 4]


@pytest.mark.parametrize("harm", ["cp ../old.db arboleda.db", ": >arboleda.db"])
async def test_nothing_is_saved_in_a_file_that_was_overwritten(database, harm):
    assert await database.checkpoint()
    shell(database, "touch arboleda.db")
    await write(database, 3)
    shell(database, harm)
    with pytest.raises(StorageFailure, match="overwritten"):
        await write(database, 4)


async def test_a_reader_only_delays_the_checkpoint_and_the_emptying_of_the_log(database):
    log, time = database.path.with_name("arboleda.db-wal"), 10
    checkpoints = Checkpoints(database, lambda: time)
    with closing(sqlite3.connect(database.path)) as reader:
        reader.executescript("BEGIN; SELECT * FROM notes")
        await write(database, 3)
        await database.empty_log()
        time = await checkpoints.work()
        assert (time, log.stat().st_size > 0) == (14, True)
    assert (await checkpoints.work(), log.stat().st_size) == (None, 0)
