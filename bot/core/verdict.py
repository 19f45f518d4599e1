"""How a position stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Breakdown: TypeAlias = Mapping[str, int | Mapping[str, int]]


@dataclass(frozen=True)
class Verdict:
    """The scores as they would be if the game ended here, and its result if it has."""

    scores: tuple[int, ...]
    breakdown: tuple[Breakdown, ...]
    # Each seat's place from 1, after any tie-break; seats still tied share one. None until over.
    places: tuple[int, ...] | None
    # Scores are comparable, and so set records, within one variant. None sets no records.
    variant: str | None = "standard"
    # The last move left its turn unfinished: the same seat goes on.
    turn_open: bool = False
    # Solo games only.
    stars: int | None = None
    target: int | None = None

    @property
    def winners(self) -> tuple[int, ...] | None:
        if self.places is None:
            return None
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


def shared_places(scores: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place with no tie-break."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)
