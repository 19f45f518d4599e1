import asyncio
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bot.core.game import Level
from bot.core.position import Position
from bot.games.registry import GAMES
from bot.matches import timers
from bot.matches.computer.thinker import IDLE_AFTER, RandomMove, Thinker
from tests.chat import bad_computers
from tests.chat.world import answer
from tests.games.tiny.game import TINY


@pytest.mark.parametrize(
    ("game", "options"), [("hutan", {"variant": "advanced"}), ("malasavia", {})]
)
async def test_computers_post_their_turns_and_ping_only_the_person(world, game, options):
    match = await world.start(game, computers=["easy", "normal"], **options)
    await match.finish()

    table = await match.table()
    ana, movers = table.seat_of(world.ana.id).number, table.position.movers
    assert len(match.posts) == len(movers) + 1
    for post, moved, mover in zip(match.posts, (None, *movers), movers, strict=False):
        assert world.pinged(post) == ([world.ana.id] if mover == ana != moved else [])
        assert post.flags.silent == (moved not in (None, ana) and mover != ana)


async def test_a_computers_pending_turn_survives_a_restart(world, monkeypatch):
    async def idle(store, thinker):
        return None

    with monkeypatch.context() as patch:
        patch.setattr(timers, "run_computers", idle)
        await world.restart()
        match = await world.start("tiny", computers=["hard"])
        if (await match.table()).mover.user_id:
            await match.move()
    before = await match.moves()
    await world.restart()
    assert len(await match.moves()) == len(before) + 1


async def test_the_worker_starts_on_need_and_stops_when_idle(world):
    thinker = world.bot.services.thinker
    await (await world.start("tiny")).finish()
    assert thinker.process is None

    await (await world.start("tiny", computers=["easy"])).finish()
    worker = thinker.process
    assert worker.poll() is None
    await world.wait(IDLE_AFTER)
    assert worker.poll() is not None


@pytest.mark.skipif(sys.platform != "linux", reason="reads the process's memory map")
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_the_worker_loads_neither_pillow_nor_discord(game):
    thinker = Thinker(lambda: 0)
    view = Position.start(game, game.dealer.deal({}, 2, Random(1)), 2).view
    try:
        move = await thinker.choose(game, view, Level.NORMAL, 1)
        libraries = Path(f"/proc/{thinker.process.pid}/maps").read_text()  # noqa: ASYNC240
    finally:
        thinker.stop()
    assert move == game.computer(view, Level.NORMAL, 1)
    assert "python" in libraries
    assert "/PIL/" not in libraries
    assert "/aiohttp/" not in libraries


@pytest.mark.parametrize(
    ("computer", "patience"),
    [(bad_computers.dies, 20), (bad_computers.hangs, 0.2), (bad_computers.cheats, 20)],
)
async def test_a_legal_move_is_played_if_the_worker_fails(computer, patience, caplog):
    thinker = Thinker(lambda: 0, patience)
    position = Position.start(TINY, {"bonuses": ["1", "2"]}, 1).after("3")
    move = await thinker.choose(replace(TINY, computer=computer), position.view, Level.HARD, 1)

    assert move in ("1", "2")
    assert "a quick move is played" in caplog.text
    assert thinker.process is None


async def test_a_worker_that_dies_once_is_replaced_and_asked_again(tmp_path, monkeypatch):
    monkeypatch.setenv("DIED_ONCE", str(tmp_path / "died"))
    thinker, game = Thinker(lambda: 0), replace(TINY, computer=bad_computers.dies_once)
    view = Position.start(TINY, {"bonuses": ["1", "2"]}, 1).view
    try:
        move = await thinker.choose(game, view, Level.HARD, 1)
    finally:
        thinker.stop()
    assert (tmp_path / "died").exists()
    assert move == "1" and not isinstance(move, RandomMove)


async def test_a_random_move_is_no_hint_and_is_posted_as_random(world, monkeypatch):
    async def dies(*_):
        raise EOFError

    monkeypatch.setattr(Thinker, "_attempt", dies)
    match = await world.start("tiny", computers=["hard"])
    hint = f"hint:{match.id}:{(await match.table()).match.seq}"
    assert "could not think of a hint" in answer(
        await world.press_id(world.ana, match.thread, hint)
    )
    assert not (await match.table()).match.assisted

    await match.move()
    assert any("picked at random" in post.content for post in match.posts)


async def test_a_move_waits_for_one_analysis_at_most():
    thinker, done = Thinker(lambda: 0), []
    view = Position.start(TINY, {"bonuses": ["1", "2"]}, 1).view

    async def note(answer):
        done.append(await answer)

    analyses = [note(thinker.analyse(str, "analysis")) for _ in range(3)]
    try:
        await asyncio.gather(*analyses, note(thinker.choose(TINY, view, Level.HARD, 1)))
    finally:
        thinker.stop()
    assert done == ["analysis", "1", "analysis", "analysis"]


def test_the_worker_loads_neither_discord_nor_pillow():
    command = [sys.executable, "-X", "importtime", "-m", "bot.matches.computer.worker"]
    run = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "bot.matches.computer" in loaded
    assert not loaded & {"discord", "PIL"}
