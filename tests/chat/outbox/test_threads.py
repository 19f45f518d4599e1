"""Threads that are archived, locked, closed to the bot or deleted."""

import discord
import pytest

from bot.matches.durations import DAY, HOUR, MINUTE
from tests.chat.world import Match, answer, buttons, choose


def sends(world, match):
    return len(world.requests("POST", f"/channels/{match.thread.id}/messages"))


def refuse(world, match, status, code, times=None):
    path = f"/channels/{match.thread.id}/messages"
    world.env.inject_error("POST", path, status=status, code=code, times=times)


async def move_to_new_thread(world, match, person):
    listed = (await person.slash(world.channel, "games")).response
    assert "paused" in listed.content
    assert "goes on" in answer(await choose(person, listed, f"move:{match.id}"))
    return Match(world, match.id, world.channel.threads[-1])


@pytest.mark.parametrize("must_ask", [False, True])
async def test_an_archived_thread_gets_its_next_post(world, must_ask):
    match = await world.start("tiny")
    await world.edit_thread(match.thread, archived=True)
    if must_ask:
        refuse(world, match, 400, 50083, times=1)
    await world.wait(DAY)

    assert "reminder" in match.last.content
    assert not must_ask or not (await world.bot.fetch_channel(match.thread.id)).archived


async def test_a_locked_thread_stops_the_clock_until_it_is_unlocked(world):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    await world.wait(5 * HOUR)
    await world.edit_thread(match.thread, locked=True)
    await world.restart()
    await world.wait(9 * DAY)
    assert "paused" in answer(await match.move())
    assert sends(world, match) == 1

    await world.edit_thread(match.thread, locked=False)
    await world.wait(7 * HOUR - 1)
    assert await match.moves() == ()
    await world.wait(1)
    assert len(await match.moves()) == 1


@pytest.mark.parametrize("game", ["hutan", "malasavia"])
async def test_a_match_whose_thread_is_deleted_waits_and_can_be_moved(world, game):
    match = await world.start(game, world.ana, world.ben, pace="12h")
    await match.move()
    await world.delete(match.thread)
    await world.wait(5 * DAY)
    await world.restart()
    assert sends(world, match) == 2

    moved = await move_to_new_thread(world, match, world.ana)
    assert len(await moved.moves()) == 1
    assert len(moved.messages) == 1
    assert buttons(moved.last)
    await moved.move()
    assert len(moved.posts) == 2
    assert "Ben" in answer(await world.cai.slash(world.channel, "score"))


async def test_a_match_that_moves_to_a_private_thread_lets_its_players_in_without_a_sound(world):
    match = await world.start("tiny", world.ana, world.ben)
    await world.delete(match.thread)
    made = await world.bot.get_channel(world.channel.id).create_thread(name="secret")
    await made.add_user(discord.Object(world.ana.id))
    private = world.channel.threads[-1]
    await choose(world.ana, (await world.ana.slash(private, "games")).response, f"move:{match.id}")

    first = world.requests("POST", f"/channels/{private.id}/messages")[0].json
    assert set(world.pinged(world.public(private)[0])) == {world.ana.id, world.ben.id}
    assert first["flags"] == discord.MessageFlags(suppress_notifications=True).value


async def test_posts_that_waited_follow_the_match_to_its_new_thread(world):
    match = await world.start("tiny", world.ana, world.ben)
    refuse(world, match, 404, 10003)
    await match.move("2")
    await world.wait(30 * DAY)
    assert sends(world, match) == 2

    moved = await move_to_new_thread(world, match, world.ben)
    assert "said 2" in moved.posts[0].content
    assert [bool(buttons(post)) for post in moved.posts] == [True]


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (403, 50013), (403, 160005)])
async def test_a_refusal_is_tried_a_few_times_and_then_left_until_a_player_asks(
    world, status, code
):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    refuse(world, match, status, code)
    await match.move()
    await world.wait(50 * DAY)
    assert sends(world, match) == 1 + 6
    assert len(await match.moves()) == 1

    world.mend_discord()
    listed = (await world.ana.slash(world.channel, "games")).response
    await choose(world.ana, listed, f"retry:{match.id}")
    assert len(match.posts) == 2
    assert (await match.table()).match.deadline == world.store.now() + 12 * HOUR


async def test_a_permission_that_comes_back_is_noticed(world):
    match = await world.start("tiny", world.ana, world.ben)
    refuse(world, match, 403, 50013, times=1)
    await match.move()
    assert not (await match.table()).running
    await world.wait(10 * MINUTE)
    assert len(match.posts) == 2
    assert (await match.table()).running


async def test_a_move_in_the_thread_shows_that_it_is_open_again(world):
    match = await world.start("tiny", world.ana, world.ben)
    refuse(world, match, 403, 50013, times=1)
    await match.move()
    await match.move()
    assert len(match.posts) == 3


async def test_a_match_cannot_be_moved_to_another_server(world):
    match = await world.start("tiny")
    await world.delete(match.thread)
    listed = (await world.ana.user.slash("games")).response
    assert "own server" in answer(await choose(world.ana.user, listed, f"move:{match.id}"))


async def test_open_questions_follow_a_match_to_its_new_thread(world):
    match = await world.start("tiny", world.ana, world.ben, world.cai)
    for person, label in ((world.ben, "Resign"), (world.cai, "Propose to abandon")):
        await person.click((await person.slash(match.thread, "resign")).response, label=label)
    await world.delete(match.thread)

    moved = await move_to_new_thread(world, match, world.ana)
    assert "Ask for this seat" in buttons(moved.messages[-2])
    await world.ana.click(moved.last, label="Agree")
    assert "agreed to abandon" in moved.last.content


async def test_a_final_post_waits_for_its_thread_to_be_unlocked(world):
    match = await world.start("tiny")
    await match.move()
    refuse(world, match, 403, 160005)
    await match.move()
    await world.wait(9 * DAY)
    world.mend_discord()
    for locked in (True, False):
        await world.edit_thread(match.thread, locked=locked)
    assert "🏆" in match.last.content


async def test_nothing_waits_for_an_ended_match_whose_thread_is_gone(world):
    match = await world.start("tiny")
    await match.move()
    refuse(world, match, 404, 10003)
    await match.move()
    assert "posts waiting: 0" in answer(await world.manager().slash(world.channel, "admin"))


async def test_start_sends_what_a_refusal_in_the_lobby_had_held_up(world):
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403, code=50013)
    match = await world.start("tiny", world.ana, world.ben, world.cai, world.dee)
    assert match.thread.is_thread
    assert len(match.posts) == 1
