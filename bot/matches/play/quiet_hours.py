"""Quiet hours, which follow a person's own clock through changes of daylight saving."""

import re
import unicodedata
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo, available_timezones

from bot.core.errors import Refusal
from bot.core.phrases import UserText
from bot.storage.preferences import Person

_TIME = r"([0-9]{1,2})(?:[:.h]?([0-5][0-9]))?\s*(?:([ap])\.?\s?m\.?|h)?"
_HOURS = re.compile(rf"(?:from|de)?\s*{_TIME}\s*(?:[-–—]|to|a)\s*{_TIME}")
_OFFSET = re.compile(r"(?:utc|gmt)?_*([+-])0?([0-9]{1,2})(?::00)?")
# The Etc zones have their signs the other way round.
_REVERSED = {"+": "-", "-": "+"}
_DAY_MINUTES = 24 * 60


def around(person: Person, moment: int) -> range | None:
    """The stretch of quiet hours that a moment falls in, if any."""
    if person.quiet is None:
        return None
    begins, ends = person.quiet
    zone = ZoneInfo(person.time_zone)
    today = datetime.combine(datetime.fromtimestamp(moment, zone), time(), zone)
    for midnight in (today - timedelta(days=1), today):
        # Sums on an aware datetime move the wall clock, which is what people mean.
        start = midnight + timedelta(minutes=begins)
        end = start + timedelta(minutes=(ends - begins) % _DAY_MINUTES)
        stretch = range(int(start.timestamp()), int(end.timestamp()))
        if moment in stretch:
            return stretch
    return None


def over_at(person: Person, moment: int) -> int:
    """The first moment, from this one on, that is outside quiet hours."""
    stretch = around(person, moment)
    return stretch.stop if stretch else moment


def read_hours(typed: str) -> tuple[int, int] | None:
    """Read hours such as `22:30-8` or `10pm to 7am`; None if blank. Raises Refusal."""
    if not typed.strip():
        return None
    if found := _HOURS.fullmatch(typed.strip().lower()):
        begins, ends = _minutes(*found.groups()[:3]), _minutes(*found.groups()[3:])
        if begins is not None and ends is not None and begins != ends:
            return begins, ends
    raise Refusal("bad-quiet-hours", typed=UserText(typed))


def read_zone(typed: str) -> str:
    """Read a zone's name, its city alone, or an offset such as `UTC-3`. Raises Refusal."""
    plain = unicodedata.normalize("NFKD", "_".join(typed.lower().split()) or "utc")
    wanted = "".join(letter for letter in plain if not unicodedata.combining(letter))
    if offset := _OFFSET.fullmatch(wanted):
        wanted = f"etc/gmt{_REVERSED[offset[1]]}{offset[2]}"
    for zone in sorted(available_timezones(), key=lambda name: (len(name), name)):
        if wanted in (zone.lower(), zone.lower().rpartition("/")[2]):
            return zone
    raise Refusal("bad-time-zone", typed=UserText(typed))


def zone_name(zone: str) -> str:
    """As people write it, and as `read_zone` reads it."""
    offset = _OFFSET.fullmatch(zone.removeprefix("Etc/GMT"))
    return f"UTC{_REVERSED[offset[1]]}{offset[2]}" if offset else zone


def _minutes(hour: str, minute: str | None, half: str | None) -> int | None:
    hours = int(hour)
    if hours > (12 if half else 24):
        return None
    if half:
        hours = hours % 12 + (12 if half == "p" else 0)
    return (hours * 60 + int(minute or 0)) % _DAY_MINUTES
