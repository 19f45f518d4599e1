"""A real `arboleda run`, watched by `arboleda health`, a heartbeat server and systemd's socket."""

import asyncio
import signal
import socket
import sys
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.cli import health, main
from bot.storage.file.side_notes import SideNotes
from tests.process.loopback import PATIENCE_SECONDS, Loopback, dm_of
from tests.process.payloads import APPLICATION
from tests.process.running import Running

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's sockets")


@pytest.fixture
def ask(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ARBOLEDA_DATABASE", "arboleda.db")

    async def ask():
        return await asyncio.to_thread(main, ["health"]), capsys.readouterr().out

    return ask


@pytest.fixture
def systemd(tmp_path):
    name = f"arboleda-test-{abs(hash(tmp_path))}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"\0{name}")
        listener.setblocking(False)

        async def hears():
            hearing = asyncio.get_running_loop().sock_recv(listener, 100)
            return await asyncio.wait_for(hearing, PATIENCE_SECONDS)

        settings = {"NOTIFY_SOCKET": f"@{name}", "WATCHDOG_USEC": 400_000}
        yield SimpleNamespace(hears=hears, settings=settings, listener=listener)


@pytest.fixture
async def heartbeat():
    called = asyncio.Event()

    async def answer(request):
        called.set()
        return web.Response()

    (app := web.Application()).router.add_get("/s3cret", answer)
    async with TestServer(app, host="127.0.0.1") as server:
        yield SimpleNamespace(called=called, url=server.make_url("/s3cret"))


async def test_a_bots_health_through_a_start_an_outage_a_freeze_and_a_crash(
    tmp_path, ask, systemd, heartbeat, monkeypatch
):
    assert await ask() == (1, f"FAULT  Event loop: no bot is running on {tmp_path}/arboleda.db\n")
    settings = systemd.settings | {"ARBOLEDA_HEARTBEAT_URL": heartbeat.url}
    async with Loopback().listening() as discord:
        told = discord.posts[dm_of(int(APPLICATION["owner"]["id"]))]
        async with Running.start(discord, tmp_path, **settings) as bot:
            assert await systemd.hears() == b"READY=1"
            await asyncio.wait_for(heartbeat.called.wait(), PATIENCE_SECONDS)
            status, words = await ask()
            assert (status, words.count("ok  "), "oauth2/authorize" in words) == (0, 6, True), words

            discord.faults["gateway"] = None
            discord.drop_connections()
            await discord.until(lambda: discord.counts["gateway"] == 2)
            status, words = await ask()
            assert (status, words.count("FAULT"), "FAULT  Gateway" in words) == (1, 1, True)
            with pytest.raises(BlockingIOError):
                while True:
                    systemd.listener.recv(100)
            assert await systemd.hears() == b"WATCHDOG=1"

            bot.process.send_signal(signal.SIGSTOP)
            monkeypatch.setattr(health, "_PATIENCE_SECONDS", 0.2)
            status, words = await ask()
            assert (status, "frozen" in words, told) == (1, True, [])
        assert SideNotes(tmp_path / "arboleda.db")["logins"]

        heartbeat.called.clear()
        async with Running.start(discord, tmp_path, **settings) as bot:
            await discord.until(lambda: told)
            assert await bot.stop() == 0
        assert ("after a crash" in told[0].content, heartbeat.called.is_set()) == (True, False)
        assert not SideNotes(tmp_path / "arboleda.db")["running"]
