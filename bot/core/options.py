"""What the host may choose for a match, as a game declares it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

# The options that the host gave, by name. A file is given as its text.
Options: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class FileRule:
    """How an option that is an attached file is taken in."""

    most_bytes: int
    # Gives the text that the match keeps. Raises Refusal.
    read: Callable[[bytes], str]


@dataclass(frozen=True)
class Option:
    """An optional argument of `/new <game>`.

    Its words are the messages `<game>-option-<name>` (the argument's name) and
    `<game>-option-<name>-help`, and `<game>-option-<name>-value`, with `$value`, if it has values.
    """

    name: str
    values: tuple[str, ...] = ()
    # The values are only suggestions, and the host may type something else.
    free: bool = False
    file: FileRule | None = None
