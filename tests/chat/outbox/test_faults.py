"""Play goes on through Discord's faults, a full disk, a locked database and a damaged match."""

import sqlite3
from contextlib import closing
from random import Random
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.matches.durations import DAY, HOUR, MINUTE
from bot.storage.file import database
from tests.chat.world import answer, buttons


def http_error(status):
    return discord.HTTPException(SimpleNamespace(status=status, reason="injected"), "injected")


FAULTS = (
    lambda: http_error(429),
    lambda: http_error(500),
    lambda: http_error(503),
    lambda: discord.RateLimited(40),
    TimeoutError,
    ConnectionResetError,
    aiohttp.ServerDisconnectedError,
)


def unreliable(world, rng, tries):
    """Fail the bot's requests, before or after Discord acts. Like Discord, honour nonces."""
    request, answers = world.bot.http.request, {}

    async def flaky(route, **arguments):
        form = arguments.get("form")
        body = discord.utils._from_json(form[0]["value"]) if form else arguments.get("json") or {}
        nonce, luck = body.get("nonce"), rng.random()
        if nonce:
            tries.append((nonce, body["content"]))
        if luck < 0.25:
            raise rng.choice(FAULTS)()
        result = answers.get(nonce) or await request(route, **arguments)
        if nonce:
            answers[nonce] = result
        if luck < 0.4:
            raise rng.choice(FAULTS)()
        return result

    world.bot.http.request = flaky


@pytest.mark.parametrize(("game", "seed"), [("hutan", 1), ("tiny", 3), ("tiny", 4)])
async def test_every_post_arrives_once_and_in_order_while_requests_fail(world, faults, game, seed):
    tries = []
    unreliable(world, Random(seed), tries)
    match = await world.start(game, world.ana, world.ben)
    while not world.channel.threads:
        await world.wait(MINUTE)
    match.thread = world.channel.threads[0]
    while await match.mover():
        await match.move()
        await world.wait(world.rng.choice([0, 0, 3]))
    await world.wait(DAY)

    table = await match.table()
    moves, narrator = table.position.moves, table.game.narrator
    assert len(match.messages) == len(moves) + 1
    for index, post in enumerate(match.posts[1:]):
        seat = table.seats[table.position.movers[index]]
        assert world.say(narrator.played(table.position.view, index, seat.name)) in post.content
    assert len({nonce for nonce, _ in tries}) == len(match.posts) < len(tries)


async def test_an_unsent_post_goes_out_after_a_restart_with_the_same_nonce(world):
    match = await world.start("tiny", world.ana, world.ben)
    path = f"/channels/{match.thread.id}/messages"
    world.env.inject_error("POST", path, status=503, times=None)
    assert "✅" in answer(await match.move())
    world.mend_discord()
    await world.restart()

    _, failed, sent = world.requests("POST", path)
    assert failed.json["nonce"] == sent.json["nonce"]
    assert world.pinged(match.last) == [(await match.mover()).id]


async def test_a_stuck_match_holds_up_no_other_and_its_clock_stops(world):
    stuck = await world.start("tiny", world.ana, world.ben, pace="12h")
    other = await world.start("tiny", world.cai)
    world.env.inject_error("POST", f"/channels/{stuck.thread.id}/messages", status=500, times=None)
    await stuck.move()
    await other.finish()
    await world.wait(HOUR)
    assert len(other.posts) == 3

    world.mend_discord()
    await world.wait(5 * MINUTE)
    assert len(stuck.posts) == 2
    assert (await stuck.table()).match.clock.used < 5 * MINUTE


async def test_a_move_is_posted_even_if_its_answer_is_lost(world):
    match = await world.start("tiny")
    world.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    await match.move()
    assert len(match.posts) == 2


async def test_an_interaction_that_is_delivered_twice_acts_once(world):
    match = await world.start("tiny")
    world.env.inject_error("POST", "/interactions/*/callback", status=400, code=40060)
    await match.move()
    assert await match.moves() == ()


async def test_a_locked_database_gives_not_saved_and_play_goes_on(world, monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0)
    await world.restart()
    match = await world.start("tiny")
    with closing(sqlite3.connect(world.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Not saved" in answer(await match.move("1"))
        assert "Ana **0**" in answer(await world.ana.slash(match.thread, "board"))
    assert await match.moves() == ()
    await match.finish()
    assert len(match.posts) == 3


async def test_a_full_disk_gives_not_saved_and_play_goes_on(world):
    match = await world.start("tiny")
    async with world.store.database.writing() as session:
        # Each event now needs new pages, and SQLite may not add any.
        await session.run("CREATE TABLE ballast (data)")
        await session.run(
            "CREATE TRIGGER grow AFTER INSERT ON events"
            " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
        )
        await session.run("PRAGMA max_page_count = 1")
    assert "Not saved" in answer(await match.move("1"))
    assert await match.moves() == ()

    async with world.store.database.writing() as session:
        await session.run("PRAGMA max_page_count = 1000000")
    await match.move("2")
    assert await match.moves() == ("2",)
    assert len(match.posts) == 2


async def test_a_post_is_not_repeated_while_its_arrival_cannot_be_noted(world, monkeypatch):
    match = await world.start("tiny")

    async def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr("bot.storage.outbox.remove", full)
        await match.move()
        await world.wait(10 * MINUTE)
    await world.wait(MINUTE)
    await match.move()
    assert len(match.posts) == 3


async def test_a_post_is_not_sent_over_and_over_if_noting_it_goes_wrong(world, monkeypatch, caplog):
    match = await world.start("tiny")
    monkeypatch.setattr("bot.matches.outbox.queue.delivered", lambda *_, **__: 1 / 0)
    await match.move()
    await world.wait(HOUR)
    assert (len(match.posts), "cannot be noted" in caplog.text) == (2, True)
    caplog.clear()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET move = 'nonsense' WHERE kind = 'moved' AND match_id = ?",
        "UPDATE matches SET setup = '{}' WHERE id = ?",
        "UPDATE matches SET clock = '{' WHERE id = ?",
        "UPDATE matches SET game = 'chess' WHERE id = ?",
        "DELETE FROM seats WHERE number = 1 AND match_id = ?",
    ],
)
async def test_a_damaged_match_says_so_and_stops_no_other(world, damage, caplog):
    damaged = await world.start("tiny", world.ana, world.ben, pace="12h")
    await damaged.move()
    sound = await world.start("tiny", world.ana, world.ben, pace="12h")
    async with world.store.database.writing() as session:
        await session.run(damage, damaged.id)
    await world.restart()

    assert "damaged" in answer(await world.ana.slash(damaged.thread, "board"))
    assert f"/{sound.thread.id}/" in answer(await world.ana.slash(world.channel, "games"))
    await world.wait(12 * HOUR)
    assert len(await sound.moves()) == 1
    assert buttons(sound.last)
    assert damaged.id in caplog.text
    caplog.clear()
