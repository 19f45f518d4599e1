"""A match's log. With the setup, it is the whole truth about who sat where and played what."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from bot.core.game import Level


class By(StrEnum):
    PERSON = "person"
    PLAN = "plan"
    COMPUTER = "computer"
    CLOCK = "clock"
    # The computer was to move but failed, so the move was picked at random.
    CHANCE = "chance"

    @property
    def computers_turn(self) -> bool:
        """Whether the computer held the seat."""
        return self in (By.COMPUTER, By.CHANCE)

    @property
    def own(self) -> bool:
        """Whether the seat's person chose the move."""
        return self in (By.PERSON, By.PLAN)


class Seating(StrEnum):
    START = "start"
    TIMED_OUT = "timed-out"
    RETURNED = "returned"
    RESIGNED = "resigned"
    # After a week of silence.
    REPLACED = "replaced"
    # Their time bank was used up.
    OUT_OF_TIME = "out-of-time"
    # By a manager or an organiser, although they had not been silent.
    REMOVED = "removed"
    TOOK_OVER = "took-over"
    # They used a manager's power at this table. They keep the seat, but are placed last.
    STEPPED_IN = "stepped-in"

    @property
    def seats_someone(self) -> bool:
        return self in (Seating.START, Seating.TOOK_OVER)

    @property
    def vacates(self) -> bool:
        return self in (Seating.RESIGNED, Seating.REPLACED, Seating.OUT_OF_TIME, Seating.REMOVED)


class Ending(StrEnum):
    CONCEDED = "conceded"
    AGREED = "agreed"
    DESERTED = "deserted"
    ADMIN = "admin"
    # It could not be played, and its season closed.
    SEASON_OVER = "season-over"
    # It would have been shelved, with a leaver's loss still to be counted.
    IDLE = "idle"


class _Event(Struct, frozen=True, tag_field="kind"):
    at: int


class Seated(_Event, frozen=True, tag="seated"):
    """From here on, this is who holds the seat."""

    seat: int
    cause: Seating
    user_id: int | None
    name: str
    level: Level | None


class Moved(_Event, frozen=True, tag="moved"):
    seat: int
    cause: By
    move: str
    # Seconds on the turn's clock.
    took: int


class Undone(_Event, frozen=True, tag="undone"):
    seat: int
    # How many of the moves stand.
    keep: int


class Ended(_Event, frozen=True, tag="ended"):
    """The match stopped before its last move. A seat is named if only its person was left."""

    cause: Ending
    seat: int | None = None


# An event's `seq` is its place in the log, from 1.
Event: TypeAlias = Seated | Moved | Undone | Ended
