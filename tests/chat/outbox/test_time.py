"""The host's clock jumps, its disk fills, and Discord asks for a wait."""

import discord
import pytest

from bot.matches.durations import DAY, HOUR, MINUTE
from tests.chat.leagues.seasons import League
from tests.chat.world import answer


@pytest.mark.parametrize("jumps", [[DAY], [-DAY], [30 * DAY, -30 * DAY]])
async def test_a_jump_of_the_hosts_clock_neither_ends_a_turn_nor_stalls_it(world, faults, jumps):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    for jump in jumps:
        world.skew += jump
        await world.wait(HOUR)
    await world.wait((12 - len(jumps)) * HOUR - 1)
    assert await match.moves() == ()
    # The time since the bot last looked at its clock is given back too.
    await world.wait(2 * HOUR)
    assert len(await match.moves()) == 1


@pytest.mark.parametrize("jump", [30 * DAY, -30 * DAY])
async def test_a_clock_that_was_briefly_wrong_leaves_a_leagues_closing_day(world, faults, jump):
    league = await League.begin(world, [world.ben, world.cai], seats=2, days=9)
    closes = (await league.season()).league.closes_at
    for skew in (jump, 0):
        world.skew = skew
        await world.wait(HOUR)
    assert 0 <= (await league.season()).league.closes_at - closes <= HOUR


async def test_a_deadline_waits_for_the_disk_and_for_time_to_try_again(world, faults):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    await world.wait(12 * HOUR - 10)
    with faults.disk_full():
        assert "Not saved" in answer(await match.move())
        await world.wait(16 * MINUTE)
    await world.wait(14 * MINUTE)
    assert await match.moves() == ()
    await world.wait(2 * MINUTE)
    assert len(await match.moves()) == 1


async def test_a_jump_is_noticed_while_the_clocks_wait_for_a_second_try(world, faults):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    with faults.disk_full():
        await match.move()
    await world.report("shard_resumed", 0)
    world.skew += DAY
    await world.wait(HOUR)
    assert await match.moves() == ()


async def test_a_retry_after_of_any_length_is_honoured(world, faults, monkeypatch):
    match = await world.start("tiny")

    async def limited(*_, **__):
        raise discord.RateLimited(1234.5)

    with monkeypatch.context() as patch:
        patch.setattr(world.bot.http, "request", limited)
        await match.move()
    await world.wait(1234)
    assert len(match.posts) == 1
    await world.wait(1)
    assert len(match.posts) == 2


@pytest.mark.parametrize("killed", [False, True])
async def test_a_turn_outlasts_an_api_that_fails_while_there_is_nothing_to_send(
    world, faults, killed
):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    ends = (await match.table()).match.deadline
    await world.wait(20 * MINUTE)
    with faults.api_down():
        await world.wait(2 * HOUR)
    await world.restart(killed=killed)
    assert 2 * HOUR <= (await match.table()).match.deadline - ends <= 2 * HOUR + 20 * MINUTE


async def test_a_turn_is_not_lost_to_an_outage_that_began_minutes_before_its_end(world, faults):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    await world.wait(12 * HOUR - 5 * MINUTE)
    with faults.api_down():
        await world.wait(HOUR)
    await world.wait(5 * MINUTE)
    assert await match.moves() == ()
    await world.wait(30 * MINUTE)
    assert len(await match.moves()) == 1


@pytest.mark.parametrize("fault", ["api", "server"])
async def test_votes_and_leagues_wait_out_an_outage_and_a_restart(world, faults, fault):
    match = await world.start("tiny", world.ana, world.ben, pace="relaxed")
    await world.press_id(world.ana, match.thread, f"abandon:{match.id}")
    league = await League.open(world, [world.ben])
    closes = (await league.season()).league.closes_at
    if fault == "api":
        with faults.api_down():
            await world.wait(3 * HOUR)
    else:
        async with faults.server_down():
            await world.wait(3 * HOUR)
    await world.restart()
    (vote,) = (await match.table()).match.votes
    assert (await match.table()).downtime - vote.downtime == 3 * HOUR
    assert (await league.season()).league.closes_at == closes + 3 * HOUR


async def test_a_server_that_is_down_at_the_start_stops_its_own_clocks_alone(world, faults):
    elsewhere = world.env.create_guild("Elsewhere")
    eve, fay = (world.add(name, elsewhere) for name in ("Eve", "Fay"))
    where = elsewhere.create_text_channel("games")
    there = await world.start("tiny", eve, fay, where=where, pace="12h")
    here = await world.start("tiny", world.ana, world.ben, pace="12h")
    world.bot.get_guild(world.guild.id).unavailable = True
    await world.report("shard_ready", 0)
    await world.wait(13 * HOUR)
    assert [len(await match.moves()) for match in (here, there)] == [0, 1]


async def test_a_press_that_discord_fails_leaves_time_to_try_again(world, faults):
    match = await world.start("tiny", world.ana, world.ben, pace="12h")
    ends = (await match.table()).match.deadline
    for path in ("/interactions/*", "/webhooks/*"):
        faults.refuse(path, 503, method="*")
    await (await match.mover()).slash(match.thread, "play")
    await world.wait(HOUR)
    assert (await match.table()).match.deadline == ends + 15 * MINUTE
