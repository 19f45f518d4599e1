"""A move, and its full written form: `2 red b3 yellow b4 animal b3 blue a3`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.phrases import UserText
from bot.games.hutan.components import CELLS, Colour
from bot.games.hutan.forest import Flower

# The slot of a move that takes the pangolin in place of a card.
PANGOLIN = None

_CELLS = {cell.name: cell for cell in CELLS}
_COLOURS = {colour.value: colour for colour in Colour}


@dataclass(frozen=True)
class Move:
    slot: int | None
    flowers: tuple[Flower, ...] = ()
    animal: Cell | None = None
    spread: tuple[Flower, ...] = ()

    def __str__(self) -> str:
        words = ["pangolin" if self.slot is PANGOLIN else str(self.slot)]
        words += (f"{colour} {cell.name}" for colour, cell in self.flowers)
        if self.animal is not None:
            words.append(f"animal {self.animal.name}")
        words += (f"{colour} {cell.name}" for colour, cell in self.spread)
        return " ".join(words)


def parse(text: str) -> Move:
    """Read the full notation. Raises IllegalMove with the code `bad-notation`."""
    source, *words = text.lower().split() or [""]
    if source != "pangolin" and not re.fullmatch(r"[0-9]{1,9}", source):
        raise unreadable("slot", source)
    slot = PANGOLIN if source == "pangolin" else int(source)
    if "animal" not in words:
        return Move(slot, _flowers(words))
    at = words.index("animal")
    animal, *spread = words[at + 1 :] or [""]
    return Move(slot, _flowers(words[:at]), cell_named(animal), _flowers(spread))


def cell_named(word: str) -> Cell:
    if word not in _CELLS:
        raise unreadable("cell", word)
    return _CELLS[word]


def unreadable(expected: str, word: str) -> IllegalMove:
    """The error for a word, or the end of the text, where something else was due."""
    return IllegalMove("bad-notation", expected=expected, word=UserText(word[:20]), size=len(word))


def _flowers(words: Sequence[str]) -> tuple[Flower, ...]:
    flowers = []
    for colour, cell in zip(words[::2], [*words[1::2], ""], strict=False):
        if colour not in _COLOURS:
            raise unreadable("colour", colour)
        flowers.append(Flower(_COLOURS[colour], cell_named(cell)))
    return tuple(flowers)
