"""A season under way: its pings, its closing day, and those who run it."""

import json

import discord
import pytest

from bot.matches.durations import DAY, HOUR
from bot.matches.leagues import managing
from bot.matches.leagues import season as seasons
from bot.matches.manage import data_copy, privacy
from bot.model.leagues import Finish, Stage
from bot.model.match import Status
from bot.model.people import Person
from bot.storage import preferences
from tests.chat.leagues.seasons import League, crowd, erase, tap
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


async def test_a_bank_is_shown_warned_of_and_lost_and_nobody_takes_a_title_without_a_move(world):
    league, match = await duel(world, days=1)
    slow = await match.mover()
    assert "Time bank: **12 hours**. Whoever uses" in match.last.content
    await world.restart(down_for=3 * DAY)
    await league.skip(9 * HOUR)
    assert "your time bank there runs out" in match.last.content
    assert world.pinged(match.last) == [slow.id]
    await league.skip(3 * HOUR)
    assert (await match.table()).match.status is Status.FINISHED
    assert (await points(league))[slow.name] == 0
    assert "no champion" in league.last.content
    assert (await league.season()).league.due is None


async def test_a_table_that_was_held_up_moves_the_close_by_what_its_banks_hold(world):
    league, match = await duel(world, days=1)
    await world.edit_thread(match.thread, locked=True)
    await league.skip(20 * HOUR)
    await world.edit_thread(match.thread, locked=False)
    await league.skip(4 * HOUR)
    assert f"<t:{world.store.now() + 20 * HOUR}:f>" in league.standings.content
    assert (await match.table()).match.status is Status.PLAYING


async def organised_by_a_player(world):
    league = await League.begin(world, [world.ana, world.ben, world.cai], seats=2)
    (theirs,) = [m for m in await league.matches() if world.ana not in await m.people()]
    return league, theirs, await league.panel()


async def test_an_organiser_who_removes_a_rival_is_told_the_cost_and_is_placed_last(world):
    league, _, panel = await organised_by_a_player(world)
    await league.finish(*await league.matches(world.cai))
    listed = (await tap(world.ana, panel, "Remove a player")).response
    question = (await choose(world.ana, listed, str(world.ben.id))).response
    assert "you will be placed last" in question.content
    before = (await points(league))["Ana"]
    await tap(world.ana, question, "Remove")
    assert (await league.ranking())["Ana"][:2] == (3, before)
    assert "stood aside" in league.last.content
    assert not (await league.season()).entrant(world.ana.id).champion


async def test_a_playing_organiser_removes_someone_who_never_came_at_no_cost(world):
    league, _, panel = await organised_by_a_player(world)
    async with world.store.writing() as session:
        await session.run("UPDATE seats SET timeouts = 7 WHERE user_id = ?", world.ben.id)
    listed = (await tap(world.ana, panel, "Remove a player")).response
    question = (await choose(world.ana, listed, str(world.ben.id))).response
    assert "you will be placed last" not in question.content
    await tap(world.ana, question, "Remove")
    assert await points(league) == {"Ana": 2, "Cai": 2, "Ben": 0}
    assert league.standings.content.count("margin") == 2


async def test_a_playing_organiser_gains_no_time_by_extending_and_loses_by_cancelling(world):
    league, theirs, panel = await organised_by_a_player(world)
    own = (await league.matches(world.ana))[0]
    await choose(world.ana, panel, "1")
    banks = {seat.name: seat.bank for seat in (await own.table()).seats}
    assert max(banks.values()) - banks["Ana"] == DAY // 2
    question = (await tap(world.ana, panel, "Cancel the season")).response
    assert "you will be placed last" in question.content
    await tap(world.ana, question, "Cancel the season")
    lost = [p.name for p in (await own.table()).outcome.placings if p.earned.why]
    assert (lost, (await theirs.table()).match.status) == (["Ana"], Status.ABANDONED)
    assert "was cancelled" in answer(await world.ben.slash(world.channel, "league standings"))


async def test_a_manager_cannot_end_or_alter_one_table_of_their_own_division(world):
    manager = world.manager()
    league = await League.begin(world, [manager, world.ben, world.cai], seats=2)
    (theirs,) = [m for m in await league.matches() if manager not in await m.people()]
    for button in (f"admin-end:{theirs.id}", f"admin-replace:{theirs.id}:{world.ben.id}"):
        refused = await world.press_id(manager, theirs.thread, button)
        assert "the division that you play in" in answer(refused)
    assert len(await theirs.people()) == 2


async def test_a_table_cannot_be_abandoned_and_the_last_player_wins_it(world):
    league, match = await duel(world)
    for _ in range(2):
        await match.move()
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
    assert sum((await points(league)).values()) == 2
    assert (await deleted.table()).match.status is Status.ABANDONED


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
    # Nobody gains from a rival whom a manager removed.
    assert sum((await points(league)).values()) == 2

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


async def test_an_organiser_cannot_stay_up_by_emptying_the_division_below(world):
    league = await League.begin(world, [world.ana, *crowd(world, 8)], seats=2)
    async with seasons.change(world.store, league.id) as (session, season):
        own = season.entrant(world.ana.id)
        *others, last = (each for each in season.entrants if each.division == own.division + 1)
        for each in others:
            await managing.drop(world.store, session, season, each.user_id, by=world.ana.id)
        assert not own.aside
        await managing.drop(world.store, session, season, last.user_id, by=world.ana.id)
        assert own.aside


async def test_a_rival_who_lost_every_table_is_not_silent(world):
    league = await League.begin(world, [world.ana, world.ben], seats=2)
    season = await league.season()
    season.fixtures[0].outcome = (Finish(2, 0, beat=()),) * 2
    rival = season.entrant(world.ben.id)
    assert await managing.costs_own_place(world.store, season, rival, by=world.ana.id)
