"""The optional part of the contract through which a game teaches itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from bot.core.phrases import Phrase

if TYPE_CHECKING:
    from PIL.Image import Image

    from bot.core.game import Scene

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
    def task(self) -> Phrase:
        """The idea and the task, in about 30 words."""
        return Phrase(f"{self.game}-lesson-{self.name}-task")


class Teacher(Protocol[S]):
    """A game's lessons, rules and goals. Words may use Markdown; pictures are as a painter's."""

    def lessons(self) -> Sequence[Lesson[S]]:
        """Six to ten lessons, in order. They are built once."""

    def summary(self, state: S | None, /) -> Phrase:
        """The aim, a turn and what scores, in under 100 words; for this match if there is one."""

    def summary_picture(self, scene: "Scene", state: S | None = None, /) -> "Image":
        """One annotated picture to go with the summary. The scene has no names."""

    def rules_picture(self, state: S | None, scene: "Scene", page: int, /) -> "Image":
        """The picture for a page of the narrator's `rules(state)`, counted from 0."""

    def goals(self, state: S, seat: int, /) -> list[Phrase]:
        """What is still to be won, its rule and the seat's progress, in short pages."""

    def goals_picture(self, state: S, scene: "Scene", seat: int, page: int, /) -> "Image":
        """The picture for a page of `goals`, counted from 0."""

    def reasons(self, state: S, move: str, /) -> list[Reason]:
        """Why a legal move changes the scores. Each seat's parts add up to its change."""

    def in_words(self, state: S, move: str, /) -> Phrase:
        """A move still to be played, in one short line. It may have ceased to be legal."""
