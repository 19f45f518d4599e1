"""Puzzles: endings with a proven best result, and the judging of moves in them.

Only `solve` is slow, and it can be sent to the worker process. All the rest is quick.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Any

import msgspec

from bot.core.game import AnyGame, Setup
from bot.core.phrases import Phrase
from bot.core.position import Position
from bot.core.solving import Line, Solver


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Entry(msgspec.Struct, frozen=True):
    """A line of a file of puzzles: a record, with two more keys."""

    format: int
    game: str
    players: tuple[str, ...]
    setup: Setup
    moves: tuple[str, ...]
    solution: Line
    best: int


@dataclass(frozen=True)
class Puzzle:
    # Its line in its game's file, from 0.
    number: int
    # Its view shows all that is still to come.
    start: Position
    seat: int
    solution: Line
    # What the solution reaches: the seat's final score, less the rival's if there is one.
    best: int

    @property
    def solver(self) -> Solver[Any]:
        assert self.start.game.solver is not None
        return self.start.game.solver

    @property
    def grade(self) -> Grade:
        """The grades take turns in a file, and so from day to day."""
        return list(Grade)[self.number % len(Grade)]

    def known_line(self, position: Position) -> Line | None:
        """The rest of the solution, if the moves so far have kept to it."""
        played = position.moves[len(self.start.moves) :]
        return self.solution[len(played) :] if self.solution[: len(played)] == played else None


@dataclass(frozen=True)
class Reply:
    """What came of a move in a puzzle."""

    # The rival's best moves after it, up to the player's next turn; and the position after those.
    defence: Line
    position: Position
    # The most that can still be reached, and by how much that falls short. A right move has 0.
    reach: int
    short: int
    # For a miss, a sentence on what the best line gets and this one does not.
    chance_lost: Phrase | None

    @property
    def solved(self) -> bool:
        return not self.short and self.position.to_move is None


@dataclass(frozen=True)
class Book:
    """A game's puzzles, as the lines of its file. Only a puzzle that is opened is parsed."""

    game: AnyGame
    lines: Sequence[bytes]

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, number: int) -> Puzzle:
        entry = msgspec.json.decode(self.lines[number], type=Entry)
        played = Position.start(self.game, entry.setup, len(entry.players)).after_all(entry.moves)
        start = face_up(played)
        assert start.to_move is not None
        return Puzzle(number, start, start.to_move, entry.solution, entry.best)

    def number_for(self, day: date) -> int:
        """A day's puzzle, which comes again only after all the others."""
        return day.toordinal() % len(self)


def face_up(position: Position) -> Position:
    """The position as a puzzle shows it. Its game must have a solver."""
    game = position.game
    assert game.solver is not None
    return Position(game, game.solver.face_up(position.state), position.moves, position.movers)


def lead(position: Position, seat: int) -> int:
    """A seat's score, less the rival's if there is one."""
    scores = position.verdict.scores
    return 2 * scores[seat] - sum(scores)


def solve(best_line: Callable[[Any, int], Line | None], view: Any, steps: int) -> str:
    """Slow: a best line from a position of a puzzle, as a line of JSON for `line_of`."""
    return msgspec.json.encode(best_line(view, steps)).decode()


def line_of(answer: str) -> Line:
    return msgspec.json.decode(answer, type=Line)


def judge(puzzle: Puzzle, before: Position, best: Line, move: str, rest: Line) -> Reply:
    """The reply to a legal move, given a best line from before it and one from after it."""
    positions = before.after(move).through(rest)
    at = next(at for at, each in enumerate(positions) if each.to_move in (puzzle.seat, None))
    reach, chance = lead(positions[-1], puzzle.seat), None
    if reach < puzzle.best:
        wanted, got = before.after_all(best).view, positions[-1].view
        chance = puzzle.solver.chance_lost(wanted, got, puzzle.seat)
    return Reply(rest[:at], positions[at], reach, puzzle.best - reach, chance)
