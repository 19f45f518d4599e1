"""The hour of the daily post, in any time zone and through changes of daylight saving."""

from datetime import datetime
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.matches.daily_post.schedule import next_hour
from bot.matches.durations import DAY, HOUR, day_of, end_of
from bot.model.people import DailyPost

NEW_YEAR = end_of("2025-12-31")


def a_year(zone, hour):
    post, times = DailyPost(1, "en", zone, hour, posted_at=NEW_YEAR - DAY), []
    while post.posted_at < NEW_YEAR + 365 * DAY:
        post.posted_at = next_hour(post, post.posted_at)
        times.append(datetime.fromtimestamp(post.posted_at, ZoneInfo(zone)))
    return times


def missed(times):
    return [str(a.date()) for a, b in pairwise(times) if (b.date() - a.date()).days != 1]


@pytest.mark.parametrize("zone", ["Europe/Madrid", "Asia/Kathmandu", "Pacific/Kiritimati"])
def test_it_keeps_the_local_hour_on_every_day_of_a_year(zone):
    times = a_year(zone, 9)
    assert {f"{each:%H:%M}" for each in times} == {"09:00"}
    assert missed(times) == []


def test_an_hour_that_is_skipped_comes_late_and_one_that_is_repeated_comes_once():
    times = a_year("America/New_York", 2)
    assert [f"{each:%F %H}" for each in times if each.hour != 2] == ["2026-03-08 03"]
    assert missed(times) == missed(a_year("America/New_York", 1)) == []


def test_a_puzzle_is_not_posted_twice_when_the_hour_crosses_midnight_in_utc():
    assert missed(a_year("America/New_York", 19)) == ["2026-03-07"]


def test_no_change_of_hour_or_zone_gives_two_posts_in_a_day():
    rng, post = Random(1), DailyPost(1, "en", "UTC", posted_at=NEW_YEAR)
    for _ in range(2000):
        post.hour = rng.randrange(24)
        post.time_zone = rng.choice(["UTC", "America/Santiago", "Pacific/Auckland", "Etc/GMT+12"])
        last = post.posted_at
        post.posted_at = next_hour(post, last + rng.randrange(HOUR))
        local = [
            datetime.fromtimestamp(t, ZoneInfo(post.time_zone)) for t in (last, post.posted_at)
        ]
        assert day_of(last) != day_of(post.posted_at) and local[0].date() != local[1].date()
        assert 12 * HOUR <= post.posted_at - last <= 2 * DAY + HOUR
