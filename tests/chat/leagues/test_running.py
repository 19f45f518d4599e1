"""A season under way: its pings, its closing day, and those who run it."""

import json

import discord
import pytest

from bot.core.game import Level
from bot.matches.durations import DAY, HOUR
from bot.matches.leagues import play_out
from bot.matches.manage import data_copy, privacy
from bot.model.leagues import Stage
from bot.model.match import Pause, Status
from bot.model.people import Person
from bot.storage import preferences
from tests.chat.leagues.seasons import League, erase, tap
from tests.chat.world import answer, buttons, choose


async def duel(world, **options):
    league = await League.begin(world, [world.ben, world.cai], seats=2, **options)
    (match,) = await league.matches()
    return league, match


async def points(league):
    return {name: total for name, (_, total, _) in (await league.ranking()).items()}


async def test_the_one_ping_waits_for_the_morning_or_comes_by_dm(world):
    league = await League.open(world, [world.ana, world.ben, world.cai, world.dee], seats=4)
    minute = world.store.now() % DAY // 60
    async with world.store.writing() as session:
        await preferences.save_person(session, Person(world.ben.id, quiet=(minute, minute + 20)))
        await preferences.save_person(session, Person(world.cai.id, by_dm=True, language="es"))
        await preferences.save_person(session, Person(world.dee.id, by_dm=True))
    closed = await world.bot.create_dm(world.dee)
    world.env.inject_error("POST", f"/channels/{closed.id}/messages", status=403, code=50007)
    await league.start()

    def pings():
        places = (world.channel, *world.channel.threads)
        people = (world.ana, world.ben, world.cai, world.dee)
        return [sum(len(world.pings(place, person)) for place in places) for person in people]

    assert pings() == [1, 0, 0, 1]
    (direct,) = world.cai.user.dm_channel.history()
    assert "ha empezado" in direct.content
    (first,) = [match for match in await league.matches() if await match.mover() is world.ben]
    assert (await first.table()).match.clock.unpinged
    await world.wait(20 * 60)
    assert pings() == [1, 1, 0, 1]
    assert not (await first.table()).match.clock.unpinged
    panel = (await tap(world.ben, league.last, "Play")).response
    assert "Hint" not in buttons(panel)
    own = answer(await tap(world.ben, league.last, "My tables"))
    assert (own.count("<#"), own.count("your turn")) == (4, 1)


async def test_a_paused_table_is_played_out_on_a_closing_day_that_downtime_has_moved(world):
    league, match = await duel(world, days=2)
    closes = (await league.season()).league.closes_at
    assert closes == world.store.now() + 2 * DAY
    for _ in range(2):
        with world.env._bot_scope():
            async with world.store.change(match.id) as table:
                table.match.clock.expired = True
        await world.env.settle()
    await world.restart(down_for=3 * DAY)
    await world.wait(2 * DAY - HOUR)
    assert (await match.table()).match.pause is Pause.TIMED_OUT
    assert "you have a match to finish" in league.last.content
    assert f"<t:{closes + 3 * DAY}:f>" in league.standings.content
    await world.wait(HOUR)
    assert (await match.table()).match.status is Status.FINISHED
    assert "champion" in league.last.content
    assert (await league.season()).league.due is None


async def test_the_computer_plays_weakly_for_whoever_held_the_table_up(world):
    league, match = await duel(world, days=1)
    await match.move()
    slow = await match.mover()
    # Being away stops the turn's clock, but is no way round the closing day.
    async with world.store.writing() as session:
        await preferences.save_person(session, Person(slow.id, away_until=world.store.now() + DAY))
    async with world.store.change(match.id):
        pass
    await world.wait(600)
    table = await match.table()
    assert table.match.clock.used == 0
    assert play_out.levels(table) == [Level.HARD, Level.EASY]
    await league.skip(DAY)
    assert len(await match.moves()) == 4


async def test_a_table_cannot_be_abandoned_and_the_last_player_wins_it(world):
    league, match = await duel(world)
    question = (await world.ben.slash(match.thread, "resign")).response
    assert "abandon" not in question.content + " ".join(buttons(question)).lower()
    refused = await world.press_id(world.ben, match.thread, f"abandon:{match.id}")
    assert "cannot be abandoned" in answer(refused)
    await world.press(world.ben, question, "resign")
    assert await points(league) == {"Cai": 2, "Ben": 0}
    assert "The champion is **Cai**" in league.last.content


async def test_neither_a_deleted_thread_nor_a_managers_ending_stalls_the_season(world):
    league = await League.begin(world, [world.ben, world.cai, world.dee], seats=2, days=1)
    deleted, ended, played = await league.matches()
    await world.delete(deleted.thread)
    await world.press_id(world.manager(), ended.thread, f"admin-end:{ended.id}")
    assert "Tables finished: 1 of 3" in league.standings.content
    assert set((await points(league)).values()) == {0}
    await league.finish(played)
    ratings = answer(await world.ben.slash(world.channel, "leaderboard", game="tiny"))
    assert all(person.name in ratings for person in await played.people())
    await league.skip(DAY)
    assert (await league.season()).league.stage is Stage.FINISHED
    assert sum((await points(league)).values()) == 4


