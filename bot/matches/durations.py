"""Lengths of time, in seconds."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

PACES = {"relaxed": None, "12h": 12 * HOUR, "1d": DAY, "3d": 3 * DAY}


def pace_named(seconds: int | None) -> str:
    return next(name for name, length in PACES.items() if length == seconds)
