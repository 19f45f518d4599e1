"""Untrusted JSON values that know their place in a sheet, so that a fault can name it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, TypeAlias

from bot.core.errors import Refusal
from bot.core.phrases import Fact, Phrase, UserText

Path: TypeAlias = tuple[str | int, ...]


class SheetFault(Refusal):
    """A problem, worded with its place in a file. A form names that place in its own way."""

    def __init__(self, path: Path, problem: Phrase) -> None:
        place = Phrase("malasavia-place-sheet")
        for depth, step in enumerate(path):
            if isinstance(step, int):
                place = Phrase("malasavia-place-entry", within=place, number=step)
            elif depth:
                place = Phrase("malasavia-place-inner", within=place, name=quoted(step))
            else:
                place = Phrase("malasavia-place-key", name=quoted(step))
        super().__init__("malasavia-bad-sheet", place=place, problem=problem)
        self.path, self.problem = path, problem


class Pairs(tuple[tuple[str, Any], ...]):
    """A JSON object as it was written, with any keys that it repeats."""

    __slots__ = ()


@dataclass(frozen=True)
class Field:
    """A value, and the keys and entry numbers that lead to it."""

    value: Any
    path: Path = ()

    def fault(self, problem: str, /, **facts: Fact) -> Refusal:
        return SheetFault(self.path, Phrase(f"malasavia-fault-{problem}", **facts))

    def at(self, number: int) -> "Field":
        """The place of one of its entries, for a fault."""
        return Field(None, (*self.path, number))

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.fault("text")
        return self.value.lower()

    def words(self) -> str:
        return _plain(self.text())

    def number(self, least: int, most: int) -> int:
        if type(self.value) not in (int, float) or self.value not in range(least, most + 1):
            raise self.fault("number", least=least, most=most)
        return int(self.value)

    def entries(self, least: int, most: int) -> list["Field"]:
        if type(self.value) not in (list, tuple):
            raise self.fault("list")
        if not least <= len(self.value) <= most:
            problem = "exactly" if least == most else "entries"
            raise self.fault(problem, count=len(self.value), least=least, most=most)
        return [Field(value, (*self.path, at)) for at, value in enumerate(self.value, 1)]

    def members(self) -> dict[str, "Field"]:
        if not isinstance(self.value, dict | Pairs):
            raise self.fault("object")
        members = {}
        for written, value in self.value.items() if isinstance(self.value, dict) else self.value:
            key = _plain(written)
            if key in members:
                raise self.fault("twice", word=quoted(key))
            members[key] = Field(value, (*self.path, key))
        return members

    def having(self, keys: Collection[str]) -> dict[str, "Field"]:
        members = self.members()
        for key in members:
            if key not in keys:
                raise self.fault("unknown-key", word=quoted(key), keys=tuple(keys))
        for key in keys:
            if key not in members:
                raise self.fault("missing-key", word=key)
        return members


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


def quoted(text: str) -> UserText:
    return UserText("".join(mark if mark.isprintable() else "?" for mark in text[:40]))
