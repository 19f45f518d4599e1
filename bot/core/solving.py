"""The optional part of the contract through which a game plays its endings exactly."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from bot.core.phrases import Phrase

S = TypeVar("S")

# Moves in full notation, of all seats, to the end of the game.
Line: TypeAlias = tuple[str, ...]


class OutOfSteps(Exception):
    """Stops a solver's search. It never leaves the solver."""


@dataclass(frozen=True)
class Solver(Generic[S]):
    """A lone player seeks the highest score, and each of two the widest lead over the other."""

    # A line in which every move is a best one. None if the view leaves anything to chance, has
    # seats that the solver does not take, or needs more than so many steps. It runs in the worker
    # process, so it is a plain function in a module that imports neither Pillow nor discord.
    best_line: Callable[[S, int], Line | None]
    # The legal moves of a view that has a best line: one for each different result.
    moves: Callable[[S], list[str]]
    # A puzzle's state, whose view shows all that is still to come.
    face_up: Callable[[S], S]
    # One sentence on what a seat has at the end of the best line, the first state, and lacks at
    # the end of a worse one.
    chance_lost: Callable[[S, S, int], Phrase]
    # So many steps take well under a second. No reply in a puzzle needs more.
    steps: int
