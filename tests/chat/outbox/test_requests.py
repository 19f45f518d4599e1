"""discord.py's own client, paced as the bot paces it, against the mock on loopback."""

import asyncio
import time

import discord
import pytest
from discord.http import Route

from bot.chat import library_patches
from bot.chat.kit.message import Message
from bot.chat.outbox import lost_posts
from bot.chat.outbox.request_pace import RequestPace
from bot.matches.durations import HOUR
from tests.process.distant import Distant
from tests.process.limits import NEW_THREADS, REQUESTS_A_SECOND
from tests.process.loopback import TOKEN


@pytest.fixture
async def mock(monkeypatch):
    async with Distant(delay=0.01).listening() as mock:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{mock.port}/api")
        mock.pace = RequestPace()
        async with discord.Client(
            intents=discord.Intents.none(), http_trace=mock.pace.trace()
        ) as client:
            library_patches.keep_no_rate_limits(client)
            await client.login(TOKEN)
            mock.client = client
            yield mock


def edit(mock, channel):
    return mock.client.get_partial_messageable(channel).get_partial_message(1).edit()


async def test_requests_go_one_at_a_time_to_a_channel_and_within_the_global_limit(mock):
    channels = [1, 1, 1, 1, *range(2, REQUESTS_A_SECOND + 2)]
    await asyncio.gather(*(edit(mock, channel) for channel in channels))
    assert (mock.most_at_once, mock.limits.too_many.total()) == (1, 0)


async def test_a_global_429_of_any_length_stops_every_request(mock):
    mock.limits.bar(64.57)
    for channel in (1, 2):
        with pytest.raises(discord.RateLimited):
            await edit(mock, channel)
    assert mock.limits.too_many == {"global": 1}
    assert 30 < mock.pace.barred_for < 65


async def test_a_request_that_is_cancelled_during_a_global_429_stops_no_other(mock):
    mock.limits.bar(0.3)
    first = asyncio.create_task(edit(mock, 1))
    await mock.until(lambda: mock.limits.too_many or first.done())
    await asyncio.wait([first], timeout=0.1)
    first.cancel()
    await asyncio.gather(first, return_exceptions=True)
    async with asyncio.timeout(30):
        assert (await edit(mock, 2)).id == 1


async def test_threads_open_until_none_is_left_and_leagues_stop_while_a_third_is(mock):
    channel = await mock.client.fetch_channel(1)
    mock.limits.leave(NEW_THREADS, 18)
    for left in reversed(range(18)):
        await channel.create_thread(name="Match", message=discord.Object(100 + left))
        assert (mock.pace.league_threads_barred_for > 200) == (left <= 16)
    with pytest.raises(discord.RateLimited) as refusal:
        await channel.create_thread(name="Match", message=discord.Object(200))
    assert 200 < refusal.value.retry_after < 301
    await edit(mock, 1)
    assert (len(mock.threads), mock.limits.too_many.total()) == (18, 0)


async def test_a_short_limit_is_waited_out(mock):
    channel = mock.client.get_partial_messageable(1)
    for number in range(4):
        await channel.get_partial_message(number).delete()
    assert (mock.counts["delete"], mock.limits.too_many.total()) == (4, 0)


async def test_a_long_429_that_no_header_foretold_holds_only_its_route(mock):
    thread = await (await mock.client.fetch_channel(1)).create_thread(name="Match")
    for name in ("One", "Two"):
        await thread.edit(name=name)
    for name in ("Three", "Four"):
        with pytest.raises(discord.RateLimited):
            await thread.edit(name=name)
    await thread.send("Still here")
    assert mock.limits.too_many == {"rename": 1}


async def test_a_lost_post_is_found_in_its_channels_history(mock):
    channel, now = mock.client.get_partial_messageable(1), int(time.time())
    _, lost, _ = [await channel.send(text) for text in ("Other", "Ends <t:1:R>", "Later")]
    found = await lost_posts.post_once(
        mock.client, channel, Message("Ends <t:2:R>"), "nonce", tried_at=now, now=now + HOUR
    )
    assert (found, mock.posts[1][1].content) == (lost.id, "Ends <t:2:R>")
