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
