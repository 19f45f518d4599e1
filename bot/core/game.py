"""The contract between a game and the rest of Arboleda.

A game is a handful of modules, each of which fits one protocol here. `S` is its frozen state. A
*view* is a state with the secrets taken out; everything but the rules is given only views.
Moves cross this border as text, in the game's full notation.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypeVar

from bot.core.analysis import Contrast, Side, Values
from bot.core.options import Option, Options
from bot.core.phrases import Phrase, Say, UserText
from bot.core.rulebook import Chapter
from bot.core.scorer import Scorer
from bot.core.sheets import Sheets
from bot.core.solving import Solver
from bot.core.steps import Composer, Picks
from bot.core.teaching import GoalsPage, Lesson, Reason
from bot.core.typed import Reading
from bot.core.verdict import Breakdown, Verdict

if TYPE_CHECKING:
    from PIL.Image import Image

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)

# Every card and die of a match, as plain JSON data.
Setup: TypeAlias = dict[str, Any]
# So many can be told apart in a picture, and listed in one message.
MOST_SEATS = 6


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Dealer(Protocol[S]):
    """From the host's options to the first state, and back to a setup."""

    def check(self, options: Options, /) -> None:
        """Raise Refusal, naming the fault, unless a match can be dealt with these options."""

    def deal(self, options: Options, seats: int, rng: Random, /) -> Setup:
        """Settle all of a match's chance. The options have been checked."""

    def start(self, setup: Setup, seats: int, /) -> S:
        """The first state. The setup is untrusted: raises UnusableRecord."""

    def setup_of(self, state: S, /) -> Setup:
        """The setup, as far as the state knows it. That of a view can be published."""


class Rules(Protocol[S]):
    def to_move(self, state: S, /) -> int | None:
        """The seat to move, or None once the game is over."""

    def apply(self, state: S, move: str, /) -> S:
        """Raises IllegalMove, or UnusableRecord if the move needs a secret that is missing."""

    def verdict(self, state: S, /) -> Verdict: ...

    def view(self, state: S, /) -> S:
        """The state without what is still secret. The games here hide nothing from one seat."""

    def revealed(self, state: S, /) -> int:
        """How many secrets have come to light. No undo goes back past a change in this."""

    def turns(self, state: S, /) -> int:
        """About how many turns each seat has in a whole match. To leave before half is early."""

    def as_mover(self, state: S, seat: int, /) -> S | None:
        """The position with a waiting seat to move, for trying moves; None if it has none."""

    def can_plan(self, state: S, seat: int, /) -> bool:
        """Whether a waiting seat's next turn can be played from what is known now."""

    def meaning(self, state: S, move: str, /) -> str:
        """What a legal move does here. A queued move is played only if this has not changed."""


class Typist(Protocol[S_contra]):
    """The short forms that people type, in either language."""

    def read(self, state: S_contra, typed: str, /) -> Reading:
        """The legal move that the text most likely means. Raises IllegalMove if there is none."""

    def suggest(self, state: S_contra, typed: str, language: str, /) -> list[str]:
        """Up to 25 legal moves that continue the text, each of at most 100 characters."""


class Narrator(Protocol[S_contra]):
    """A position in words. Phrases may use Discord's Markdown, except those for `caption`."""

    def options(self, options: Options, /) -> list[Phrase]:
        """A few words for each thing that the host chose, for the lobby."""

    def progress(self, state: S_contra, /) -> Phrase:
        """How far the game has come, in a few words: "Round 3 of 9"."""

    def played(self, state: S_contra, index: int, name: UserText, /) -> Phrase:
        """One sentence, of about 250 characters at most, on the match's move number `index`."""

    def caption(self, state: S_contra, names: Sequence[UserText], /) -> Phrase:
        """Alt text for the table's picture."""

    def position(self, state: S_contra, names: Sequence[UserText], /) -> list[Phrase]:
        """The whole position for a screen reader, in paragraphs of under 1,900 characters."""

    def items(self, breakdown: Breakdown, /) -> list[tuple[Phrase, int]]:
        """A seat's score line by line, with short labels. All seats have the same lines."""

    def outcome(self, state: S_contra, names: Sequence[UserText], /) -> list[Phrase]:
        """What a finished game's scores do not tell: a tie-break, stars, a target."""


@dataclass(frozen=True)
class Scene:
    """What a picture needs besides the state. The font can draw the names, but they may be long."""

    names: tuple[str, ...]
    say: Say
    # In a replay, what matters is the move just made rather than the one to come.
    replay: bool = False
    # The seats' places, if they are not those that the rules give, as when players have left.
    places: tuple[int, ...] | None = None


