"""`arboleda run` itself, with discord.py's own network layer, against a mock on loopback."""

import asyncio
import shutil
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from time import perf_counter

import pytest

from bot.chat.kit.places import LEAST_PERMISSIONS
from bot.cli import main
from bot.games.registry import GAMES
from bot.storage.file import schema
from tests.process import crowd
from tests.process.crashes import Ordeal
from tests.process.loopback import TOKEN, Loopback
from tests.process.running import LAUNCH, Running

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="it needs signals and /proc"),
    # aiohttp's reader of uploads calls a method that aiohttp has deprecated.
    pytest.mark.filterwarnings("ignore:unread_data"),
]

ROOT = Path(__file__).parents[2]


@pytest.fixture
async def party(tmp_path):
    party = crowd.Party(0, crowd.Script.write(GAMES["hutan"], 1, Random(1)))
    await crowd.store(tmp_path / "arboleda.db", [party])
    return party


@pytest.fixture
async def discord(party):
    async with Loopback([party.place]).listening() as discord:
        yield discord


async def refusal(discord, folder, **settings):
    """The exit status and the last words of a bot that does not start."""
    async with Running.start(discord, folder, **settings) as bot:
        status = await bot.ended()
    assert "Traceback" not in bot.log
    assert "Unclosed" not in bot.log
    assert TOKEN not in bot.log
    return status, bot.log.partition("arboleda: ")[2]


async def test_a_bot_logs_in_plays_survives_a_dropped_connection_and_stops(
    tmp_path, discord, party, monkeypatch, capsys
):
    lines = f'export DISCORD_TOKEN = "Bot {TOKEN}" \r\nARBOLEDA_LOG_LEVEL=debug\r\n'
    (tmp_path / ".env").write_text(lines, encoding="utf-8-sig", newline="")
    posts = discord.posts[party.place.thread_id]
    async with Running.start(discord, tmp_path, DISCORD_TOKEN=None) as bot:
        await bot.connected()
        await bot.says("commands to Discord")
        assert {"new", "move", "score"} < {command["name"] for command in discord.commands}
        assert f"permissions={LEAST_PERMISSIONS.value}" in bot.log

        assert "✅" in (await party.type_move(discord)).content
        await discord.until(lambda: posts)
        assert posts[0].file_start == b"\x89PNG"
        assert posts[0].file_size > 10_000

        discord.drop_connections()
        await discord.until(lambda: discord.counts["resume"])
        await party.confirm_move(discord)
        await discord.until(lambda: len(posts) == 2)
        assert discord.identified == [[0, 1]]

        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("ARBOLEDA_DATABASE", "arboleda.db")
        assert await asyncio.to_thread(main, ["backup", "copy.db"]) == 0
        assert await asyncio.to_thread(main, ["restore", "copy.db"]) == 75
        assert "already running" in capsys.readouterr().err

        discord.faults["gateway"] = None
        discord.drop_connections()
        await discord.until(lambda: discord.counts["gateway"] == 3)
        assert await bot.stop() == 0
    assert bot.log.endswith("Stopped\n")
    assert not any(word in bot.log for word in (TOKEN, "Traceback", "ERROR", "Unclosed"))
    assert await asyncio.to_thread(main, ["restore", "copy.db"]) == 0


async def test_sigterm_stops_it_in_five_seconds_while_discord_hangs_and_the_worker_thinks(
    tmp_path, discord, party
):
    discord.faults = {"post": None, "sync": None}
    async with Running.start(discord, tmp_path) as bot:
        await bot.connected()
        await party.type_move(discord)
        await discord.until(lambda: discord.counts["post"])
        button = f"hint:{party.id}:{party.seq}"
        hint = asyncio.create_task(discord.press(party.place, party.mover, button))
        while not bot.children():
            assert not hint.done()
            await asyncio.sleep(0)
        discord.stop_listening_to_gateway()
        began = perf_counter()
        # The worker shares the bot's output, so this waits for both.
        assert await bot.stop() == 0
        assert perf_counter() - began < 5
        hint.cancel()
    assert bot.log.endswith("Stopped\n")
    assert "Traceback" not in bot.log
    with closing(sqlite3.connect(tmp_path / "arboleda.db")) as database:
        assert database.execute("SELECT count(*) FROM outbox").fetchone() == (1,)


async def test_a_few_kills_lose_and_double_nothing(tmp_path):
    tally = await Ordeal(tmp_path, 3, Random(1)).run()
    assert tally["kills"] == 3
    assert tally["posts"] == tally["moves acknowledged"] + tally["moves saved unanswered"] > 0


async def test_a_token_that_the_api_rejects_is_explained(tmp_path, discord):
    status, words = await refusal(discord, tmp_path, DISCORD_TOKEN=TOKEN + "-reset")
    assert (status, discord.counts["login"]) == (2, 1)
    assert "rejected the token" in words
    assert "Reset Token" in words


async def test_a_token_that_the_gateway_rejects_is_explained(tmp_path, discord):
    discord.close_code = 4004
    status, words = await refusal(discord, tmp_path)
    assert (status, discord.counts["gateway"]) == (2, 1)
    assert "rejected the token" in words


async def test_an_unreachable_network_is_explained_and_worth_another_try(tmp_path, discord):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        discord.port = deaf.getsockname()[1]
        status, words = await refusal(discord, tmp_path)
    assert status == 75
    assert "Discord cannot be reached" in words


async def test_a_newer_database_is_refused_untouched_and_costs_no_login(tmp_path, discord):
    with closing(sqlite3.connect(tmp_path / "arboleda.db")) as database:
        database.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    status, words = await refusal(discord, tmp_path)
    assert (status, discord.counts.total()) == (2, 0)
    assert "newer Arboleda" in words
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


async def test_the_procfile_runs_under_honcho_with_discords_number_of_shards(tmp_path, discord):
    """The real Procfile and scripts/run, with the installing left out."""
    (tmp_path / "scripts").mkdir()
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name in ("Procfile", "scripts/run"):
        shutil.copy(ROOT / name, tmp_path / name)
    launch = f'[ "$*" = run ] && exec "{sys.executable}" "{LAUNCH}" {discord.port}'
    for name, script in (("scripts/setup", ""), (".venv/bin/arboleda", launch)):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    discord.shards = 2
    async with Running.start(
        discord, tmp_path, [sys.executable, "-m", "honcho", "start"]
    ) as honcho:
        try:
            await discord.until(lambda: discord.sockets)
        finally:
            await honcho.stop()
    assert discord.identified == [[0, 2]]
    assert "bot.cli.run: Stopped" in honcho.log
