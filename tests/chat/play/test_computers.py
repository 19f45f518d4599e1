import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from bot.core.game import Level
from bot.core.position import Position
from bot.games.registry import GAMES
from bot.matches import timers
from bot.matches.computer.thinker import IDLE_AFTER, Thinker
from tests.chat import bad_computers
from tests.games.tiny import TINY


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
    async def idle(club, thinker):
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
