"""What the daily post and the weekly round-up say."""

import pytest

from bot.matches.durations import DAY, HOUR
from bot.matches.play import leaving
from bot.model.events import Ending
from tests.chat import scoring
from tests.chat.daily_post.posts import has_solved, posts, turn_on
from tests.chat.faults import holds
from tests.chat.leagues.seasons import League, erase, tap
from tests.chat.scoring import HIGH, LOW, hidden_channel, play
from tests.chat.start.test_daily import finish
from tests.chat.world import answer, buttons


async def test_it_has_the_puzzle_the_deal_yesterdays_best_and_the_open_tables(world):
    await turn_on(world, world.manager())
    await has_solved(world, world.ana, misses=2)
    await has_solved(world, world.ben)
    await finish(world, world.cai, "12")
    await world.lobby("tiny", world.dee, name="Open", players=2)
    await world.lobby("tiny", world.manager(), name="Secret", where=await secret_channel(world))
    await world.wait(DAY)

    post = posts(world)[-1]
    assert "solved by Ben and Ana." in post.content
    assert "Best at yesterday's Tiny deal: Cai **" in post.content
    assert "Open (Tiny)" in post.content and "Secret" not in post.content
    assert [*buttons(post)] == ["Solve", "Daily deal", "Find a game"]
    assert world.pinged(post) == [] and "<@" not in post.content
    panel = (await tap(world.ana, post, "Solve")).response
    assert panel.ephemeral and post.content.splitlines()[1] in panel.content
    assert [each.filename for each in post.attachments] == [panel.attachments[0].filename]
    assert "waiting in your DMs" in answer(await tap(world.ana, post, "Daily deal"))


async def secret_channel(world):
    channel = hidden_channel(world, *world.people.values())
    await world.env.settle()
    return channel


@pytest.mark.usefixtures("faults")
async def test_the_round_up_names_only_what_was_earned_in_sight_by_those_not_erased(world):
    ana, ben, cai, dee, eva = world.ana, world.ben, world.cai, world.dee, world.add("Eva")
    await turn_on(world, world.manager())
    for _ in range(2):
        await play(world, {ana: HIGH, ben: LOW})
    await play(world, {eva: HIGH, ben: LOW})
    await play(world, {cai: HIGH, dee: LOW}, where=await secret_channel(world))
    # Dee is left alone before anybody moves, and Cai's match is abandoned with no winner.
    await scoring.resign(await scoring.start(world, dee, eva), eva)
    given_up = await scoring.start(world, cai, dee, eva)
    await scoring.resign(given_up, eva)
    async with world.store.change(given_up.id) as table:
        leaving.abandon(table, Ending.AGREED)
    await erase(world, eva)
    await world.wait(6 * DAY + HOUR)
    await has_solved(world, ben, streak=4)
    await world.wait(DAY)

    post = posts(world)[-1]
    heading, wins, ratings, streaks, *_ = post.content.splitlines()
    assert heading == "### The week from 2026-01-01 to 2026-01-07"
    assert wins == "🥇 Wins: Ana **2** · Dee **1**"
    skill = await scoring.rows(world, f"ratings WHERE user_id = {ana.id}")
    assert ratings.startswith(f"📊 Ratings: Ana **+{skill[0][-1] - 1000}** (Tiny) · Ben **−")
    assert streaks == "🔥 Puzzle streaks: Ben **4**"
    assert "Cai" not in post.content and "Eva" not in post.content
    assert [each.filename for each in post.attachments] == ["round-up.png"]


@pytest.mark.parametrize("hidden", [False, True])
async def test_the_round_up_has_the_league_if_the_channel_may_see_it(world, hidden):
    await turn_on(world, world.manager())
    where = await secret_channel(world) if hidden else None
    league = await League.begin(world, [world.ben, world.cai], seats=2, name="Cup", where=where)
    await league.finish(*await league.matches())
    await league.following.skip(7 * DAY)
    await world.restart(7 * DAY)
    assert ("🏆 Cup (Tiny): 👑" in posts(world)[-1].content) is not hidden


async def test_a_name_that_a_filter_refuses_costs_only_the_names(world, faults):
    await turn_on(world, world.manager())
    await has_solved(world, world.ana)
    faults.refuse_posts(world.channel, 400, 200000, only_if=holds("Ana"))
    await world.wait(DAY)
    assert len(posts(world)) == 2 and posts(world)[-1].attachments
