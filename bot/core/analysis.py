"""What a game's analyst finds out about moves: their values, and what tells two apart."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from bot.core.cells import Cell
from bot.core.phrases import Phrase


class Value(NamedTuple):
    """What the mover can expect at the end of the match, after a move."""

    score: float
    # The score less the rivals', which is what moves are compared by. Only differences matter.
    lead: float


# By the move's full notation.
Values: TypeAlias = dict[str, Value]


class Evidence(NamedTuple):
    """What the picture of a move must show, for a reason to be checked against it."""

    cells: tuple[Cell, ...] = ()
    # The rival of whom the reason speaks.
    rival: int | None = None
    # A move that could follow, in full notation: that rival's, or else the mover's own.
    sequel: str | None = None


class Contrast(NamedTuple):
    """A true claim about the positions after two moves, which speaks for the better one."""

    # It calls the better move "it", and the worse one "the other move".
    reason: Phrase
    worse: Evidence = Evidence()
    better: Evidence = Evidence()


class Side(NamedTuple):
    """One of the two moves in a review's picture."""

    heading: str
    move: str
    evidence: Evidence = Evidence()
    praised: bool = False


def weightiest(found: Iterable[tuple[float, Contrast]]) -> Contrast:
    """The contrast that is likely to be worth most points, or else an admission of having none."""
    unknown = 0.0, Contrast(Phrase("review-why-unknown"))
    return max(found, key=lambda each: each[0], default=unknown)[1]
