"""What a game's analyst finds out about moves."""

from typing import NamedTuple, TypeAlias


class Value(NamedTuple):
    """What the mover can expect at the end of the match, after a move."""

    score: float
    # The score less the rivals', which is what moves are compared by. Only differences matter.
    lead: float


# By the move's full notation.
Values: TypeAlias = dict[str, Value]
