"""A database of format 9 keeps its running league, its review and its lessons."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.core import record
from bot.games.registry import GAMES
from bot.matches.manage import audit, data_copy
from bot.model.leagues import Stage
from bot.storage.file import schema
from tests.chat.leagues.seasons import League
from tests.chat.scoring import rows
from tests.chat.world import Match, answer
from tests.released.dumps import dump_of, ids_in, upgrade_from

DUMP = dump_of("36fed2a")


@pytest.fixture
async def old(world):
    """The release's matches by name, with the bot restarted on its database a little later."""
    threads = {name: await world.thread(name) for name in ids_in(DUMP) if " " in name}
    channel = world.bot.get_partial_messageable(world.channel.id)
    messages = {name: await channel.send(name) for name in ("sign-up", "standings")}
    await world.wait(3600)
    await upgrade_from(world, DUMP, threads | messages)
    return {name: await Match.found_in(world, thread) for name, thread in threads.items()}


async def test_results_the_review_and_lessons_are_whole(world, old):
    findings = await audit.examine(world.store)
    assert (findings.matches, findings.damaged, findings.astray) == (4, {}, {})
    ((_, data),) = [each async for each in data_copy.files(world.store, world.cai.id)]
    assert len(json.loads(data)["reviews"]) == 18
    assert "13.8" in answer(await world.cai.slash(old["reviewed hutan"].thread, "review"))
    lesson = answer(await world.ben.slash(world.channel, "learn", game="hutan"))
    assert "One colour to an area" in lesson


async def test_mending_leaves_the_releases_results_and_ratings_as_they_are(world, old):
    tables = ("results", "placings", "ratings", "tallies")
    before = [await rows(world, table) for table in tables]
    await audit.mend(world.store, [match.id for match in old.values()], [])
    assert [await rows(world, table) for table in tables] == before and all(before)
    assert not (await audit.examine(world.store)).unearned


def test_the_upgrade_takes_a_mean_over_the_scores_that_could_be_the_best(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db", isolation_level=None)) as database:
        database.executescript(DUMP)
        aided = "(SELECT user_id FROM placings WHERE game = 'hutan' LIMIT 1)"
        database.execute(f"UPDATE placings SET variant = NULL WHERE user_id = {aided}")
        query = f"SELECT user_id = {aided}, scored, points FROM tallies ORDER BY user_id, game"
        before = database.execute(query).fetchall()
        schema.migrate(tmp_path / "old.db")
        after = database.execute(query).fetchall()
    assert after == [(1, 0, 0) if row[0] else row for row in before] != before


async def test_the_league_keeps_its_standings_and_runs_to_its_end(world, old):
    league = League(world, "de3a154ed512", world.channel, world.ana)
    assert await league.ranking() == {"Ben": (1, 3, 3), "Cai": (1, 3, 3), "Ana": (3, 0, -6)}
    season, table = await league.season(), await old["table 2"].table()
    left = season.league.closes_at - season.now
    assert [seat.bank for seat in table.seats] == [left // len(table.seats)] * len(table.seats)
    assert "Time bank" in old["table 2"].last.content
    await old["table 2"].finish()
    await old["table 3"].finish()
    season = await league.season()
    assert season.league.stage is Stage.FINISHED
    assert any(entrant.champion for entrant in season.entrants)


def test_its_exported_record_replays_to_the_same_scores():
    data = (Path(__file__).parent / "36fed2a.json").read_bytes()
    read = record.read(data)
    assert json.loads(data)["format"] == 1
    assert record.start_of(read, GAMES).through(read.moves)[-1].verdict.scores == (7, 4, 7)
