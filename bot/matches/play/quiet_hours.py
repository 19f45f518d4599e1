"""Quiet hours, which follow a person's own clock through changes of daylight saving."""

import re
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.core.errors import Refusal
from bot.core.phrases import UserText
from bot.core.typed import plain
from bot.model.people import Person

# Other ways to write a time, each with the plain way.
_WORDINGS = {
    r"\b(?:12 ?)?(?:midnight|media ?noche)\b": "12am",
    r"\b(?:12 ?)?(?:del )?(?:noon|midday|medio ?dia)\b": "12pm",
    r" y media\b": ":30",
    r" y cuarto\b": ":15",
    r"\b(?:in the morning|de la manana|de la madrugada)\b": "am",
    r"\b(?:in the afternoon|in the evening|de la tarde)\b": "pm",
    r"\b(?:at night|de la noche)\b": "n",
    r"\b(?:from|between|desde|entre|del?|las?|el|o.?clock)\b|[\"'`“”«»!¡]": " ",
}
_TIME = r"([0-9]{1,2})(?:[:.,h]?([0-5][0-9]))?\s*(?:([apn])\.?(?:\s?m\.?)?|h(?:rs?|s|oras)?\.?)?"
_UNTIL = r"[-‐‑–—−~/→>]+|to|until|till?|through|and|al?|hasta|y"
_HOURS = re.compile(rf"\s*{_TIME}\s*(?:{_UNTIL})\s*{_TIME}[\s.]*")
_OFF = ("", "off", "no", "none", "never", "nunca", "ninguna", "nada", "desactivadas")
_DAY_MINUTES = 24 * 60
_HALF_DAY = _DAY_MINUTES // 2
_EVENING = 18 * 60


class _Time(NamedTuple):
    minutes: int
    # "am" or "pm" was given.
    has_half: bool
    # Only a 24-hour clock writes it so, as with "22" and "07".
    is_24_hour: bool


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
    """Read hours such as `22:30-8` or `11-7am`; None if blank or "off". Raises Refusal."""
    text = " ".join(plain(typed).split())
    if text.rstrip(".") in _OFF:
        return None
    for wording, meaning in _WORDINGS.items():
        text = re.sub(wording, meaning, text)
    if found := _HOURS.fullmatch(text):
        first, last = _time(*found.groups()[:3]), _time(*found.groups()[3:])
        if first and last:
            # This is how the form shows hours, so they must come back unchanged.
            exact = re.fullmatch(r"\d\d:\d\d\W+\d\d:\d\d", text)
            begins, ends = (first.minutes, last.minutes) if exact else _meant(first, last)
            if begins != ends:
                return begins, ends
    raise Refusal("bad-quiet-hours", typed=UserText(typed))


def _time(hour: str, minute: str | None, half: str | None) -> _Time | None:
    hours = int(hour)
    if hours > (12 if half else 24):
        return None
    is_24_hour = not half and (hours > 12 or hour.startswith("0"))
    if half:
        # "At night" is before midnight from six o'clock on.
        late = half == "p" or (half == "n" and 6 <= hours < 12)
        hours = hours % 12 + (12 if late else 0)
    return _Time((hours * 60 + int(minute or 0)) % _DAY_MINUTES, bool(half), is_24_hour)


def _meant(first: _Time, last: _Time) -> tuple[int, int]:
    """Move a time without "am" or "pm" by half a day, if the hours would be longer than that."""
    begins, ends = first.minutes, last.minutes
    length = (ends - begins) % _DAY_MINUTES
    if length == 0 and (first.has_half or last.has_half):
        length = _DAY_MINUTES
    if length <= _HALF_DAY or first.is_24_hour or last.is_24_hour:
        return begins, ends
    if not first.has_half:
        return (begins + _HALF_DAY) % _DAY_MINUTES, ends
    # "9pm-10" is a long night, not one hour.
    if not last.has_half and (begins < _EVENING or ends == _HALF_DAY):
        return begins, (ends + _HALF_DAY) % _DAY_MINUTES
    return begins, ends
