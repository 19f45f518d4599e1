"""Deadlines, time given back, and being away."""

import pytest

from bot.matches import timers
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.play import turns
from bot.model.events import By
from tests.chat import settings
from tests.chat.world import answer, buttons


async def moves_after(world, match, *waits):
    counts = []
    for seconds in waits:
        await world.wait(seconds)
        counts.append(len(await match.moves()))
    return counts


@pytest.mark.parametrize(
    ("game", "pace", "seconds", "warning"),
    [("hutan", "12h", 12 * HOUR, 2 * HOUR), ("malasavia", "1d", DAY, 4 * HOUR)],
)
async def test_at_the_deadline_the_computer_plays_one_turn(world, game, pace, seconds, warning):
    match = await world.start(game, world.ana, world.ben, pace=pace)
    first, second = await match.people()
    assert f"<t:{world.store.now() + seconds}:R>" in match.last.content
    await world.wait(seconds - warning)
    assert "runs out" in world.pings(match.thread, first)[1].content
    await world.restart()

    assert await moves_after(world, match, warning - 1) == [0]
    await world.wait(1)
    assert set((await match.table()).position.movers) == {0}
    assert "Time ran out" in match.last.content
    assert world.pinged(match.last) == [second.id]


async def test_the_computer_finishes_a_turn_that_its_random_trade_left_open(world):
    match = await world.start("malasavia", world.ana, world.ben, pace="12h")
    async with world.store.change(match.id) as table:
        turns.submit(table, table.mover, "trade 9", By.CLOCK)
    await world.env.settle()

    table = await match.table()
    assert table.position.movers == (0, 0)
    assert table.seats[0].timeouts == 1


async def test_a_move_that_races_the_deadline_is_the_only_one(world, monkeypatch):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    mover, thinker = await match.mover(), world.bot.services.thinker

    async def slower_than_the_player(*_):
        async with world.store.change(match.id) as table:
            turns.submit(table, table.seat_of(mover.id), "2", By.PERSON)
        return "1"

    monkeypatch.setattr(thinker, "choose", slower_than_the_player)
    await world.wait(12 * HOUR)
    assert await match.moves() == ("2",)
    assert (await match.table()).seats[0].timeouts == 0


async def test_after_three_timeouts_the_computer_keeps_the_seat_until_it_is_taken_back(world):
    match = await world.start("hutan", world.ana, world.ben, pace="12h")
    for _ in range(3):
        while await match.mover() is world.ana:
            await match.move()
        assert not (await match.table()).seat_of(world.ben.id).level
        await world.wait(12 * HOUR)
    notice = world.pings(match.thread, world.ben)[-1]
    assert "three turns in a row" in notice.content

    await world.restart()
    for _ in range(3):
        assert await match.mover() is world.ana
        await match.move()
    assert any("The computer played this turn: Ben" in post.content for post in match.posts)
    assert "keeping your seat" in answer(await world.ben.slash(match.thread, "move", move="1"))
    await world.ben.click(notice, label="Take my seat back")
    while await match.mover() is world.ana:
        await match.move()
    assert await match.mover() is world.ben


async def test_the_match_pauses_when_every_person_has_timed_out(world):
    match = await world.start("hutan", world.ana, world.ben, pace="12h")
    assert await moves_after(world, match, 12 * HOUR, 12 * HOUR, 20 * DAY) == [1, 2, 2]
    assert "paused" in answer(await world.ana.slash(world.channel, "games"))

    await world.press(world.ana, match.last, "resume")
    assert buttons(match.last)
    assert await moves_after(world, match, 12 * HOUR - 1, 1) == [2, 3]


@pytest.mark.parametrize("killed", [False, True])
async def test_time_when_the_bot_was_down_is_given_back(world, killed):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    await world.wait(5 * HOUR + 10 * MINUTE)
    await world.restart(down_for=3 * DAY, killed=killed)

    # A killed bot was last known to be alive at the quarter of an hour.
    left = 7 * HOUR if killed else 6 * HOUR + 50 * MINUTE
    assert len(match.messages) == 1
    assert await moves_after(world, match, left - 1, 1) == [0, 1]


async def test_the_bot_does_not_wake_to_note_that_it_is_alive_without_a_deadline(world):
    await world.start("tiny")
    started = world.store.now()
    await world.wait(DAY - 1)
    assert world.store.alive_at == started
    assert await timers.run_clocks(world.store) == started + DAY


async def test_away_means_no_pings_and_no_timeouts_and_the_others_see_until_when(world):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    first, second = await match.people()
    await settings.pick(world, second, 2)
    back = f"<t:{world.store.now() + 2 * DAY}:f>"
    await match.move()

    assert back in match.last.content
    assert back in answer(await first.slash(world.channel, "games"))
    await world.wait(DAY)
    await world.restart()
    await world.wait(DAY - 1)
    assert not world.pings(match.thread, second)
    assert await moves_after(world, match, 1) == [1]
    assert len(world.pings(match.thread, second)) == 1
    assert await moves_after(world, match, 12 * HOUR - 1, 1) == [1, 2]


async def test_going_away_in_ones_turn_is_announced_and_coming_back_restarts_the_clock(world):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    mover = await match.mover()
    await world.wait(2 * HOUR)
    await settings.pick(world, mover, 7)
    assert f"{mover.name} is away until" in match.last.content
    await world.wait(HOUR)
    await settings.pick(world, mover, 0)
    assert await moves_after(world, match, 10 * HOUR - 1, 1) == [0, 1]


@pytest.mark.parametrize("back", ["shard_resumed", "shard_connect"])
async def test_time_without_a_connection_to_discord_is_given_back(world, back):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    await world.wait(11 * HOUR)
    await world.report("shard_disconnect", 0)
    await world.wait(2 * DAY)
    await world.report(back, 0)
    await world.wait(30 * MINUTE)
    await world.restart()
    assert await moves_after(world, match, 30 * MINUTE - 1, 1) == [0, 1]


async def test_a_lone_player_is_told_once_that_the_match_has_paused(world):
    match = await world.start("tiny", computers=["easy"], pace="12h")
    await world.wait(12 * HOUR - 1)
    before = len(world.pings(match.thread, world.ana))
    await world.wait(1)
    assert "paused" in match.last.content
    assert len(world.pings(match.thread, world.ana)) == before + 1
