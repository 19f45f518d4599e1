"""From a place, an abbreviation or an offset to the time zones that it may mean."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.assets import ASSETS
from bot.core.errors import Refusal
from bot.core.phrases import UserText
from bot.core.typed import plain
from bot.matches.play import cities
from bot.matches.play.cities import Place

_OFFSET = re.compile(r"(?:utc|gmt)? *([+-]) *([0-9]{1,2}?)(?:[:.,h]?([0-9]{2})|([.,]5))? *h?")
# The Etc zones have their signs the other way round.
_REVERSED = {"+": "-", "-": "+"}
_FILLERS = re.compile(r"^(?:hora|horario) (?:del? )?| (?:standard |daylight )?time(?: zone)?$")


def find(typed: str) -> list[Place]:
    """One place for each clock that the text may mean, the likeliest first. Raises Refusal."""
    text = re.sub("[−–—]", "-", plain(typed)).strip(" .!\"'`“”«»") or "utc"
    clocks: dict[tuple[timedelta | None, ...], Place] = {}
    for place in _by_offset(text) or _by_name(text):
        if is_zone(place.zone):
            clocks.setdefault(_offsets(place.zone), place)
    if not clocks:
        raise Refusal("bad-time-zone", typed=UserText(typed))
    return list(clocks.values())


def is_zone(name: str) -> bool:
    return name in _zones().values()


def zone_name(zone: str) -> str:
    """As people write it, and as `find` reads it."""
    offset = re.fullmatch(r"Etc/GMT([+-])([0-9]+)", zone)
    return f"UTC{_REVERSED[offset[1]]}{offset[2]}" if offset else zone


@cache
def _zones() -> dict[str, str]:
    """Each zone by its name in small letters, the shortest first."""
    return {z.lower(): z for z in sorted(available_timezones(), key=lambda z: (len(z), z))}


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    year = datetime.now(UTC).year
    return tuple(datetime(year, month, 15, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7))


def _by_offset(text: str) -> list[Place]:
    found = _OFFSET.fullmatch(text.strip("()"))
    if found is None:
        return []
    sign, hours, minutes = found[1], int(found[2]), "30" if found[4] else found[3] or "00"
    if minutes == "00":
        return [Place(f"Etc/GMT{_REVERSED[sign]}{hours}")]
    return _called(f"{sign}{hours}:{minutes}")


def _called(name: str) -> list[Place]:
    """The zones that an abbreviation, or an offset with minutes, stands for."""
    for line in (ASSETS / "data" / "zone-names.tsv").read_text(encoding="utf-8").splitlines():
        if line.startswith(f"{name}\t"):
            return list(map(Place, line.partition("\t")[2].split()))
    return []


def _by_name(text: str) -> list[Place]:
    text = _FILLERS.sub("", " ".join(text.split()))
    if called := _called(cities.key_of(text)):
        return called
    wanted = "_".join(text.split())
    zones = [zone for name, zone in _zones().items() if wanted in (name, name.rpartition("/")[2])]
    if zones and "/" in wanted:
        return [Place(zones[0])]
    places = cities.named(text)
    # A zone's own city keeps the zone's name, and comes before any namesake.
    own = [place for place in places if zones and _offsets(place.zone) == _offsets(zones[0])]
    first = [(own[0] if own else Place(""))._replace(zone=zones[0])] if zones else []
    return [*first, *places]
