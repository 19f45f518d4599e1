"""Whoever runs a sign-up gains nothing by deciding who else is in it."""

import json

import pytest

from bot.matches.durations import DAY
from bot.matches.manage import data_copy
from bot.matches.start import admission
from tests.chat.leagues.seasons import League, erase, remove, tap
from tests.chat.world import answer

COST = "you will be placed last"


async def cancel(league):
    question = (await tap(league.organiser, await league.panel(), "Cancel the season")).response
    asked = question.content
    await tap(league.organiser, question, "Cancel the season")
    return asked


async def aside(league):
    return [each.name for each in (await league.season()).entrants if each.aside]


async def after_a_season(world):
    league = await League.begin(world, [world.ana, world.ben, world.cai], seats=2)
    await league.finish(*await league.matches())
    return league, league.following


@pytest.mark.parametrize("path", ["stays", "rejoins", "joins later", "waits for the close"])
async def test_an_organiser_who_takes_a_rival_off_is_last_however_they_come_to_play(world, path):
    league = await League.open(world, [world.ben, world.cai], seats=2)
    if path != "joins later":
        await league.join(world.ana)
    assert COST in await remove(league, world.ben)
    if path == "rejoins":
        await tap(world.ana, league.sign_up, "Leave")
        await world.restart()
    if path in ("rejoins", "joins later"):
        assert COST in answer(await tap(world.ana, league.sign_up, "Join"))
    await (league.skip(7 * DAY) if path == "waits for the close" else league.start())

    (match,) = await league.matches()
    await match.move()
    await match.move()
    question = (await world.cai.slash(match.thread, "resign")).response
    await world.press(world.cai, question, "resign")
    assert (await league.ranking())["Ana"][:2] == (2, 2)
    assert "no champion" in league.last.content


async def test_a_manager_who_does_not_play_takes_someone_off_at_nobodys_cost(world):
    league = await League.open(world, [world.ana, world.ben, world.cai], seats=2)
    await remove(league, world.ben, by=world.manager("Eve"))
    await league.start()
    assert (set(await league.ranking()), await aside(league)) == ({"Ana", "Cai"}, [])


async def test_it_costs_nothing_to_take_off_oneself_or_someone_with_no_room(world, monkeypatch):
    league = await League.open(world, [world.ana, world.ben, world.cai], seats=2)
    await world.lobby("tiny", world.ben)
    monkeypatch.setattr(admission, "MATCHES_PER_PERSON", 2)
    assert COST not in await remove(league, world.ben)
    assert COST not in await remove(league, world.ana)
    await league.join(world.ana)
    await league.start()
    assert (set(await league.ranking()), await aside(league)) == ({"Ana", "Cai"}, [])


async def test_to_cancel_a_sign_up_and_open_it_again_costs_the_same_for_one_season(world):
    first, second = await after_a_season(world)
    await second.join(world.ben)
    assert COST in await cancel(second)
    await tap(world.ana, first.standings, "Next season")
    again = first.following
    await again.join(world.ana, world.ben, world.cai)
    await again.start()
    assert await aside(again) == ["Ana"]

    await again.finish(*await again.matches())
    third = again.following
    await third.join(world.ana, world.ben, world.cai)
    await third.start()
    assert (len(await third.ranking()), await aside(third)) == (3, [])


async def test_a_first_sign_up_is_cancelled_at_no_cost(world):
    assert COST not in await cancel(await League.open(world, [world.ana, world.ben], seats=2))


async def test_a_player_cannot_start_before_last_seasons_rivals_have_had_a_day_to_join(world):
    _, second = await after_a_season(world)
    await second.join(world.ana, world.cai)
    assert f"<t:{world.store.now() + DAY}:R>" in answer(await second.start())
    await second.skip(DAY)
    assert "Opening 1 table" in answer(await second.start())


async def test_someone_who_does_not_play_need_not_wait(world):
    _, second = await after_a_season(world)
    await second.join(world.ben, world.cai)
    assert "Opening 1 table" in answer(await second.start())


async def test_a_removal_is_in_the_removers_data_copy_and_is_erased_with_them(world):
    league = await League.open(world, [world.ben], seats=2)
    await remove(league, world.ben)
    ((_, data),) = [each async for each in data_copy.files(world.store, world.ana.id)]
    assert json.loads(data)["removers"] == [{"league_id": league.id, "user_id": world.ana.id}]
    await erase(world, world.ana)
    assert (await league.season()).removers == []
