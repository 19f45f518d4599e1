"""Text as people type it, cut into plain words. Every game's typist starts here.

A word is a run of letters, a number, a cell's name, `@`, or a symbol that the game gives a
meaning. Case, accents, punctuation, other emoji and invisible marks make no difference.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence

from bot.core.cells import Cell


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words that mean nothing in any game. "Not" and "or" are left out, since they change a move.
FILLERS = word_set("""
    a also an and at for i ill in into it its ll move my now of ok okay on onto please pls thanks
    the their then to want will with you your
    al con de del despues el en favor gracias jugada la las le lo los luego me mi mis mover para
    por porfa quiero sobre su sus tambien tu un una vale voy y yo
""")

_NEGATIONS = word_set("no not never nunca t")
# Discord's mentions and custom emoji, a heart, and symbols that decompose into letters or are
# blank letters themselves.
_NOISE = re.compile(r"<(?:@[!&]?|a?:\w+:)\d+>|<3+\b|[™\u2139\u115f\u1160\u3164\uffa0]")
# The points that a button shows beside its cell.
_POINTS = re.compile(r"\([+−-]\d+\)|(?<=\S )[+−]\d+\b")
# A cell comes first, so that "f3e3" is two of them. "@ana" stays whole, as a name.
_WORD = r"[a-z][0-9]+|@[a-z]{3,}|[^\W0-9_]+|[0-9]+|@"
_SPAN = re.compile(
    r"([a-z][0-9]{1,2})\s*(?:[-‐‑‒–—―−>→]+|\.{2,}|\b(?:to|through|a|al|hasta)\b)\s*"
    r"(?=([a-z][0-9]{1,2})\b)"
)


def plain(typed: str) -> str:
    """In lower case, without accents or invisible marks."""
    letters = unicodedata.normalize("NFKD", _NOISE.sub(" ", typed)).lower()
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Mc", "Me", "Cf"))


def split(typed: str, symbols: Collection[str] = ()) -> list[str]:
    text = _POINTS.sub(" ", plain(typed))
    return re.findall("|".join((_WORD, *map(re.escape, symbols))), text)


def is_unfinished(typed: str) -> bool:
    """Whether the last word may be only the start of one."""
    return re.search(r"(?:[^\W_]|@)\Z", plain(typed)) is not None


def is_number(word: str) -> bool:
    return re.fullmatch(r"[0-9]{1,9}", word) is not None


def is_cell(word: str) -> bool:
    return Cell.parse(word) is not None


def spellings(typed: str) -> list[str]:
    """The text, and if "d2-d4" in it could stand for "d2 d3 d4", the text with that spelled out."""
    text = plain(typed)
    spelled = _SPAN.sub(_spelled_out, text)
    return [text] if spelled == text else [text, spelled]


def with_whole_cells(words: Sequence[str]) -> list[str]:
    """Join "b 3" into "b3", as a phone's change of keyboard invites. Spanish "y" is no column."""
    joined = re.sub(r"(?<!\S)([a-t]) ([1-9][0-9]?)(?!\S)", r"\1\2", " ".join(words))
    return joined.split()


def without_name(words: Sequence[str], verbs: Collection[str], known: Collection[str]) -> list[str]:
    """Drop the player's name from a copy of a post, where it stands before one of the `verbs`.

    Words that could be part of the move, because they are `known` or cells, are never dropped.
    """
    start = next((at for at, word in enumerate(words) if word in verbs), 0)
    name = words[:start]
    meaningful = any(word in known or word in _NEGATIONS or is_cell(word) for word in name)
    if meaningful or all(word in FILLERS or is_number(word) for word in name):
        return list(words)
    return list(words[start:])


def _spelled_out(span: re.Match[str]) -> str:
    first, last = Cell.parse(span[1]), Cell.parse(span[2])
    if first is None or last is None:
        return span[0]
    columns, rows = last.column - first.column, last.row - first.row
    steps = abs(columns + rows)
    if (columns and rows) or steps < 2:
        return span[0]
    cells = (first.shifted(columns // steps * n, rows // steps * n) for n in range(steps))
    return "".join(f"{cell.name} " for cell in cells)