@pytest.mark.parametrize("started", [False, True])
async def test_an_administrator_cancels_a_league_whose_channel_was_deleted(world, started):
    gone = world.guild.create_text_channel("gone")
    league = await League.open(world, [world.ben, world.cai], seats=2, where=gone)
    if started:
        await league.start()
    await world.delete(gone)
    assert not buttons((await world.manager().slash(world.channel, "league standings")).response)

    top = world.guild.create_role("Top", permissions=discord.Permissions(administrator=True))
    boss = world.add("Boss", roles=[top])
    shown = (await boss.slash(world.channel, "league standings")).response
    panel = (await world.press(boss, shown, "league-manage")).response
    question = (await tap(boss, panel, "Cancel the season")).response
    await tap(boss, question, "Cancel the season")
    assert (await league.season()).league.stage is Stage.CANCELLED


async def test_a_manager_extends_removes_and_cancels_after_the_organiser_has_gone(world):
    league = await League.begin(world, [world.ben, world.cai, world.dee], name="Ana's Cup")
    matches, manager = await league.matches(), world.manager()
    await erase(world, world.ana)
    assert "Ana" not in league.standings.content + "".join(t.name for t in world.channel.threads)
    closes = (await league.season()).league.closes_at
    panel = await league.panel(manager)
    await choose(manager, panel, "7")
    assert f"<t:{closes + 7 * DAY}:f>" in league.standings.content

    listed = (await tap(manager, panel, "Remove a player")).response
    question = (await choose(manager, listed, str(world.dee.id))).response
    panel = (await tap(manager, question, "Remove")).response
    assert [len(await match.people()) for match in matches] == [2, 2, 2]
    # A substitute's result is not the leaver's.
    await world.press(manager, matches[0].last, "take-over")
    await tap(world.ben, matches[0].last, "Agree")
    assert manager in await matches[0].people()
    await league.finish(matches[0])
    assert (await points(league))["Dee"] == 0
    assert sum((await points(league)).values()) == 6

    question = (await tap(manager, panel, "Cancel the season")).response
    await tap(manager, question, "Cancel the season")
    statuses = [(await match.table()).match.status for match in matches]
    assert statuses == [Status.FINISHED, Status.ABANDONED, Status.ABANDONED]
    assert "cancelled" in league.last.content
    assert set(world.pinged(league.last)) == {world.ben.id, world.cai.id}


async def test_a_table_waits_at_the_cap_on_threads_and_is_then_opened(world):
    league = await League.open(world, [world.ben, world.cai], seats=2)
    world.env.inject_error("POST", "/channels/*/messages/*/threads", status=400, code=160006)
    await league.start()
    (match,) = await league.matches()
    assert not world.channel.threads
    assert (await match.table()).match.deadline is None
    await world.wait(600)
    assert len(world.channel.threads) == 1
    assert (await match.table()).match.deadline


async def test_a_league_is_in_the_data_copy_and_goes_with_its_server(world):
    league, _ = await duel(world, name="Cup")
    for person, table, column, words in (
        (world.ana, "leagues", "title", "Cup"),
        (world.ben, "entrants", "name", "Ben"),
    ):
        ((_, data),) = [each async for each in data_copy.files(world.store, person.id)]
        assert json.loads(data)[table][0][column] == words
    with world.env._bot_scope():
        await privacy.note_server(world.store, world.guild.id, present=False)
    await league.skip(8 * DAY)
    assert (await league.season()).unfinished
    await world.wait(privacy.KEPT_AFTER_REMOVAL)
    async with world.store.writing() as session:
        for table in ("leagues", "entrants", "fixtures"):
            assert not await session.all(f"SELECT * FROM {table}")


async def test_a_table_that_was_never_shown_has_no_result(world):
    league = await League.open(world, [world.ben, world.cai], seats=2, days=1)
    world.env.inject_error(
        "POST", "/channels/*/messages/*/threads", status=400, code=160006, times=None
    )
    await league.start()
    await league.skip(DAY)
    assert "no champion" in league.last.content
    assert await points(league) == {"Ben": 0, "Cai": 0}


async def test_the_standings_go_out_although_a_filter_refuses_a_name(world):
    league, _ = await duel(world)
    path = f"/channels/{world.channel.id}/messages/{league.standings.id}"
    world.env.inject_error("PATCH", path, status=400, code=200000, times=2)
    await league.skip(HOUR)
    assert "filters refused a name" in league.standings.content
