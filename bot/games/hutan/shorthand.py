"""The words of a typed move, in either language, read into an outline with gaps."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.typed import is_cell, is_number, is_unfinished, plain, spellings, split
from bot.games.hutan.components import Colour
from bot.games.hutan.forest import Flower
from bot.games.hutan.notation import PANGOLIN, Move, cell_named, unreadable
from bot.games.hutan.vocabulary import (
    COLOUR_SYMBOLS,
    COLOURS,
    MEANINGS,
    is_known,
    meanings_of,
    with_colour_words,
)

_SPANISH = {
    "pangolin": "pangolín",
    "red": "rojo",
    "yellow": "amarillo",
    "blue": "azul",
    "white": "blanco",
    "grey": "gris",
}
# A word tied to the cell before it: "f3-red", "f3 (red)".
_TIED = re.compile(r"[a-f][1-6](?:-|\s*[=(]\s*)([a-z]+)")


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


def readings(typed: str) -> list[list[str]]:
    """Each thing that the known words could mean, as the notation's words in its order."""
    tied = any(MEANINGS.get(word) in COLOURS for word in _TIED.findall(plain(typed)))
    meanings = [list(filter(is_known, meanings_of(text))) for text in spellings(typed)]
    # A heart or a star at either end may be a colour, or only an ornament.
    meanings += [
        [word for word in words if word not in COLOUR_SYMBOLS]
        for words in meanings
        if _ends_in_its_only_symbols(words)
    ]
    found = (tuple(reading) for words in meanings for reading in _in_order(words, tied=tied))
    return list(map(list, dict.fromkeys(found)))


def unknown_in(typed: str) -> list[str]:
    return [word for word in meanings_of(typed) if not is_known(word)]


def completions(typed: str) -> list[list[str]]:
    """The notation's words for the text, for each way in which its last word might end."""
    last = "".join(split(typed)[-1:])
    texts = []
    if is_unfinished(typed) and last not in MEANINGS:
        start = plain(typed).removesuffix(last)
        endings = dict.fromkeys(meant for word, meant in MEANINGS.items() if word.startswith(last))
        texts = [f"{start} {ending}" for ending in endings]
    return [readings(text)[0] for text in texts or [typed] if not unknown_in(text)]


def outline_of(words: Sequence[str]) -> Outline:
    """Raises IllegalMove with the code `bad-notation` or `two-cards`."""
    named = tuple(dict.fromkeys(filter(_is_slot, words)))
    if len(named) > 1:
        raise IllegalMove("two-cards", first=named[0], second=named[1])
    slots = tuple(PANGOLIN if word == "pangolin" else int(word) for word in named)
    words = [word for word in words if word not in named]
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


def _is_slot(word: str) -> bool:
    return word == "pangolin" or is_number(word)


def _ends_in_its_only_symbols(words: Sequence[str]) -> bool:
    runs = [symbols for symbols, _ in groupby(words, COLOUR_SYMBOLS.__contains__)]
    return runs in ([False, True], [True, False, True])


def _in_order(words: Sequence[str], *, tied: bool) -> Iterator[list[str]]:
    slots = list(filter(_is_slot, words))
    for flowers, animal, spread in _parts([word for word in words if not _is_slot(word)]):
        for planted in _colours_first(flowers, tied=tied):
            for spreading in _colours_first(spread, tied=tied):
                yield [*slots, *planted, *animal, *spreading]


def _parts(words: list[str]) -> Iterator[tuple[list[str], list[str], list[str]]]:
    """The ways to share the words among the flowers, the animal and the spread."""
    if "animal" not in words:
        yield words, [], []
        return
    at = words.index("animal")
    before, animal, after = words[:at], words[at : at + 2], words[at + 2 :]
    if not animal[1:] and before[-1:] and before[-1] in before[:-1] and is_cell(before[-1]):
        # "c6 tiger", as the animal always stands on a cell that has been planted.
        animal.append(before.pop())
    if not any(map(is_cell, before)):
        before, after = [*before, *after], []
    else:
        yield before, animal, after
    cut = before.index("spread") if "spread" in before else len(before)
    yield before[:cut], animal, [*before[cut:], *after]


def _colours_first(typed: Sequence[str], *, tied: bool) -> list[list[str]]:
    """A colour belongs to the cell after it, unless the text shows that it follows its cell."""
    words = with_colour_words([word for word in typed if word != "spread"])
    runs = [list(run) for _, run in groupby(words, COLOURS.__contains__)]
    if len(runs) == 2 and len(runs[0]) == len(runs[1]) > 1:
        # "red grey f3 e3", or "f3 e3 red grey".
        colours, cells = runs if words[0] in COLOURS else runs[::-1]
        return [[word for pair in zip(colours, cells, strict=True) for word in pair]]
    if not words or words[0] in COLOURS or not (tied or words[-1] in COLOURS):
        return [words]
    swapped = list(words)
    for at in range(1, len(words)):
        if words[at] in COLOURS and is_cell(words[at - 1]):
            swapped[at - 1 : at + 1] = words[at], words[at - 1]
    return [words, swapped]


def _spots(words: Sequence[str]) -> tuple[Spot, ...]:
    spots = []
    colour = None
    for word in words:
        if colour is None and word in COLOURS:
            colour = Colour(word)
        elif colour is None and Cell.parse(word) is None:
            raise unreadable("flower", word)
        else:
            spots.append(Spot(colour, cell_named(word)))
            colour = None
    return (*spots, Spot(colour, None)) if colour else tuple(spots)
