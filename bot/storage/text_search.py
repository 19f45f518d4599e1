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


def pattern(typed: str) -> str:
    """The value for the parameter of `might_fit`."""
    return "%".join(("", *_words(typed), ""))


def might_fit(column: str, parameter: str) -> str:
    """SQL that rules out the ASCII texts that do not fit, so that few are left for `fitting`."""
    return f"({column} LIKE {parameter} OR length({column}) != length(CAST({column} AS BLOB)))"


def fitting(typed: str, rows: Iterable[Row]) -> list[str]:
    """The ids of the rows, each an id and its texts, where a text has the typed words in order."""
    words = _words(typed)
    return [row[0] for row in rows if any(_has(text, words) for text in fold(row[1]).split("\n"))]


def _words(typed: str) -> list[str]:
    """Fold the typed words. Each but the first gets a space, so that it must begin a word."""
    return [" " * (number > 0) + word for number, word in enumerate(fold(typed).split())]


def _has(text: str, words: Iterable[str]) -> bool:
    for word in words:
        _, found, text = text.partition(word)
        if not found:
            return False
    return True
