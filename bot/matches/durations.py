"""Lengths of time in seconds, and UTC days, which are written as 2026-01-31."""

from datetime import UTC, date, datetime, time, timedelta

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY

PACES = {"relaxed": None, "12h": 12 * HOUR, "1d": DAY, "3d": 3 * DAY}
# A turn at a live table. Only its own players can choose this pace, so no league or server has it.
LIVE = 3 * MINUTE
TABLE_PACES = {"live": LIVE, **PACES}


def pace_named(seconds: int | None) -> str:
    return next(name for name, length in TABLE_PACES.items() if length == seconds)


def day_of(moment: int) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def end_of(day: str) -> int:
    """The first moment of the next day. Raises ValueError if this is no day."""
    return int(datetime.combine(date.fromisoformat(shifted(day, 1)), time(), UTC).timestamp())
