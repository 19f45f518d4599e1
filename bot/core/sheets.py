"""The optional part of the contract for a game that is played on a sheet, which people may change.

A sheet crosses this border as the text that its file rule keeps, so equal sheets are equal texts.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from bot.core.options import FileRule
from bot.core.phrases import Phrase, Say

if TYPE_CHECKING:
    from PIL.Image import Image

# The option of such a game that holds a match's sheet. Without it, the game deals its own.
SHEET = "sheet"
# What a form's fields hold, by their names.
Typed: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Blank:
    """A field of a form. Its words are `<game>-blank-<name>` and `<game>-blank-<name>-help`."""

    name: str
    several_lines: bool = False
    # With these, it is a list of up to ten values to tick, each with its name and a description.
    # It then holds those that are ticked, joined by spaces.
    ticks: Mapping[str, tuple[Phrase, Phrase]] = field(default_factory=dict)


@dataclass(frozen=True)
class Sheets:
    """Reads, changes, draws and prints a game's sheets."""

    # The game's own, by the number of players.
    ours: Mapping[int, str]
    file: FileRule
    # Gives a sheet as the file that `file` reads.
    as_file: Callable[[str], bytes]
    # The sheet in a match's setup, as a file that is still to be read.
    in_setup: Callable[[dict[str, Any]], bytes]
    # The fields of each part's form, five at most. A part is called `<game>-part-<name>`.
    parts: Mapping[str, Sequence[Blank]]
    # What every field holds for a sheet, in one language.
    typed: Callable[[str, Say], Typed]
    # A sheet with some of its fields typed anew. Raises Refusal, naming the fault and its place.
    revised: Callable[[str, Typed], str]
    # A sheet in a sentence, which is also its picture's alt text.
    caption: Callable[[str], Phrase]
    # These two are called off the event loop. The page is for `bot.drawing.paper.pdf`.
    picture: Callable[[str, Say], "Image"]
    page: Callable[[str, Say], "Image"]
