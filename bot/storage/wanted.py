"""What someone types to find a match. SQLite folds only ASCII, so texts are compared here."""

import re
from collections.abc import Iterable
from sqlite3 import Row

from bot.storage.players import fold

# For a statement on `matches`: the title and the players' names, a line each.
TEXTS = (
    "title || char(10) || coalesce("
    "(SELECT group_concat(name, char(10)) FROM seats WHERE match_id = matches.id), '')"
)
_NUMBER = re.compile(r"#?([0-9]{1,9})")


def serial(typed: str) -> int | None:
    """The match's number in "12" or "#12"."""
    found = _NUMBER.fullmatch(typed)
    return int(found[1]) if found else None


def fitting(typed: str, rows: Iterable[Row]) -> list[str]:
    """Of rows of an id and its texts, the ids where one text has every word that was typed."""
    words = fold(typed).split()
    longest = max(words, key=len, default="")
    return [
        row[0]
        for row in rows
        if longest in (texts := fold(row[1]))
        and any(all(word in text for word in words) for text in texts.split("\n"))
    ]
