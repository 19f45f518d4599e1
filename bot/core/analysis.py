"""The optional part of the contract through which a game's computer judges moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from bot.core.phrases import Phrase

if TYPE_CHECKING:
    from PIL.Image import Image

    from bot.core.game import Level, Scene

S = TypeVar("S")


class Value(NamedTuple):
    """What the mover can expect at the end of the match, after a move."""

    score: float
    # The score less the rivals', which is what moves are compared by. Only differences matter.
    lead: float


# By the move's full notation.
Values: TypeAlias = dict[str, Value]


@dataclass(frozen=True)
class Analyst(Generic[S]):
    """Every function is given a view, so a verdict rests only on what the player knew."""

    # Values the given legal moves and the best alternatives in one seeded search. No move's value
    # depends on which others are given. It runs in the worker process, so it is a plain function
    # in a module that imports neither Pillow nor discord.
    values: Callable[[S, Sequence[str], int], Values]
    # Why the first move is worse than the second: a sentence that starts with "It".
    fault: Callable[[S, str, str], Phrase]
    # The two moves side by side, each under its heading.
    picture: Callable[[S, "Scene", tuple[str, str], tuple[str, str]], "Image"]
    # The points by which a loss may differ between seeds. No smaller loss is pointed out.
    noise: float
    # What each level of the computer loses a move, for comparison.
    mean_loss: Mapping["Level", float]
