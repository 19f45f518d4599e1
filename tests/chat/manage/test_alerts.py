import asyncio
import logging
import sqlite3
import subprocess
from types import SimpleNamespace

import discord
import pytest

from bot.chat.manage.health import Health
from bot.core.phrases import Phrase
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.model.people import Person
from bot.storage import preferences
from bot.storage.file.backups import BackupFolder
from bot.storage.file.database import StorageFailure
from tests.cli.owner import scribble, sql


@pytest.fixture(autouse=True)
def dee_owns_the_bot(world, monkeypatch):
    """simcord's application belongs to the bot itself."""
    application = SimpleNamespace(team=None, owner=SimpleNamespace(id=world.dee.id, bot=False))
    monkeypatch.setattr(discord.Client, "application", application)
    return application


def alerts(person):
    channel = person.user.dm_channel
    return [message.content for message in channel.history()] if channel else []


async def happens(world, event):
    with world.env._bot_scope():
        event()
    await world.env.settle()


def crash(world):
    return happens(world, lambda: world.bot.alerts.report(Phrase("alert-crash")))


async def faults(world, health=None):
    bot = world.bot
    health = health or Health(bot, bot.store, bot.alerts, bot.daily_backup)
    with world.env._bot_scope():
        findings = await health.examine()
    await world.env.settle()
    # simcord has no gateway.
    return {each.part: each.text for each in findings if not each.well and each.part != "gateway"}


async def test_a_failed_backup_is_told_once_a_day_across_restarts(world, caplog):
    await world.start("tiny", world.ana, world.ben)
    (folder := world.store.database.backups.folder).write_text("in the way")
    await world.wait(DAY)
    (alert,) = alerts(world.dee)
    assert all(words in alert for words in ("backup failed", "copia de seguridad", "File exists"))
    assert "File exists" in (await faults(world))["backup"]
    await world.restart(down_for=22 * HOUR)
    assert len(alerts(world.dee)) == 1
    await world.wait(2 * HOUR)
    assert len(alerts(world.dee)) == 2
    folder.unlink()
    await world.wait(HOUR)
    assert await faults(world) == {}
    caplog.clear()


async def test_a_damaged_match_is_told_in_the_owners_own_language(world, caplog):
    match = await world.start("tiny", world.ana, world.ben)
    await match.move()
    mover, move = await match.mover(), await match.some_move()
    sql(world.database, "UPDATE events SET move = 'x' WHERE kind = 'moved'")
    async with world.store.database.writing() as session:
        await preferences.save_person(session, Person(world.dee.id, language="es"))
    await world.restart()
    for _ in range(6):
        await mover.slash(match.thread, "move", move=move)
    (alert,) = alerts(world.dee)
    assert ("partida está dañada" in alert, "damaged" in alert) == (True, False)
    caplog.clear()


async def test_a_damaged_page_is_told_with_its_remedy_and_logged(world, caplog):
    match = await world.start("tiny", world.ana, world.ben)
    mover, move = await match.mover(), await match.some_move()
    await world.bot.close()
    scribble(world.database)
    await world.restart()
    await mover.slash(match.thread, "move", move=move)
    (alert,) = alerts(world.dee)
    assert "restore the newest backup" in alert
    assert "restore the newest backup" in caplog.text
    assert "damaged" in (await faults(world))["database"]
    caplog.clear()


async def test_a_full_disk_is_told_once_though_nothing_can_be_written(world, monkeypatch):
    match = await world.start("tiny", world.ana, world.ben)
    full = sqlite3.OperationalError("database or disk is full")
    full.sqlite_errorcode = sqlite3.SQLITE_FULL

    def writing():
        raise StorageFailure(str(full)) from full

    monkeypatch.setattr(world.store.database, "writing", writing)
    (world.database.parent / "arboleda.db.notes").mkdir()
    for _ in range(2):
        await match.move()
    (alert,) = alerts(world.dee)
    assert ("disk is nearly full" in alert, await match.moves()) == (True, ())


