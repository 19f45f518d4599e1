"""A position, frozen."""

from dataclasses import dataclass

NUMBERS = ("1", "2", "3")
ROUNDS = 2
BONUS = 5


@dataclass(frozen=True)
class State:
    bonuses: tuple[str | None, ...]
    # What each seat has said.
    said: tuple[tuple[str, ...], ...]
    mover: int = 0

    @property
    def round(self):
        return min(map(len, self.said))

    @property
    def open_numbers(self):
        return [number for number in NUMBERS if number not in self.said[self.mover]]
