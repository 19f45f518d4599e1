"""A database of format 2 opens whole, plays on, and has its waiting posts sent."""

import re

import pytest

from bot.drawing.text import figure
from bot.matches.manage import audit
from bot.model.match import Kind, Status
from tests.chat.world import Match, answer, buttons
from tests.released.dumps import dump_of, ids_in, upgrade_from

DUMP = dump_of("7bae1c0")


@pytest.fixture
async def old(world):
    """The release's matches by name, with the bot restarted on its database."""
    places = {name: await world.thread(name) for name in ids_in(DUMP) if " " in name}
    await world.dee.user.slash("games")
    places["daily hutan"] = world.dee.user.dm_channel
    lobby = await world.lobby("hutan")
    await upgrade_from(world, DUMP, places | {"lobby": lobby})
    return {name: await Match.found_in(world, place) for name, place in places.items()} | {
        "lobby": lobby
    }


async def test_results_and_settings_are_whole(world, old):
    findings = await audit.examine(world.store)
    assert (findings.matches, findings.damaged, findings.astray) == (7, {}, {})
    for game in ("hutan", "malasavia"):
        table = await old[f"finished {game}"].table()
        shown = answer(await world.ana.slash(old[f"finished {game}"].thread, "score"))
        assert table.match.status is Status.FINISHED
        assert all(f"**{figure(seat.score)}**" in shown for seat in table.seats)
        assert "Ana" in answer(await world.ana.slash(world.channel, "leaderboard", game=game))
    assert (await world.store.person(world.ben.id)).language == "es"


async def test_its_matches_play_on(world, old):
    unsent = old["unsent malasavia"]
    assert len(unsent.posts) == 3
    assert buttons(unsent.last)
    await unsent.move()
    assert len(unsent.posts) >= 4

    queued = old["queued hutan"]
    await queued.move("1 " + (await first_card(queued)))
    assert (await queued.moves())[1] == "2 red a1 blue a2"

    daily = old["daily hutan"]
    assert (await daily.table()).match.kind is Kind.DAILY
    await world.dee.user.slash("move", move=await daily.some_move())
    assert len(await daily.moves()) == 2


async def first_card(match):
    while not (move := await match.some_move()).startswith("1 "):
        pass
    return move.removeprefix("1 ")


async def test_its_lobby_starts_and_its_vote_is_answered(world, old):
    voting = old["voting malasavia"]
    (vote,) = (await voting.table()).match.votes
    await world.press_id(world.cai, voting.thread, f"vote:{voting.id}:{vote.id}:yes")
    assert (await voting.table()).match.status is Status.ABANDONED

    (lobby_id,) = re.findall(r"\"matches\" VALUES\('(\w+)'.*'lobby'", DUMP)
    lobby = await world.press_id(world.cai, world.channel, f"join:{lobby_id}")
    await world.press_id(world.ana, world.channel, f"start:{lobby_id}")
    table = await world.store.look(lobby_id)
    assert lobby.acknowledged
    assert (table.match.status, len(table.user_ids)) == (Status.PLAYING, 3)