async def test_a_low_disk_is_told_before_it_is_full(world, monkeypatch):
    assert (await faults(world), alerts(world.dee)) == ({}, [])
    monkeypatch.setattr(BackupFolder, "room", lambda folder: 42 * 10**6)
    assert list(await faults(world)) == ["disk"]
    assert "42 MB" in alerts(world.dee)[0]


async def test_errors_are_told_only_when_they_come_close_together(world, caplog):
    for pause in (HOUR, 0, 0, 0, 0):
        await happens(world, lambda: logging.getLogger("bot.anything").error("Oops"))
        await world.wait(pause)
    assert alerts(world.dee) == []
    await happens(world, lambda: logging.getLogger("discord").error("Oops"))
    assert "5 errors" in alerts(world.dee)[0]
    caplog.clear()


async def test_a_team_is_told_once_each_through_an_outage_and_closed_dms(world, dee_owns_the_bot):
    states, roles = discord.TeamMembershipState, discord.TeamMemberRole
    members = {
        world.ana: (states.accepted, roles.admin),
        world.ben: (states.accepted, roles.developer),
        world.cai: (states.accepted, roles.read_only),
        world.dee: (states.invited, roles.admin),
        (shy := world.add("Shy")): (states.accepted, roles.admin),
    }
    dee_owns_the_bot.team = SimpleNamespace(
        members=[
            SimpleNamespace(id=p.id, membership_state=s, role=r) for p, (s, r) in members.items()
        ]
    )
    for person, status, code in ((world.ben, 503, 0), (shy, 403, 50007)):
        channel = await world.bot.create_dm(discord.Object(person.id))
        world.env.inject_error("POST", f"/channels/{channel.id}/messages", status=status, code=code)
    await crash(world)
    assert [len(alerts(person)) for person in members] == [1, 0, 0, 0, 0]
    await world.wait(10 * MINUTE)
    assert [len(alerts(person)) for person in members] == [1, 1, 0, 0, 0]


async def test_a_post_that_keeps_failing_is_a_fault_and_one_for_a_locked_thread_is_not(world):
    bot = world.bot
    health = Health(bot, bot.store, bot.alerts, bot.daily_backup)
    locked, failing = [await world.start("tiny", world.ana, world.ben) for _ in range(2)]
    for match, status, code in ((locked, 403, 160005), (failing, 503, 0)):
        path = f"/channels/{match.thread.id}/messages"
        world.env.inject_error("POST", path, status=status, code=code, times=None)
    await locked.move()
    await faults(world, health)
    await world.wait(16 * MINUTE)
    await failing.move()
    assert await faults(world, health) == {}
    await world.wait(16 * MINUTE)
    assert "waited 16 min" in (await faults(world, health))["posts"]
    world.mend_discord()
    await world.wait(10 * MINUTE)
    assert await faults(world, health) == {}


async def test_a_deleted_database_is_rescued_with_every_move_and_its_owner_told(world):
    match = await world.start("tiny", world.ana, world.ben)
    await match.move()
    for path in world.database.parent.glob("arboleda.db*"):
        path.unlink()
    await match.move()
    (alert,) = alerts(world.dee)
    assert "I have written it again" in alert and "La he vuelto a escribir" in alert
    await world.restart(killed=True)
    assert len((await match.table()).position.moves) == 2


async def test_the_main_file_alone_is_whole_seconds_after_a_move(world, tmp_path):
    match = await world.start("tiny", world.ana, world.ben)
    for moves in (1, 2):
        await match.move()
        await world.wait(2)
        copy = tmp_path / f"copy-{moves}.db"
        await asyncio.to_thread(subprocess.run, ["cp", world.database, copy], check=True)
        assert sql(copy, "SELECT count(*) FROM events WHERE kind = 'moved'") == [(moves,)]
