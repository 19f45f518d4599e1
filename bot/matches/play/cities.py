"""The world's cities and countries, by their names in either language."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.assets import ASSETS
from bot.core.typed import plain

# A city this many times smaller than its namesake is not asked about.
_DWARFED = 10
# In thousands. A smaller city gives way to a country of its name, as Jamaica, New York does.
_LARGE = 500
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans("ł\N{LATIN SMALL LETTER DOTLESS I}đø", "lido")


class Place(NamedTuple):
    """A line of `places.tsv`. A country has no zone, and a bare zone no country."""

    zone: str
    country: str = ""
    thousands: int = 0
    english: str = ""
    spanish: str = ""

    def name(self, language: str) -> str:
        return self.spanish if language == "es" else self.english


def key_of(name: str) -> str:
    """A name as the file spells it for searching."""
    return " ".join(re.findall(r"[^\W_]+", plain(name).casefold().translate(_PLAIN)))


def countries() -> dict[str, Place]:
    return {place.country: place for place, _ in _lines("\t0\t") if not place.zone}


def named(key: str) -> list[Place]:
    """The cities of this name, or of a country of this name, as `key_of` spells it."""
    cities = _cities(key)
    cities = [city for city in cities if city.thousands * _DWARFED >= cities[0].thousands]
    if within := list(_cities_in(_countries(key))):
        return [*within, *(city for city in cities if city.thousands >= _LARGE)]
    return cities or _in_named_country(key.split())


def _in_named_country(words: list[str]) -> list[Place]:
    """The cities that fit a name such as "valencia espana"."""
    for cut in range(1, len(words)):
        if codes := _countries(" ".join(words[cut:])):
            return [city for city in _cities(" ".join(words[:cut])) if city.country in codes]
    return []


def _cities(key: str) -> list[Place]:
    """The largest first. A name in another language counts only if no larger city owns it."""
    found: list[Place] = []
    owned = False
    for place, names in _lines(f"|{key}|"):
        own = f"|{key}|" in names
        if place.zone and (own or not owned):
            found.append(place)
        owned |= own
    return found


def _countries(key: str) -> set[str]:
    return {place.country for place, _ in _lines(f"|{key}|") if not place.zone}


def _cities_in(codes: Iterable[str]) -> Iterator[Place]:
    for code in codes:
        yield from (place for place, _ in _lines(f"\t{code}\t") if place.zone)


def _lines(having: str) -> Iterator[tuple[Place, str]]:
    """The file is searched afresh each time: that is rare, and it then takes no memory."""
    with (ASSETS / "data" / "places.tsv").open(encoding="utf-8") as file:
        for line in file:
            if having in line and not line.startswith("#"):
                zone, country, thousands, english, spanish, names, _ = line.split("\t")
                yield Place(zone, country, int(thousands), english, spanish), names
