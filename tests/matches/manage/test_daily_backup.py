"""That good backups are kept, sent away and shown again, whatever happens to the host."""

import shutil
import sys

import pytest

from bot.matches.durations import DAY, HOUR
from bot.storage.file import backups, schema
from bot.storage.file.backups import BackupFolder
from bot.storage.file.database import Database
from bot.storage.file.schema import UnusableDatabase
from tests.chat.world import buttons, match_of
from tests.cli.owner import sql


def holding(match, folder):
    """How many backups in a folder, or under it, have a match."""
    query = f"SELECT 1 FROM matches WHERE id = '{match.id}'"
    return sum(bool(sql(path, query)) for path in folder.rglob("*.db"))


def use_backups(monkeypatch, **chosen):
    """For the next bot that starts."""
    real = BackupFolder.of
    monkeypatch.setattr(BackupFolder, "of", lambda database: real(database, **chosen))


@pytest.mark.parametrize("occasion", ["daily", "format-1", "manual"])
async def test_an_emptied_database_beside_a_backup_is_not_opened(tmp_path, occasion):
    schema.migrate(path := tmp_path / "arboleda.db")
    backup = BackupFolder.of(path).add(0, occasion)
    path.write_bytes(b"")
    with pytest.raises(UnusableDatabase, match=f"arboleda restore {backup}"):
        await Database(path).open()
    assert path.read_bytes() == b""


async def test_a_database_begun_afresh_never_rotates_out_the_backups_of_another(world, monkeypatch):
    use_backups(monkeypatch, kept=2)
    match = await world.start("tiny", world.ana, world.ben)
    await world.wait(2 * DAY)
    await world.bot.close()
    for path in world.database.parent.glob("arboleda.db*"):
        path.unlink()
    schema.migrate(world.database)
    await world.restart()
    await world.lobby("tiny", world.cai)
    await world.wait(5 * DAY)
    backups = world.store.database.backups
    assert (holding(match, backups.folder), len(backups.dailies())) == (2, 2)


async def test_a_clock_that_was_briefly_fast_neither_stops_backups_nor_keeps_one(
    world, monkeypatch
):
    use_backups(monkeypatch, kept=2)
    await world.restart()
    await world.start("tiny", world.ana, world.ben)
    true_now, backups = world.store.now, world.store.database.backups
    world.store.now = lambda: true_now() + 30 * DAY
    await world.lobby("tiny", world.cai)
    (postdated,) = backups.dailies()
    world.store.now = true_now
    await world.lobby("tiny", world.dee)
    await world.wait(DAY)
    assert len(backups.dailies()) == 2
    await world.wait(DAY)
    assert (len(backups.dailies()), postdated.exists()) == (2, False)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs cp")
async def test_each_backup_is_sent_once_and_a_failed_one_again(
    world, monkeypatch, tmp_path, caplog
):
    away = tmp_path / "away"
    use_backups(monkeypatch, command=("cp", "{file}", f"{away}/"))
    await world.restart()
    match = await world.start("tiny", world.ana, world.ben)
    await world.wait(DAY)
    assert "cp, ended with status 1" in world.bot.daily_backup.fault
    caplog.clear()
    away.mkdir()
    await world.wait(HOUR)
    assert (holding(match, away), world.bot.daily_backup.fault) == (1, None)
    shutil.rmtree(away)
    away.mkdir()
    await world.restart()
    await world.wait(DAY)
    assert [path.name for path in away.iterdir()] == [
        world.store.database.backups.dailies()[1].name
    ]


async def test_after_a_restore_each_turn_and_lobby_is_shown_as_it_stands_once(world, tmp_path):
    match = await world.start("tiny", world.ana, world.ben)
    lobby = await world.lobby("tiny", world.cai, world.dee)
    first, lobby_match = await match.mover(), match_of(lobby)
    backups.write(world.database, tmp_path / "copy.db")
    await match.move()
    await world.press(world.cai, lobby, "start")
    await world.bot.close()
    with backups.copy_of(tmp_path / "copy.db", beside=world.database) as copy:
        schema.migrate(copy)
        backups.install(copy, world.database, 0)
    await world.restart()
    assert (world.pinged(match.last), len(match.posts)) == ([first.id], 3)
    assert f"start:{lobby_match}" in buttons(lobby).values()
    await world.restart()
    assert len(match.posts) == 3
    await world.press(world.cai, lobby, "start")
    assert (await world.store.look(lobby_match)).match.status.under_way
