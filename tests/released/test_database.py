"""A database that a release wrote opens whole, plays on, and has its waiting posts sent."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.matches.manage import audit
from bot.model.match import Kind, Status
from bot.storage.file import schema
from tests.chat.world import Match, answer, buttons

DUMP = (Path(__file__).parent / "7bae1c0.sql").read_text()
OLD_IDS = dict(re.findall(r"--   (.+) = (\d+)", DUMP))


@pytest.fixture
async def old(world):
    """The release's matches by name, with the bot restarted on its database."""
    places = {name: await world.thread(name) for name in OLD_IDS if " " in name}
    await world.dee.user.slash("games")
    places["daily hutan"] = world.dee.user.dm_channel
    lobby = await world.lobby("hutan")
    ours = {"guild": world.guild, "channel": world.channel, "lobby": lobby} | places
    ours |= {person.name: person for person in world.people.values()}
    new_ids = {old_id: str(ours[name].id) for name, old_id in OLD_IDS.items()}

    world.database = world.database.with_name("released.db")
    with closing(sqlite3.connect(world.database)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript(re.sub(r"\d{19}", lambda old: new_ids.get(old[0], old[0]), DUMP))
    await world.restart(60)
    assert schema.version(world.database) == len(schema.MIGRATIONS)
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
        assert all(f"**{seat.score}**" in shown for seat in table.seats)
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