class Painter(Protocol[S_contra]):
    """Landscape pictures, ready for `bot.drawing.encoding`. Called off the event loop."""

    def table(self, state: S_contra, scene: Scene, /) -> "Image":
        """The turn's picture. It keeps one size all through a match."""

    def board(self, state: S_contra, scene: Scene, seat: int | None, /) -> "Image":
        """Everything on the table, or one seat's part of it, large."""

    def panel(self, state: S_contra, scene: Scene, picks: Picks, /) -> "Image":
        """The mover's half-made move, with the next choices marked."""

    def score(self, state: S_contra, scene: Scene, /) -> "Image":
        """Where the points come from."""


class Teacher(Protocol[S]):
    """A game's lessons, rules and goals. Words may use Markdown; pictures are as a painter's."""

    def lessons(self) -> Sequence[Lesson[S]]:
        """Six to ten lessons, in order. They are built once."""

    def summary(self, state: S | None, /) -> Phrase:
        """The aim, a turn and what scores, in under 100 words; for this match if there is one."""

    def summary_picture(self, scene: Scene, state: S | None = None, /) -> "Image":
        """One annotated picture to go with the summary. The scene has no names."""

    def rules_picture(self, state: S | None, scene: Scene, name: str, /) -> "Image":
        """The picture that a chapter or a ruling of `rulebook(state)` names."""

    def goals(self, state: S, seat: int, /) -> list[GoalsPage]:
        """What is still to be won, its rule and the seat's progress, in one short page or more.

        The page that the seat most needs comes first.
        """

    def goals_picture(self, state: S, scene: Scene, seat: int, page: int, /) -> "Image":
        """The picture for a page of `goals`, counted from 0."""

    def reasons(self, state: S, move: str, /) -> list[Reason]:
        """Why a legal move changes the scores. Each seat's parts add up to its change."""

    def in_words(self, state: S, move: str, /) -> Phrase:
        """A move still to be played, in one short line. It may have ceased to be legal."""


@dataclass(frozen=True)
class Analyst(Generic[S]):
    """Judges moves for a review. It is given views, and so only what the player knew."""

    # Values the given legal moves and the best alternatives in one seeded search. No move's value
    # depends on which others are given. It runs in the worker process, so it is a plain function
    # in a module that imports neither Pillow nor discord.
    values: Callable[[S, Sequence[str], int], Values]
    # Why the second of two moves is better than the first. It is given the seats' names.
    contrast: Callable[[S, str, str, Sequence[UserText]], Contrast]
    # Two moves side by side, each with the scores after it, its cells and its evidence.
    picture: Callable[[S, Scene, tuple[Side, Side]], "Image"]
    # The points by which a loss may differ between seeds. No smaller loss is pointed out.
    noise: float
    # What each level of the computer loses a move, for comparison.
    mean_loss: Mapping[Level, float]


@dataclass(frozen=True)
class Game(Generic[S]):
    """A game, put together. Its title is the message `<name>-title`.

    It also has the messages `<name>-summary` (100 characters at most), `<name>-variant` (with
    `$variant`) and `<name>-illegal-<code>` for each code that it raises.
    """

    name: str
    seats: range
    dealer: Dealer[S]
    rules: Rules[S]
    typist: Typist[S]
    composer: Composer[S]
    narrator: Narrator[S]
    painter: Painter[S]
    # The rules of the game in general or, given a view, of that match.
    rulebook: Callable[[S | None], Sequence[Chapter]]
    # From a view, a level and a seed to a move. It runs in the worker process, so it is a plain
    # function in a module that imports neither Pillow nor discord.
    computer: Callable[[S, Level, int], str]
    options: tuple[Option, ...] = ()
    # A campaign's solo variants, in order, each with its target. They are one option's values.
    campaign: Mapping[str, int] = field(default_factory=dict)
    # Without a teacher a game has no lessons or goals, and without an analyst no review.
    teacher: Teacher[S] | None = None
    analyst: Analyst[S] | None = None
    # With a scorer, a game that was played at a real table can be scored and kept.
    scorer: Scorer | None = None
    # A game with a solver has puzzles, in `assets/data/puzzles/<name>.jsonl`.
    solver: Solver[S] | None = None
    # With these, people can change, save and print the sheet that it is played on.
    sheets: Sheets | None = None


AnyGame: TypeAlias = Game[Any]
