"""A post that Discord took, though the bot never heard so, is not posted again."""

from types import SimpleNamespace

import discord
import pytest

from bot.core.phrases import Phrase
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.storage.file.database import StorageFailure
from tests.chat.world import buttons


@pytest.mark.parametrize("restart", [False, True])
async def test_a_turn_whose_answer_was_lost_is_posted_once_with_its_true_deadline(
    world, faults, restart
):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    with faults.answer_lost(match.thread):
        await match.move()
        await world.wait(MINUTE)
    await (world.restart(down_for=HOUR, killed=True) if restart else world.wait(HOUR))

    table = await match.table()
    assert (len(match.posts), table.match.post_id) == (2, match.last.id)
    assert f"<t:{table.match.deadline}:R>" in match.last.content
    assert not buttons(match.posts[0])


async def test_a_crash_between_a_post_and_its_note_does_not_repeat_it(world, monkeypatch):
    match = await world.start("tiny", world.ana, world.ben)

    async def never(*_):
        raise StorageFailure("the bot is about to die")

    with monkeypatch.context() as patch:
        patch.setattr("bot.storage.outbox.remove", never)
        await match.move()
        await world.bot.close()
    await world.restart(down_for=HOUR)
    assert (len(match.posts), (await match.table()).match.post_id) == (2, match.last.id)


async def test_a_reminder_whose_answer_was_lost_comes_once(world, faults):
    match = await world.start("tiny")
    with faults.answer_lost(match.thread):
        await world.wait(DAY + MINUTE)
    await world.wait(HOUR)
    assert ["reminder" in each.content for each in match.messages] == [False, True]


async def test_a_post_that_never_arrived_is_not_taken_for_an_earlier_one_like_it(world, faults):
    match = await world.start("tiny")
    await world.wait(DAY + HOUR)
    faults.refuse_posts(match.thread, 503)
    await world.wait(2 * DAY)
    faults.lift()
    await world.wait(10 * MINUTE)
    assert ["reminder" in each.content for each in match.messages if "⏸" not in each.content] == [
        False,
        True,
        True,
    ]


async def test_a_note_of_a_stop_whose_answer_was_lost_comes_once(world, faults):
    match = await world.start("tiny", world.ana, world.ben)
    with faults.answer_lost(world.channel):
        await world.edit_thread(match.thread, locked=True)
        await world.wait(MINUTE)
    await world.restart(down_for=HOUR)
    assert sum("is locked" in each.content for each in world.public(world.channel)) == 1


async def test_a_prompt_to_start_whose_answer_was_lost_comes_once(world, faults):
    with faults.answer_lost(world.channel):
        await world.lobby("tiny", world.ana, world.ben, world.cai, world.dee)
        await world.wait(MINUTE)
    await world.restart(down_for=HOUR)
    _lobby, prompt = world.public(world.channel)
    assert "Start" in buttons(prompt)


async def test_an_alert_whose_answer_was_lost_comes_once(world, faults, monkeypatch):
    application = SimpleNamespace(team=None, owner=SimpleNamespace(id=world.dee.id, bot=False))
    monkeypatch.setattr(discord.Client, "application", application)
    with faults.answer_lost(await world.bot.create_dm(world.dee)):
        with world.env._bot_scope():
            world.bot.alerts.report(Phrase("alert-crash"))
        await world.wait(10 * MINUTE)
    await world.wait(10 * MINUTE)
    assert len(world.dee.user.dm_channel.history()) == 1
