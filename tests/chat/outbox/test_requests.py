"""discord.py's own HTTP client, paced as the bot paces it, against the mock on loopback."""

import asyncio

import discord
import pytest
from discord.http import HTTPClient, Route

from bot.chat.outbox.request_pace import RequestPace
from tests.process.distant import Distant
from tests.process.limits import REQUESTS_A_SECOND
from tests.process.loopback import TOKEN


@pytest.fixture
async def mock(monkeypatch):
    async with Distant(delay=0.01).listening() as mock:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{mock.port}/api")
        mock.pace = RequestPace()
        mock.http = HTTPClient(asyncio.get_running_loop(), http_trace=mock.pace.trace())
        await mock.http.static_login(TOKEN)
        yield mock
        await mock.http.close()


def edit(mock, channel):
    route = Route("PATCH", "/channels/{channel_id}/messages/1", channel_id=channel)
    return mock.http.request(route, json={})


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
        assert (await edit(mock, 2))["channel_id"] == "2"
