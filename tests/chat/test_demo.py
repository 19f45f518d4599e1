import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from bot.chat import demo
from bot.model.match import Status
from tests.chat.world import Match, buttons


async def test_a_press_starts_a_match_and_asks_before_it_ends_one(world):
    await demo.welcome(world.bot, world.channel.id, "en")
    (thread,) = world.channel.threads
    card = thread.last_message
    assert [*buttons(card)][:3] == ["Learn", "Play the computer", "Find a game"]

    await world.ana.click(card, label="Play Hutan")
    first = await Match.found_in(world, thread)
    assert await first.mover() is world.ana
    assert buttons(first.last)

    question = (await world.ana.click(card, label="Play Malasavia")).response
    assert (await first.table()).match.status is Status.PLAYING
    await world.ana.click(question, label="End it and start")
    table = await (await Match.found_in(world, thread)).table()
    assert (table.game.name, len(table.seats)) == ("malasavia", 2)
    assert (await first.table()).match.status is Status.ABANDONED


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_the_demo_serves_its_page_and_cleans_up(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    # A shell starts a background job with SIGINT ignored.
    command = ["sh", "-c", 'trap "" INT; exec "$0" -m bot demo --no-browser', sys.executable]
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
