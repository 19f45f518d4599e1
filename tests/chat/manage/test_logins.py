import asyncio

import pytest

from bot.chat.manage.logins import Logins
from bot.matches.durations import DAY, MINUTE
from bot.storage.file.side_notes import SideNotes


class Host:
    """Its clock moves only while the bot sleeps."""

    def __init__(self, folder):
        self.database, self.now = folder / "arboleda.db", 10**9

    async def sleep(self, seconds):
        self.now += seconds

    async def start(self, shards=1):
        """A fresh process, which knows only what is on the disk. Gives the times of its logins."""
        logins, times = Logins(SideNotes(self.database), lambda: self.now), []
        await logins.wait()
        for _ in range(shards):
            await logins.take()
            times.append(self.now)
        return times


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setattr(asyncio, "sleep", (host := Host(tmp_path)).sleep)
    return host


@pytest.mark.parametrize("shards", [1, 16])
async def test_a_crash_loop_is_not_slowed_at_first_and_never_nears_the_limit(host, shards):
    began = host.now
    times = [time for _ in range(1000 // shards) for time in await host.start(shards)]
    assert times[200] == began
    assert all(late - early > DAY for early, late in zip(times, times[900:], strict=False))


async def test_a_count_made_under_a_fast_clock_costs_one_short_wait(host):
    host.now += 400 * DAY
    await host.start()
    host.now = began = host.now - 400 * DAY
    await host.start()
    assert host.now - began < 3 * MINUTE


async def test_where_no_count_can_be_kept_each_start_waits(host):
    host.database.with_name("arboleda.db.notes").mkdir()
    began = host.now
    await host.start()
    assert host.now - began > DAY / 1000


@pytest.mark.parametrize("garbled", [b"", b"\xff\0", b"[1]", b'{"logins": "soon"}'])
async def test_a_garbled_count_begins_again(host, garbled):
    host.database.with_name("arboleda.db.notes").write_bytes(garbled)
    began = host.now
    assert await host.start() == [began]
    assert SideNotes(host.database)["logins"] > began
