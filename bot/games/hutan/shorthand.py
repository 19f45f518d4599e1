"""The words of a typed move, in either language, read into an outline with gaps."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.cells import Cell
from bot.games.hutan.components import ANIMALS, CELLS, Colour
from bot.games.hutan.forest import Flower
from bot.games.hutan.notation import PANGOLIN, Move, cell_named, unreadable

_SPANISH = {
    "pangolin": "pangolín",
    "red": "rojo",
    "yellow": "amarillo",
    "blue": "azul",
    "white": "blanco",
    "grey": "gris",
}
_SPANISH_ANIMALS = ("tigre", "casuario", "rinoceronte", "calao")
# Every word that may be typed, without accents, and the notation's word for it.
_MEANINGS = {
    **{word: word for word in ("pangolin", "animal", *Colour, *(cell.name for cell in CELLS))},
    **{_SPANISH[colour]: colour for colour in Colour},
    **dict.fromkeys((*ANIMALS.values(), *_SPANISH_ANIMALS), "animal"),
    "roja": "red",
    "amarilla": "yellow",
    "blanca": "white",
    "gray": "grey",
}
_COLOURS = frozenset(Colour)
_FILLERS = frozenset(
    ("card", "carta", "flower", "flor", "on", "en", "and", "y", "spread", "expansion")
)
_WORD = re.compile(r"[^\s,;:]+")


class Spot(NamedTuple):
    """A flower as typed. The colour may be left out, and the cell may be still to come."""

    colour: Colour | None
    cell: Cell | None

    def allows(self, flower: Flower) -> bool:
        return self.colour in (None, flower.colour) and self.cell in (None, flower.cell)


@dataclass(frozen=True)
class Outline:
    # The slot that was named, alone; empty if it was left out.
    slots: tuple[int | None, ...]
    flowers: tuple[Spot, ...]
    # The word "animal" was typed, even if its cell is still to come.
    welcomes: bool = False
    animal: Cell | None = None
    spread: tuple[Spot, ...] = ()


def words_of(typed: str) -> list[str]:
    """The notation's word for each typed one. An unknown word is kept, to be named later."""
    return [_MEANINGS.get(word, word) for word in _split(typed) if word not in _FILLERS]


def completions(typed: str) -> list[list[str]]:
    """The words of the text, for each way in which its last word might end."""
    *whole, last = _split(typed) or [""]
    if not _WORD.match(typed[-1:]) or last in _MEANINGS:
        return [words_of(typed)]
    start = words_of(" ".join(whole))
    endings = dict.fromkeys(meant for word, meant in _MEANINGS.items() if word.startswith(last))
    return [[*start, ending] for ending in endings] or [words_of(typed)]


def outline_of(words: Sequence[str]) -> Outline:
    """Raises IllegalMove with the code `bad-notation`."""
    slots: tuple[int | None, ...] = ()
    if words and re.fullmatch(r"pangolin|[0-9]{1,9}", words[0]):
        slots = (PANGOLIN if words[0] == "pangolin" else int(words[0]),)
        words = words[1:]
    if "animal" not in words:
        return Outline(slots, _spots(words))
    at = words.index("animal")
    animal = cell_named(words[at + 1]) if words[at + 1 :] else None
    return Outline(slots, _spots(words[:at]), True, animal, _spots(words[at + 2 :]))


def written(move: Move, language: str) -> str:
    """The full notation, in the reader's language."""
    if language != "es":
        return str(move)
    return " ".join(_SPANISH.get(word, word) for word in str(move).split())


def _split(typed: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", typed).lower()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    # Phones end a sentence for you.
    return _WORD.findall(plain.rstrip(". "))


def _spots(words: Sequence[str]) -> tuple[Spot, ...]:
    spots = []
    colour = None
    for word in words:
        if colour is None and word in _COLOURS:
            colour = Colour(word)
        elif colour is None and Cell.parse(word) is None:
            raise unreadable("flower", word)
        else:
            spots.append(Spot(colour, cell_named(word)))
            colour = None
    return (*spots, Spot(colour, None)) if colour else tuple(spots)
