"""A move made by taps: the steps that a game's composer offers, and the way through them."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Protocol, TypeAlias, TypeVar

from bot.core.phrases import Phrase

# The ids of the choices made so far. They travel in a button's id, joined by commas.
Picks: TypeAlias = tuple[str, ...]
PICKS_LENGTH = 72
# One step must fit four menus of 25. A game with more to offer asks in two steps.
MOST_CHOICES = 100

S_contra = TypeVar("S_contra", contravariant=True)


class Tone(Enum):
    GOOD = auto()
    PLAIN = auto()
    # It costs points now, which later moves can win back. It looks plain, and is listed after.
    OUTLAY = auto()
    COSTLY = auto()


@dataclass(frozen=True)
class Choice:
    """One answer to a step. Its id uses only a-z, 0-9 and `@`; its label suits a phone's button."""

    id: str
    label: Phrase
    emoji: str | None = None
    tone: Tone = Tone.PLAIN
    # For a cell, its row and column in the picture, from the top left. Buttons are laid out so.
    at: tuple[int, int] | None = None


@dataclass(frozen=True)
class Step:
    """Where a half-made move stands.

    `move` is set once the picks make a legal move. There may still be choices then, if the rest
    of the turn is optional.
    """

    prompt: Phrase
    choices: tuple[Choice, ...] = ()
    move: str | None = None
    # A line each: what is picked so far and, with a move, its result and any warnings.
    notes: tuple[Phrase, ...] = ()

    @property
    def forced(self) -> bool:
        return len(self.choices) == 1 and self.move is None


class Composer(Protocol[S_contra]):
    """Builds the mover's move from small choices. Both functions work on a view."""

    def compose(self, state: S_contra, picks: Picks, /) -> Step:
        """The step after `picks`, each of which was offered in its turn.

        Every choice leads to a legal move, and every legal move can be reached. The first step's
        choices, 20 at most, are the buttons of the turn's post.
        """

    def picks_for(self, state: S_contra, move: str, /) -> Picks:
        """Picks, forced ones included, that make a legal `move` or one with the same result."""


@dataclass(frozen=True)
class Draft:
    """A half-made move at a step that needs a person."""

    picks: Picks
    step: Step
    # The picks at the last step that needed a person; None if there was none.
    back: Picks | None


def follow(composer: Composer[S_contra], state: S_contra, picks: Picks) -> Draft | None:
    """Follow picks, then any steps with one answer. None if a pick was never on offer."""
    made: Picks = ()
    back = None
    while True:
        step = composer.compose(state, made)
        if len(made) < len(picks):
            pick = picks[len(made)]
            if all(choice.id != pick for choice in step.choices):
                return None
        elif step.forced:
            pick = step.choices[0].id
        else:
            return Draft(made, step, back)
        if not step.forced:
            back = made
        made = (*made, pick)


def any_move(composer: Composer[S_contra], state: S_contra, rng: Random) -> str:
    """Some legal move, found at once by choosing at random."""
    picks: Picks = ()
    while True:
        step = composer.compose(state, picks)
        if step.move is not None and rng.randrange(len(step.choices) + 1) == 0:
            return step.move
        picks = (*picks, rng.choice(step.choices).id)
