"""What a game's teacher gives: lessons, pages of goals, and the reasons for points."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.core.phrases import Phrase

S = TypeVar("S")


@dataclass(frozen=True)
class Reason:
    """One part of the change that a move makes to a seat's score."""

    seat: int
    points: int
    # Without the points: "tree".
    cause: Phrase


@dataclass(frozen=True)
class Feedback:
    """Whether a learner's move did what was asked, and why, or what the mistake costs."""

    passed: bool
    why: Phrase


@dataclass(frozen=True)
class Lesson(Generic[S]):
    """A position in which the learner makes one move, with the real panel and rules."""

    game: str
    # Stored with a person's progress, so it never changes. Up to 12 of a-z.
    name: str
    # The learner is the seat to move. The rules can apply any legal move to this state.
    state: S
    # Given the states before and after the move, so that every good answer passes.
    judge: Callable[[S, S], Feedback]
    # The move that "Show me" makes, in full notation.
    answer: str

    @property
    def title(self) -> Phrase:
        return Phrase(f"{self.game}-lesson-{self.name}")

    @property
    def idea(self) -> Phrase:
        """The rule that it teaches, which is shown until the first tap."""
        return Phrase(f"{self.game}-lesson-{self.name}-idea")

    @property
    def task(self) -> Phrase:
        """One sentence. The judge passes every move that does what it says, and no other."""
        return Phrase(f"{self.game}-lesson-{self.name}-task")


class GoalsPage(NamedTuple):
    # A word or two, for the page's button.
    name: Phrase
    text: Phrase
