"""From a city, a country, an abbreviation or an offset to the time zones that it may mean."""

import re
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.core.errors import Refusal
from bot.core.phrases import UserText
from bot.core.typed import plain
from bot.matches.play import cities
from bot.matches.play.cities import Place

_OFFSET = re.compile(r"(?:utc|gmt)? *([+-]) *([0-9]{1,2}?)(?:[:.,h]?([0-9]{2})|([.,]5))? *h?")
# The Etc zones have their signs the other way round.
_REVERSED = {"+": "-", "-": "+"}
# The Etc zones come in whole hours only, so any other offset means the places that use it.
_ODD_OFFSETS = {
    "-9:30": "Pacific/Marquesas",
    "-3:30": "America/St_Johns",
    "-2:30": "America/St_Johns",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin Australia/Adelaide",
    "+10:30": "Australia/Adelaide Australia/Lord_Howe",
    "+12:45": "Pacific/Chatham",
    "+13:45": "Pacific/Chatham",
}
# People say "EST" all year round, so an abbreviation means a place, with its daylight saving.
_ABBREVIATIONS = {
    "America/New_York": "et est edt eastern este",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific pacifico",
    "America/Mexico_City": "cst central centro",
    "America/Phoenix": "mst",
    "America/Anchorage": "akst akdt",
    "America/Halifax": "ast adt atlantic",
    "America/Puerto_Rico": "ast",
    "America/St_Johns": "nst ndt",
    "America/Bogota": "cot",
    "America/Lima": "pet",
    "America/Caracas": "vet",
    "America/Santiago": "clt clst",
    "America/Argentina/Buenos_Aires": "art",
    "America/Sao_Paulo": "brt",
    "Europe/London": "bst",
    "Europe/Lisbon": "west",
    "Europe/Paris": "cest central-european central-europea europa-central",
    "Europe/Madrid": "peninsular",
    "Europe/Athens": "eest",
    "Europe/Moscow": "msk",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast",
    "Asia/Kolkata": "ist",
    "Europe/Dublin": "ist",
    "Asia/Jerusalem": "ist idt",
    "Asia/Dubai": "gst",
    "Asia/Karachi": "pkt",
    "Asia/Bangkok": "ict",
    "Asia/Jakarta": "wib",
    "Asia/Shanghai": "cst",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Darwin": "acst",
    "Australia/Sydney": "aest aedt",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzst nzdt",
}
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
    return list(map(Place, _ODD_OFFSETS.get(f"{sign}{hours}:{minutes}", "").split()))


def _by_name(text: str) -> list[Place]:
    key = _FILLERS.sub("", cities.key_of(text))
    joined = key.replace(" ", "-")
    if zones := [zone for zone, names in _ABBREVIATIONS.items() if joined in names.split()]:
        return list(map(Place, zones))
    wanted = "_".join(text.split())
    zones = [zone for name, zone in _zones().items() if wanted in (name, name.rpartition("/")[2])]
    if zones and "/" in wanted:
        return [Place(zones[0])]
    places = cities.named(key)
    # A zone's own city keeps the zone's name, and comes before any namesake.
    own = [place for place in places if zones and _offsets(place.zone) == _offsets(zones[0])]
    first = [(own[0] if own else Place(""))._replace(zone=zones[0])] if zones else []
    return [*first, *places]
