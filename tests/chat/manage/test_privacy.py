import json
import sqlite3
from contextlib import closing

import pytest

from bot.matches.durations import DAY
from bot.matches.manage import privacy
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


async def test_erasing_leaves_no_trace_and_the_others_matches_whole(world):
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


async def test_a_servers_data_is_erased_30_days_after_the_bot_is_removed(world):
    other = world.env.create_guild("Other")
    kept = await world.start("tiny", world.add("Eve", other), where=other.create_text_channel("x"))
    await (await world.start("tiny", world.ana, world.ben)).finish()
    await world.start("tiny", pace="12h")
    await world.bot.get_guild(world.guild.id).leave()
    await world.env.settle()

    await world.wait(30 * DAY - 1)
    await world.restart()
    assert str(world.guild.id) in dump(world)
    await world.wait(1)
    assert str(world.guild.id) not in dump(world)
    assert "Ana" not in dump(world)
    assert (await kept.table()).running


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
