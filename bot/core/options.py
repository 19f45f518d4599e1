"""What the host may choose for a match, as a game declares it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

# The options that the host gave, by name. A file is given as its text.
Options: TypeAlias = Mapping[str, str]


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
    # The option is an attached text file of at most this many bytes.
    file_limit: int | None = None
