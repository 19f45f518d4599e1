import asyncio

import pytest

from bot.chat.kit.chore import Chore


class Client:
    def __init__(self):
        self.asleep, self.events = asyncio.Event(), []

    def dispatch(self, event):
        self.events.append(event)

    async def wait_for(self, event, **_):
        self.asleep.set()
        await asyncio.Future()


@pytest.mark.parametrize(("due", "woken"), [(None, True), (101, True), (100, False)])
async def test_a_chore_is_woken_only_if_it_would_sleep_past_the_moment(due, woken):
    async def work():
        return due

    chore = Chore(client := Client(), "trial", work, lambda: 0)
    await client.asleep.wait()
    chore.wake_by(100)
    await chore.stop()
    assert bool(client.events) == woken
