"""Text as people type it, cut into plain words. Every game's typist starts here.

A word is a run of letters, a number, a cell's name, `@`, or a symbol that the game gives a
meaning. Case, accents, punctuation, other emoji and invisible marks make no difference.

A typist may guess, but it must say so: only a `Reading` without a doubt is played at once.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.phrases import Phrase, UserText

_MOST_QUOTED = 3
_LONGEST_QUOTE = 20


@dataclass(frozen=True)
class Reading:
    """A legal move in full notation, and any reason why the text may have meant another."""

    move: str
    doubt: Phrase | None = None


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words that mean nothing in any game. "Not" and "or" are left out, since they change a move.
FILLERS = word_set("""
    a also an and at for i ill in into it its ll move my now of ok okay on onto please pls thanks
    the their then to want will with you your
    al con de del despues e el en favor gracias jugada la las le lo los luego me mi mis mover para
    por porfa quiero sobre su sus tambien tu un una vale voy y yo
""")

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
    if letters.isascii():
        return letters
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


def has_doubtful_cells(typed: str) -> bool:
    """Whether its cells can be counted in two ways, as in "d2-d4" and "place a 2"."""
    return len(spellings(typed)) > 1 or bool(re.search(r"\ba [1-9]", " ".join(split(typed))))


def without_asides(typed: str, unknown_in: Callable[[str], Sequence[str]]) -> str:
    """Drop later sentences that are about something else, such as the score in a copied post.

    Such a sentence has two unknown words or, if it names a cell, three.
    """
    first, *later = re.split(r"[.;]\s|\n", typed)
    kept = [part for part in later if len(unknown_in(part)) < 2 + any(map(is_cell, split(part)))]
    return "; ".join([first, *kept])


def _as_typed(typed: str, words: Collection[str]) -> UserText:
    """The first of these plain words that the text has, with its own capitals and accents."""
    pieces = re.findall(r"@?\w+|\S", unicodedata.normalize("NFC", typed))
    found = next((piece for piece in pieces if plain(piece) in words), None) or min(words)
    return UserText(found[:_LONGEST_QUOTE])


def doubt_about(typed: str, unknown: Sequence[str], moves: int, *, guessed: bool) -> Phrase | None:
    """Why a text that fits so many legal moves must be confirmed; None if it need not be."""
    if unknown:
        return Phrase("typed-unknown", words=_quoted(typed, unknown))
    if moves > 1:
        return Phrase("typed-several")
    return Phrase("typed-guessed") if guessed else None


def in_typed_words(
    fault: IllegalMove, typed: str, words_for: Callable[[str], Collection[str]]
) -> IllegalMove:
    """The fault, quoting what was typed in place of the notation's word for it."""
    if not (word := fault.facts.get("word")):
        return fault
    return IllegalMove(
        fault.code, **{**fault.facts, "word": _as_typed(typed, words_for(str(word)))}
    )


def blaming(typed: str, unknown: Sequence[str], fault: IllegalMove, game: str) -> IllegalMove:
    """The fault, after any words that were not understood, since they may be its real cause."""
    if not unknown:
        return fault
    return IllegalMove("unknown-words", words=_quoted(typed, unknown), rest=fault.phrase(game))


def _quoted(typed: str, words: Sequence[str]) -> tuple[Phrase, ...]:
    first = list(dict.fromkeys(words))[:_MOST_QUOTED]
    return tuple(Phrase("typed-word", word=_as_typed(typed, [word])) for word in first)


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
