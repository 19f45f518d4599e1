"""Getting better: the next level or scenario at one tap, and progress in `/stats`."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from importlib.resources import files

import pytest

from bot.core.game import Level
from bot.core.options import Option
from bot.matches.play import turns
from bot.matches.table import User
from tests.chat.scoring import HIGH, LOW, MIDDLE, hidden_channel, look_up, play, rows, start
from tests.chat.world import Match, answer, buttons
from tests.games.tiny.game import TINY
from tests.games.tiny.rules import Rules


@pytest.fixture(autouse=True)
def idle_computers(monkeypatch):
    """The tests move for the computer."""

    async def never(store, thinker):
        return None

    monkeypatch.setattr("bot.matches.timers.run_computers", never)


async def against(world, level, own, computers, *, assisted=False, where=None):
    match = await start(world, world.ana, computers=[level], where=where)
    async with world.store.change(match.id) as table:
        table.match.assisted = assisted
        while seat := table.mover:
            move = (computers if seat.level else own)[table.position.state.round]
            if seat.level:
                turns.play_for_computer(table, table.match.seq, move, at_random=False)
            else:
                turns.play(table, User(seat.user_id, seat.name), table.match.seq, move)
    await world.env.settle()
    return match


async def test_a_win_against_the_computer_starts_the_next_level_at_one_tap(world):
    won = await against(world, "easy", HIGH, LOW)
    post = won.last
    assert "Rematch" not in buttons(post)
    await world.ben.click(post, label="Next level: normal")
    assert (await Match.found_in(world, won.thread)).id == won.id
    begun = await world.ana.click(post, label="Next level: normal")
    assert "has begun" in answer(begun)
    assert "Reset" in buttons((await world.ana.click(begun.response, label="Play")).response)
    table = await (await Match.found_in(world, won.thread)).table()
    assert [(s.user_id, s.level) for s in table.seats] == [
        (world.ana.id, None),
        (None, Level.NORMAL),
    ]
    assert table.mover


async def test_a_loss_a_tie_and_the_top_level_offer_a_rematch(world):
    for played in (("easy", LOW, HIGH), ("easy", HIGH, HIGH), ("hard", HIGH, LOW)):
        assert next(iter(buttons((await against(world, *played)).last))) == "Rematch"


async def test_a_target_reached_starts_the_next_scenario(world, monkeypatch):
    stages, plain = {"A": 10, "B": 12}, Rules.verdict
    game = replace(TINY, campaign=stages, options=(Option("stage", tuple(stages)),))
    world.store.games = {"tiny": game}
    monkeypatch.setattr(Rules, "verdict", lambda *given: replace(plain(*given), variant="A"))
    assert "Rematch" in buttons((await play(world, {world.ana: LOW})).last)
    won = await play(world, {world.ana: MIDDLE})
    await world.ana.click(won.last, label="Next: Tiny B")
    table = await (await Match.found_in(world, won.thread)).table()
    assert (table.match.options, len(table.seats)) == ({"stage": "B"}, 1)


async def test_stats_show_the_highest_level_beaten_unaided_and_in_sight(world):
    role = world.guild.create_role("Club")
    world.ana = world.add("Ana", roles=[role])
    secret = hidden_channel(world, role)
    await against(world, "easy", HIGH, LOW)
    await against(world, "normal", HIGH, LOW, where=secret)
    await against(world, "hard", HIGH, LOW, assisted=True)
    await against(world, "hard", HIGH, HIGH)
    assert "help: **normal**" in await look_up(world.ana, world.channel, "stats")
    assert "help: **easy**" in await look_up(world.ben, world.channel, "stats", player=world.ana)

    # The upgrade finds the same in results that were stored before it.
    counted = await rows(world, "placings")
    (upgrade,) = (files("bot.storage") / "migrations").glob("*_levels_beaten.sql")
    with closing(sqlite3.connect(world.database)) as database, database:
        database.execute("UPDATE placings SET beaten = NULL")
        database.execute(upgrade.read_text().split(";")[1])
    assert await rows(world, "placings") == counted


async def test_stats_draw_the_rating_and_the_scores_in_order(world):
    for own in (LOW, MIDDLE, HIGH):
        await play(world, {world.ana: own, world.ben: MIDDLE})
    sheet = (await world.ana.slash(world.channel, "stats")).response
    rating = sheet.content.split("Rating **")[1].split("?")[0]
    assert sheet.attachments[0].description == (
        f"Over the latest matches: Tiny rating from 1000 to {rating} and Tiny scores from 3 to 14."
    )
