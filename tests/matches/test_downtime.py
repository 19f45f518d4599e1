"""Which time the clocks give back."""

from unittest.mock import AsyncMock

import pytest

from bot.matches.downtime import Downtime
from bot.matches.durations import DAY, HOUR, MINUTE


class Host:
    def __init__(self):
        self.now = 10 * DAY
        self.downtime = Downtime(lambda: self.now)

    def after(self, seconds):
        self.now += seconds
        return self.downtime.total


@pytest.fixture
def host():
    return Host()


def test_time_counts_while_any_connection_is_lost(host):
    for shard, connected in ((0, False), (1, False), (0, True), (1, True)):
        host.downtime.note(shard, connected=connected)
        host.now += HOUR
    assert (host.downtime.total, host.downtime.running) == (3 * HOUR, False)


def test_time_counts_until_writes_have_worked_for_a_quarter_of_an_hour(host):
    host.downtime.note_failed_write()
    assert host.after(HOUR) == HOUR
    host.downtime.note_writes_work()
    assert host.downtime.running
    assert host.after(DAY) == HOUR + 15 * MINUTE
    assert not host.downtime.running


def test_a_timer_that_is_a_little_late_is_no_jump(host):
    host.downtime.expect(host.now + HOUR)
    assert host.after(HOUR + 30) == 0


def test_each_jump_past_a_timer_counts_once(host):
    host.downtime.expect(host.now + 15 * MINUTE)
    assert [host.after(step) for step in (MINUTE, DAY, MINUTE, DAY)] == [0, DAY, DAY, 2 * DAY]


def test_a_clock_that_goes_back_is_noticed_and_counts_nothing(host):
    host.downtime.note_writes_work()
    assert (host.after(-DAY), host.downtime.set_back) == (0, True)
    assert host.after(HOUR) == 15 * MINUTE


def test_a_start_before_the_last_sign_of_life_is_a_clock_that_went_back(host):
    host.downtime.add(-HOUR)
    assert (host.downtime.total, host.downtime.set_back) == (0, True)


def test_a_server_has_its_own_downtime_and_none_counts_twice(host):
    downtime = host.downtime
    downtime.note_server(1, available=False)
    downtime.note_failed_answer(1)
    downtime.note_failed_answer(None)
    host.now += HOUR
    downtime.note(0, connected=False)
    host.now += HOUR
    downtime.note(0, connected=True)
    downtime.note_server(1, available=True)
    host.now += HOUR
    assert [downtime.total_in(each) for each in (1, 2, None)] == [2 * HOUR, HOUR, 75 * MINUTE]
    assert not any(downtime.running_in(each) for each in (1, 2, None))


@pytest.mark.parametrize(("unwatched", "counted"), [(15 * MINUTE, 15 * MINUTE), (DAY, HOUR)])
async def test_an_outage_of_the_api_counts_from_its_last_answer(host, unwatched, counted):
    host.downtime.add(0)
    host.downtime.probe = AsyncMock(side_effect=[False, True])
    for seconds in (unwatched, 10, DAY):
        host.now += seconds
        await host.downtime.check_api()
    assert host.after(DAY) == counted + 10 + DAY
