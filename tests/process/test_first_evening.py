"""`arboleda run` against a mock that enforces Discord's rate limits."""

import asyncio
import sys
from random import Random

import pytest

from tests.process.distant import Distant
from tests.process.evening import Begun, open_league
from tests.process.limits import NEW_THREADS
from tests.process.loopback import Place
from tests.process.running import Running

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="it needs signals"),
    # aiohttp's reader of uploads calls a method that aiohttp has deprecated.
    pytest.mark.filterwarnings("ignore:unread_data"),
]

CHANNEL, ELSEWHERE = Place(1 << 22, 1 << 22), Place(2 << 22, 2 << 22)


async def test_five_matches_start_in_one_channel_and_a_league_leaves_threads_for_more(tmp_path):
    mock = Distant([CHANNEL, ELSEWHERE], delay=0)
    async with mock.listening() as discord, Running.start(discord, tmp_path) as bot:
        await bot.connected()
        games = ("hutan", "malasavia", "hutan", "malasavia", "hutan")
        matches = [await Begun.start(discord, CHANNEL, game) for game in games]
        for match in matches:
            assert (await match.first_board()).file_start == b"\x89PNG"

        # That is two more than leagues must leave, and this one has six tables.
        discord.limits.leave(NEW_THREADS, 18)
        await open_league(discord, ELSEWHERE, players=4, seats=2)
        played = matches[:2]
        moves = await asyncio.gather(
            *(each.finish(tmp_path / "arboleda.db", Random(1)) for each in played)
        )
        for match, made in zip(played, moves, strict=True):
            assert (len(match.boards), "🏆" in match.boards[-1].content) == (made + 1, True)

        await discord.until(lambda: len(discord.threads) >= 5 + 2)
        await (await Begun.start(discord, ELSEWHERE, "hutan")).first_board()
        assert len(discord.threads) == 5 + 2 + 1
        assert await bot.stop() == 0
    assert (discord.limits.too_many.total(), discord.counts[None]) == (0, 0)
    assert not any(word in bot.log for word in ("WARNING", "ERROR")), bot.log
