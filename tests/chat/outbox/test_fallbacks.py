"""A post that cannot go as it is goes in a plainer form, and costs nobody a turn."""

import pytest

from bot.chat.kit.message import Attachment, Message
from bot.chat.outbox.channel_notices import POSTERS
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.model.notices import ChannelNotice
from bot.storage import outbox
from tests.chat.faults import has_files, holds
from tests.chat.world import answer, buttons, choose


@pytest.mark.parametrize(("status", "code"), [(400, 200000), (400, 50035)])
async def test_a_post_whose_names_are_refused_keeps_its_picture_and_its_deadline(
    world, faults, status, code
):
    match = await world.start("tiny", pace="12h")
    faults.refuse_posts(match.thread, status, code, only_if=holds("Ana"))
    await match.move("1")
    assert "Player 1 said 1" in match.posts[-1].content
    assert f"<t:{world.store.now() + 12 * HOUR}:R>" in match.last.content


@pytest.mark.parametrize("refusal", [(403, 400001), (413, 40005), None])
async def test_without_its_picture_a_turn_comes_as_text_and_has_no_deadline(world, faults, refusal):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    first, second = await match.people()
    if refusal:
        faults.refuse_posts(match.thread, *refusal, only_if=has_files)
    else:
        faults.painter_fails = True
    await match.move("1")
    text = match.last
    assert f"{first.name} said 1" in text.content
    assert "no deadline" in text.content
    assert (world.pinged(text), len(match.posts)) == ([second.id], 1)

    faults.lift()
    assert "1" in buttons((await second.click(text, label="Play")).response)
    await world.wait(12 * HOUR)
    assert (len(match.posts), await match.moves()) == (2, ("1",))
    assert (await match.table()).match.deadline == world.store.now() + 12 * HOUR


async def test_if_the_games_own_words_are_refused_one_sentence_calls_the_player(world, faults):
    match = await world.start("tiny", world.ana, world.ben)
    faults.refuse_posts(match.thread, 400, 200000, only_if=holds("said"))
    await match.move()
    assert world.pinged(match.last) == [(await match.mover()).id]
    assert list(buttons(match.last)) == ["Play"]


async def test_a_result_that_cannot_be_drawn_is_still_told(world, faults):
    match = await world.start("tiny")
    faults.painter_fails = True
    await match.finish()
    assert "🏆" in match.last.content


@pytest.mark.parametrize("code", [50035, 20031])
async def test_a_thread_takes_a_plainer_name_at_the_start_and_when_it_moves(world, faults, code):
    faults.refuse("/channels/*/threads", 400, code, only_if=holds("Ana"))
    match = await world.start("tiny", world.ana, world.ben)
    assert (match.thread.name, len(match.posts)) == ("Tiny", 1)

    await world.delete(match.thread)
    faults.refuse("/channels/*/threads", 400, code, only_if=holds("Tiny"))
    listed = (await world.ana.slash(world.channel, "games")).response
    await choose(world.ana, listed, f"move:{match.id}")
    assert buttons(world.channel.threads[-1].last_message)


@pytest.mark.parametrize(("status", "code"), [(403, 400001), (413, 40005)])
async def test_a_reply_whose_picture_is_refused_comes_as_text(world, faults, status, code):
    match = await world.start("tiny")
    for method, path in (("PATCH", "/webhooks/*"), ("POST", "/interactions/*")):
        faults.refuse(path, status, code, method=method, only_if=has_files)
    panel = (await world.ana.slash(match.thread, "play")).response
    assert "would not take the picture" in panel.content
    assert "1" in buttons(panel)


async def test_a_missing_sprite_is_not_taken_for_the_network(world, faults):
    match = await world.start("tiny")
    faults.painter_fails = True
    assert "went wrong" in answer(await world.ana.slash(match.thread, "board"))


@pytest.fixture(autouse=True)
def poster(monkeypatch):
    async def post(sending, notice):
        await sending.send(Message(notice.subject, (), [Attachment("a.json", b"{}")]))

    monkeypatch.setitem(POSTERS, "test-fallbacks", post)


async def announce(world, *subjects):
    async with world.store.writing() as session:
        for subject in subjects:
            address = outbox.ToChannel(world.guild.id, world.channel.id)
            bulletin = ChannelNotice("test-fallbacks", subject)
            await outbox.add_bulletin(session, address, bulletin, world.store.now())
    await world.env.settle()


async def test_bulletins_outlast_an_outage_and_a_limit_on_uploads(world, faults):
    faults.refuse_posts(world.channel, 503)
    await announce(world, "one", "two")
    await world.wait(10 * MINUTE)
    faults.lift()
    faults.refuse_posts(world.channel, 403, 400001, only_if=has_files)
    await world.wait(5 * MINUTE)
    assert [each.text for each in faults.sent] == ["one", "two"]


@pytest.mark.parametrize(("status", "wait"), [(403, 0), (500, DAY)])
async def test_a_bulletin_that_never_goes_is_given_up_for_the_next(
    world, faults, monkeypatch, status, wait
):
    monkeypatch.setattr("bot.matches.outbox.queue._TRIES_IN_A_WEEK", 3)
    faults.refuse_posts(world.channel, status, only_if=holds("doomed"))
    await announce(world, "doomed", "sound")
    await world.wait(wait)
    assert [each.text for each in faults.sent] == ["sound"]
