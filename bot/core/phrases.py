"""Words as data. They become English or Spanish only at the edge, in `bot.words`."""

from dataclasses import dataclass
from typing import Protocol, TypeAlias


class UserText(str):
    """Text that a user wrote, such as a name. It is escaped wherever it could format or ping."""

    __slots__ = ()


# A tuple reads as a list: "a, b and c".
Fact: TypeAlias = "str | int | Phrase | tuple[Fact, ...]"


@dataclass(frozen=True, init=False)
class Phrase:
    """A message of the Fluent files, with the facts that fill it in."""

    key: str
    facts: tuple[tuple[str, Fact], ...]

    def __init__(self, key: str, /, **facts: Fact) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "facts", tuple(facts.items()))


class Say(Protocol):
    """Puts a phrase, or a message key and its facts, into one language."""

    @property
    def language(self) -> str: ...

    def __call__(self, phrase: Phrase | str, /, **facts: Fact) -> str: ...
