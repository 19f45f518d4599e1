"""The world's towns, regions and countries, by their names in either language."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bot.assets import ASSETS
from bot.core.typed import plain

# A capital or a country is not asked about for the sake of a namesake this many times smaller.
_DWARFED = 20
# In thousands.
_LARGE = 100
# Letters that Unicode does not take apart into a plain one and an accent.
_PLAIN = str.maketrans("ł\N{LATIN SMALL LETTER DOTLESS I}đø", "lido")
_KIND_OF_REGION = re.compile(
    r"^(?:comunidad|departamento|department|estado|islas?|province|provincia|region|state)"
    r" (?:del? |of )?| (?:department|islands|oblast|prefecture|province|region|state)$"
)


class Place(NamedTuple):
    """A line of `places.tsv`. A region or a country has no zone, and a bare zone no country."""

    zone: str
    country: str = ""
    region: str = ""
    kind: str = ""
    thousands: int = 0
    english: str = ""
    spanish: str = ""

    def name(self, language: str) -> str:
        return self.spanish if language == "es" and self.spanish else self.english

    def surrounds(self, other: "Place") -> bool:
        """Whether another place is in this one or, since provinces are named so, in its region."""
        return self.country == other.country and self.region in ("", other.region)


def key_of(name: str) -> str:
    """A name as the file spells it for searching."""
    return " ".join(re.findall(r"[^\W_]+", plain(name).casefold().translate(_PLAIN)))


def bare(key: str) -> str:
    """A region's name without a word such as "province"."""
    return _KIND_OF_REGION.sub("", key)


def named(text: str) -> list[Place]:
    """The towns that a text such as "León", "Texas" or "Austin, TX" may mean, the largest first.

    A region or a country stands for all its towns. So it does after a comma, if none of them has
    the name that comes before.
    """
    words = key_of(text).split()
    spans = [" ".join(words[a : b + 1]) for b in range(len(words)) for a in range(b + 1)]
    index = _Index({*spans, *map(bare, spans)})
    parts = re.split(r"[,(]", text)
    for start in range(len(parts)):
        if found := index.find(key_of(" ".join(parts[start:])).split(), short=start > 0):
            return _towns_of(_without_dwarfed(found))
    return []


def labels(towns: Sequence[Place], language: str) -> list[str]:
    """Each town with its country and, where that does not tell two apart, its region."""
    countries = [town.country for town in towns]
    areas = {
        (place.country, place.region): place.name(language)
        for place, _ in _lines()
        if not place.zone and place.country in countries
    }

    def label(town: Place) -> str:
        region = areas.get((town.country, town.region)) if countries.count(town.country) > 1 else ""
        names = (town.name(language), region, areas[town.country, ""])
        return ", ".join(filter(None, dict.fromkeys(names)))

    return [label(town) if town.country else town.zone for town in towns]


class _Index:
    """The places that have any of a few names, from one reading of the file."""

    def __init__(self, keys: Collection[str]) -> None:
        self._own: dict[str, list[Place]] = defaultdict(list)
        self._other: dict[str, list[Place]] = defaultdict(list)
        self._short: dict[str, list[Place]] = defaultdict(list)
        for place, columns in _lines():
            for found, names in zip((self._own, self._other, self._short), columns, strict=True):
                for key in names.split("|"):
                    if key in keys:
                        found[key].append(place)

    def find(self, words: Sequence[str], *, short: bool) -> list[Place]:
        """The places of this name, or of its first words within what the others name.

        `short` lets in forms such as "TX", which alone could mean anything.
        """
        if found := self._called(" ".join(words), short=short):
            return found
        for cut in range(len(words) - 1, 0, -1):
            head = " ".join(words[:cut])
            if inner := self._own[head] + self._other[head] + (self._short[head] if short else []):
                around = self.find(words[cut:], short=True)
                if found := [each for each in inner if any(a.surrounds(each) for a in around)]:
                    return found
        return []

    def _called(self, key: str, *, short: bool) -> list[Place]:
        own, others = self._own[key], self._other[key]
        if not (own or others) and key != bare(key):
            found = self._called(bare(key), short=False)
            return [place for place in found if place.kind == "region"] or found
        # Among so many languages, some name of a far city will chance to be a nearer one's own.
        if own:
            others = [each for each in others if own[0].thousands < min(each.thousands, _LARGE)]
        found = [*own, *others, *(self._short[key] if short else ())]
        return sorted(found, key=lambda place: -place.thousands)


def _without_dwarfed(places: list[Place]) -> list[Place]:
    """Only a capital or a country and its own namesakes, if it dwarfs all those abroad."""
    for giant in (place for place in places if place.kind in ("capital", "country")):
        abroad = [place for place in places if place.country != giant.country]
        if all(place.thousands * _DWARFED < giant.thousands for place in abroad):
            return [place for place in places if place not in abroad]
    return places


def _towns_of(places: Sequence[Place]) -> list[Place]:
    countries = {place.country for place in places if not place.zone}
    towns = [town for town, _ in _lines() if town.zone and town.country in countries]
    return [
        town
        for place in places
        for town in ([place] if place.zone else filter(place.surrounds, towns))
    ]


def _lines() -> Iterator[tuple[Place, list[str]]]:
    """Each place and its names. The file is read afresh each time, so that it takes no memory."""
    with (ASSETS / "data" / "places.tsv").open(encoding="utf-8") as file:
        for line in file:
            if not line.startswith("#"):
                zone, country, region, kind, size, english, spanish, *names = line[:-1].split("\t")
                yield Place(zone, country, region, kind, int(size), english, spanish), names
