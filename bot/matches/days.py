"""UTC days, by which the daily deals go. A day is written as 2026-01-31."""

from datetime import UTC, date, datetime, time, timedelta


def day_of(moment: int) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def end_of(day: str) -> int:
    """The first moment of the next day. Raises ValueError if this is no day."""
    return int(datetime.combine(date.fromisoformat(shifted(day, 1)), time(), UTC).timestamp())
