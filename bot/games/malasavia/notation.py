"""A move, and its full written form: `trade 7 extend b3 a3 grow h5 g5@h3`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.phrases import UserText

KEYWORDS = ("sow", "trade", "extend", "grow", "done")


class Branch(NamedTuple):
    cell: Cell
    # The seed of its tree. A move may leave it out when only one tree could take the branch.
    seed: Cell | None = None

    def __str__(self) -> str:
        return self.cell.name if self.seed is None else f"{self.cell.name}@{self.seed.name}"


@dataclass(frozen=True)
class Move:
    """With no part at all, it is `done`."""

    sow: Cell | None = None
    trade: int | None = None
    # Cells of the species picture.
    extend: tuple[Cell, ...] = ()
    grow: tuple[Branch, ...] = ()

    @property
    def spends_seed(self) -> bool:
        return self.sow is not None or self.trade is not None

    def __str__(self) -> str:
        words = []
        if self.sow is not None:
            words += ["sow", self.sow.name]
        if self.trade is not None:
            words += ["trade", str(self.trade)]
        if self.extend:
            words += ["extend", *(cell.name for cell in self.extend)]
        if self.grow:
            words += ["grow", *map(str, self.grow)]
        return " ".join(words) or "done"


DONE = Move()


def parse(text: str) -> Move:
    """Read the full notation. Raises IllegalMove with the code `bad-notation`."""
    words = text.lower().split()
    if words == ["done"]:
        return DONE
    sow = _part(words, "sow", most=1)
    trade = [] if sow else _part(words, "trade", most=1)
    move = Move(
        sow=_cell(sow[0]) if sow else None,
        trade=_box(trade[0]) if trade else None,
        extend=tuple(map(_cell, _part(words, "extend"))),
        grow=tuple(map(_branch, _part(words, "grow"))),
    )
    if words or move == DONE:
        raise unreadable("part", words)
    return move


def _part(words: list[str], keyword: str, most: int | None = None) -> list[str]:
    """Take a keyword off the front of the words, if it is there, and return what it governs."""
    if words[:1] != [keyword]:
        return []
    del words[0]
    taken: list[str] = []
    while words and words[0] not in KEYWORDS and len(taken) != most:
        taken.append(words.pop(0))
    if not taken:
        raise unreadable("box" if keyword == "trade" else "cell", words)
    return taken


def _cell(word: str) -> Cell:
    cell = Cell.parse(word)
    if cell is None:
        raise unreadable("cell", [word])
    return cell


def _box(word: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]?", word):
        raise unreadable("box", [word])
    return int(word)


def _branch(word: str) -> Branch:
    cell, at, seed = word.partition("@")
    if at and not (cell and seed):
        raise unreadable("cell", [word])
    return Branch(_cell(cell), _cell(seed) if at else None)


def unreadable(expected: str, rest: Sequence[str]) -> IllegalMove:
    word = rest[0][:20] if rest else ""
    return IllegalMove("bad-notation", expected=expected, word=UserText(word or "…"))
