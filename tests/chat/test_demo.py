import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from bot.chat import demo
from bot.games.registry import GAMES
from tests.chat.world import Match, buttons


async def test_one_press_starts_either_game_against_the_computer(world):
    await demo.welcome(world.bot, world.channel.id, "en")
    (thread,) = world.channel.threads
    welcome = thread.last_message
    for game in GAMES:
        await world.ana.click(welcome, label=f"Play {game.title()}")
        match = await Match.found_in(world, thread)
        table = await match.table()
        assert (table.game.name, len(table.seats)) == (game, 2)
        assert await match.mover() is world.ana
        assert buttons(match.last)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_the_demo_serves_its_page_and_cleans_up(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            run.stdout.readline()
            address = run.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            with build_opener(ProxyHandler({})).open(address, timeout=30) as page:
                assert b"<html" in page.read()
            assert list(tmp_path.glob("arboleda-*/demo.db"))
        finally:
            run.send_signal(signal.SIGTERM)
        assert run.communicate(timeout=30) == ("", "")
    assert run.returncode == 0
    assert not list(tmp_path.glob("arboleda-*"))
