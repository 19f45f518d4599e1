"""What the running bot does for its database unasked, and how it starts and stops."""

import asyncio
import logging

import discord
import pytest

from bot.app import create_bot
from bot.chat import library_patches
from bot.matches import quitting
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.manage import audit, privacy
from bot.storage import bot_state
from bot.storage.file import schema
from bot.storage.file.backups import KEPT, BackupFolder
from bot.storage.file.database import StorageFailure
from tests.cli.owner import sql


def dailies(world):
    return world.store.database.backups.dailies()


async def noted(world):
    async with world.store.database.reading() as session:
        return await bot_state.read(session, "backup")


async def test_a_bot_with_no_match_makes_no_backup(world):
    await world.wait(60 * DAY)
    assert (dailies(world), await noted(world)) == ([], None)


async def test_a_backup_comes_each_day_however_often_the_bot_restarts(world):
    match = await world.start("tiny", world.ana, world.ben)
    began = world.store.now()
    await match.move()
    await world.wait(DAY - HOUR)
    await world.restart()
    assert dailies(world) == []
    await world.wait(HOUR)
    (first,) = dailies(world)
    assert sql(first, "SELECT count(*) FROM events WHERE kind = 'moved'") == [(1,)]
    assert await noted(world) == began + DAY
    await world.restart()
    assert dailies(world) == [first]
    await world.wait(DAY)
    assert len(dailies(world)) == 2


async def test_an_idle_bot_rests_once_no_backup_holds_what_was_deleted(world):
    match = await world.start("tiny", world.ana)
    await world.wait(DAY)
    async with world.store.writing() as session:
        await session.run("DELETE FROM matches WHERE id = ?", match.id)
    deleted = world.store.now()
    await world.wait(60 * DAY)
    assert [sql(each, "SELECT id FROM matches") for each in dailies(world)] == [[]] * KEPT
    assert await noted(world) <= deleted + (KEPT + 1) * DAY
    await world.start("tiny", world.ana)
    assert await noted(world) == world.store.now()


async def test_a_failed_backup_is_logged_once_stops_no_match_and_is_tried_in_an_hour(world, caplog):
    match = await world.start("tiny", world.ana, world.ben)
    folder = world.store.database.backups.folder
    folder.write_text("in the way")
    await world.wait(DAY)
    await match.move()
    (error,) = (record for record in caplog.records if record.levelno >= logging.ERROR)
    assert "daily backup failed" in error.getMessage()
    caplog.clear()
    folder.unlink()
    await world.wait(HOUR)
    assert (len(dailies(world)), len(await match.moves())) == (1, 1)


def test_tidying_removes_only_the_bots_own_old_files(tmp_path):
    schema.migrate(tmp_path / "arboleda.db")
    folder = BackupFolder.of(tmp_path / "arboleda.db", kept=2)
    folder.add(0, "format-1")
    folder.add(DAY, "daily")
    kept = {folder.add(0, "manual"), folder.folder / "other-1970-01-01-000000-daily.db"}
    kept |= {folder.add(2 * DAY, "daily"), folder.add(2 * DAY + 1, "format-2")}
    for path in (*kept, folder.folder / "arboleda-1970-01-09-000000-daily.db.x1.partial"):
        path.touch()
    folder.tidy(newest := folder.add(3 * DAY, "daily"))
    assert set(folder.folder.iterdir()) == {*kept, newest}
    folder.tidy(backdated := folder.add(0, "daily"))
    assert backdated.exists()


async def test_what_really_happens_to_matches_passes_the_audit_and_its_ratings_rebuild(world):
    await world.lobby("tiny", world.dee)
    await (await world.start("tiny", world.ana, world.ben)).finish()
    await (await world.start("tiny", world.ana, computers=["easy"])).move()
    for leavers in ([world.cai], [world.cai, world.ben]):
        match = await world.start("tiny", world.ana, world.ben, world.cai)
        await match.move()
        for leaver in leavers:
            async with world.store.change(match.id) as table:
                quitting.resign(table, leaver.id)
    async with world.store.change((await world.start("tiny", world.ben)).id) as table:
        quitting.call_off(table, by=world.ben.id)
    await privacy.erase_person(world.store, world.cai.id)
    await world.env.settle()
    assert await audit.examine(world.store) == audit.Findings(matches=6)

    query = "SELECT * FROM ratings ORDER BY user_id"
    ratings = sql(world.database, query)
    sql(world.database, "UPDATE ratings SET mu = 0, points = 0")
    await audit.mend(world.store, [], [])
    assert sql(world.database, query) == ratings != []


async def test_the_audit_finds_a_result_that_was_not_earned_and_mending_leaves_it(world):
    await (match := await world.start("tiny", world.ana, world.ben)).finish()
    sql(world.database, "UPDATE events SET cause = 'clock' WHERE kind = 'moved' AND seat = 0")
    stored = sql(world.database, "SELECT * FROM placings")
    await audit.mend(world.store, [match.id], [])
    assert await audit.examine(world.store) == audit.Findings(matches=1, unearned=[match.id])
    assert sql(world.database, "SELECT * FROM placings") == stored


async def test_commands_are_sent_only_when_they_change_and_a_passing_fault_stops_no_match(world):
    match = await world.start("tiny", world.ana, world.ben)
    await world.restart()
    assert len(world.requests("PUT", "/commands")) == 1
    sql(world.database, "UPDATE notes SET value = 'older' WHERE name = 'commands'")
    world.env.inject_error("PUT", "/applications/*/commands", status=503)
    await world.restart()
    await match.move()
    assert (len(await match.moves()), len(world.requests("PUT", "/commands"))) == (1, 2)
    await world.wait(5 * MINUTE)
    await world.wait(HOUR)
    assert len(world.requests("PUT", "/commands")) == 3


async def test_closing_twice_at_once_closes_once_even_if_a_caller_gives_up(world):
    first, second = (asyncio.create_task(world.bot.close()) for _ in range(2))
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert world.bot.is_closed()
    with pytest.raises(StorageFailure, match="closed"):
        await world.store.note_alive()


async def test_a_bot_that_never_started_closes_and_leaves_no_file(tmp_path):
    bot = create_bot(tmp_path / "arboleda.db")
    await bot.close()
    await bot.close()
    assert not list(tmp_path.iterdir())


async def test_a_match_is_played_and_paused_with_no_thread_in_memory(world, monkeypatch):
    monkeypatch.setattr(discord.Guild, "_add_thread", discord.Guild._add_thread)
    library_patches.keep_no_threads()
    match = await world.start("tiny", world.ana, world.ben)
    await match.move()
    assert (len(match.posts), list(world.bot.get_guild(world.guild.id).threads)) == (2, [])
    await world.edit_thread(match.thread, locked=True)
    assert (await match.table()).unreachable
