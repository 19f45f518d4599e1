import json
import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.matches.durations import DAY
from bot.matches.manage import data_copy, privacy
from bot.storage import erasure
from bot.storage.file import backups
from tests.chat import settings
from tests.chat.world import answer


def dump(world):
    with closing(sqlite3.connect(world.database)) as connection:
        return "\n".join(connection.iterdump())


async def test_a_person_gets_their_data_and_nobody_elses(world):
    match = await world.start("tiny", world.ana, world.ben)
    first, second = await match.people()
    for move in "1221":
        await match.move(move)
    await world.lobby("hutan", second, player2=first)
    panel = await settings.pick(world, first, "seldom")
    result = await first.click(panel, label="Get my data")

    assert answer(result)
    level = len(set((await match.table()).position.verdict.scores)) == 1
    text = (await result.response.attachments[0].read()).decode()
    data = json.loads(text)
    assert data["people"][0]["reminders"] == "seldom"
    assert [move["move"] for move in data["moves"]] == ["1", "2"]
    assert [(each["game"], each["level"]) for each in data["rivalries"]] == [("tiny", level)]
    assert [each["game"] for each in data["invitations"]] == ["hutan"]
    assert second.name not in text
    assert str(second.id) not in text


async def test_a_long_history_comes_whole_in_several_files(world, monkeypatch):
    for _ in range(2):
        await (await world.start("tiny", world.ana, world.ben)).finish()
    panel = await settings.panel(world, world.ana)
    whole = await (await world.ana.click(panel, label="Get my data")).response.attachments[0].read()
    for name, value in {"FULL_BYTES": 600, "_PAGE_ROWS": 1, "_PAGE_MATCHES": 1}.items():
        monkeypatch.setattr(data_copy, name, value)
    result = await world.ana.click(panel, label="Get my data")

    assert result.followups and all(message.ephemeral for message in result.followups)
    joined = {}
    for message in (result.response, *result.followups):
        archive = ZipFile(BytesIO(await message.attachments[0].read()))
        for name in archive.namelist():
            for table, rows in json.loads(archive.read(name)).items():
                joined.setdefault(table, []).extend(rows)
    assert {table: sorted(map(str, rows)) for table, rows in joined.items()} == {
        table: sorted(map(str, rows)) for table, rows in json.loads(whole).items()
    }


async def restore(world, backup):
    await world.bot.close()
    with backups.copy_of(backup, beside=world.database) as copy:
        backups.install(copy, world.database, 0)
    await world.restart()


async def test_a_restored_backup_brings_back_nobody_who_was_erased_since(world):
    zoe, folder = world.add("Zoraida"), world.store.database.backups
    finished = await world.start("tiny", zoe, world.ana)
    await finished.finish()
    await world.start("tiny", zoe, world.ana, world.ben)
    before = folder.add(0, "manual")
    with world.env._bot_scope():
        await privacy.erase_person(world.store, zoe.id)
    await world.start("tiny", zoe)
    after_her_return = folder.add(1, "manual")

    await restore(world, before)
    assert "Zoraida" not in dump(world) and str(zoe.id) not in dump(world)
    assert "Ana" in dump(world) and finished.id in dump(world)
    assert str(zoe.id) not in (folder.folder / "arboleda-erasures.txt").read_text()
    await world.start("tiny", zoe)
    await world.restart()
    assert "Zoraida" in dump(world)
    await restore(world, after_her_return)
    assert "Zoraida" in dump(world)


async def test_erasing_leaves_no_trace_and_the_others_matches_whole(world, monkeypatch):
    monkeypatch.setattr(erasure, "BATCH", 2)
    zoe = world.add("Zoraida")
    finished = await world.start("tiny", zoe, world.ana)
    await finished.finish()
    solo = await world.start("tiny", zoe)
    running = await world.start("tiny", zoe, world.ana, world.ben)
    await running.move()
    await world.lobby("hutan", zoe, world.ana)
    await world.lobby("hutan", world.ana, zoe)
    await world.lobby("hutan", world.ana, player2=zoe)
    await zoe.click(
        (await zoe.slash(running.thread, "resign")).response, label="Propose to abandon"
    )
    await settings.quiet_hours(world, zoe, "UTC", "0-9")
    scores = (await finished.table()).position.verdict.scores

    question = (await zoe.click(await settings.panel(world, zoe), label="Erase my data")).response
    assert "Zoraida" in dump(world)
    assert all("Zoraida" in thread.name for thread in world.channel.threads)
    await zoe.click(question, label="Erase for good")

    stored = dump(world)
    assert "Zoraida" not in stored
    assert str(zoe.id) not in stored
    assert solo.id not in stored
    for file in world.database.parent.glob("*.db*"):
        assert b"Zoraida" not in file.read_bytes(), file
    assert not [thread.name for thread in world.channel.threads if "Zoraida" in thread.name]
    assert (await finished.table()).position.verdict.scores == scores
    assert "Player " in answer(await world.ana.slash(finished.thread, "score"))
    await running.finish()
    assert "🏆" in running.last.content


async def test_a_servers_data_is_erased_30_days_after_the_bot_is_removed(world, monkeypatch):
    monkeypatch.setattr(erasure, "BATCH", 1)
    other = world.env.create_guild("Other")
    kept = await world.start("tiny", world.add("Eve", other), where=other.create_text_channel("x"))
    await (await world.start("tiny", world.ana, world.ben)).finish()
    await world.start("tiny", pace="12h")
    backup = world.store.database.backups.add(0, "manual")
    await world.bot.get_guild(world.guild.id).leave()
    await world.env.settle()

    await world.wait(30 * DAY - 1)
    await world.restart()
    assert str(world.guild.id) in dump(world)
    await world.wait(1)
    assert str(world.guild.id) not in dump(world)
    assert "Ana" not in dump(world)
    assert (await kept.table()).running
    await restore(world, backup)
    assert str(world.guild.id) not in dump(world)


@pytest.mark.parametrize("down_for", [0, 2 * DAY])
async def test_a_removal_during_downtime_is_noticed_and_a_return_undoes_it(world, down_for):
    match = await world.start("tiny", pace="12h")
    await privacy.note_servers(world.store, set())
    await world.wait(29 * DAY)
    assert not (await match.table()).running

    await world.restart(down_for)
    assert (await match.table()).running
    await match.finish()
    await world.wait(2 * DAY)
    assert match.id in dump(world)
