"""Opens the puzzles that come with the bot, and has the worker solve their positions."""

from bot.assets import ASSETS
from bot.core import puzzles
from bot.core.game import AnyGame
from bot.core.position import Position
from bot.core.puzzles import Book, Puzzle, Reply
from bot.core.solving import Line
from bot.matches.computer.thinker import Thinker

FOLDER = ASSETS / "data/puzzles"


def book_of(game: AnyGame) -> Book:
    """The puzzles of a game that has a solver. Reading takes a millisecond, so none is kept."""
    return Book(game, (FOLDER / f"{game.name}.jsonl").read_bytes().splitlines())


async def best_line(thinker: Thinker, puzzle: Puzzle, position: Position) -> Line:
    """A best line from a position of a puzzle. Raises WorkerFailed."""
    line = () if position.to_move is None else puzzle.known_line(position)
    if line is not None:
        return line
    solver = puzzle.solver
    answer = await thinker.analyse(puzzles.solve, solver.best_line, position.view, solver.steps)
    return puzzles.line_of(answer)


async def judge(thinker: Thinker, puzzle: Puzzle, before: Position, move: str) -> Reply:
    """The reply to a move, if all before it were right. Raises IllegalMove or WorkerFailed."""
    rest = await best_line(thinker, puzzle, before.after(move))
    return puzzles.judge(puzzle, before, await best_line(thinker, puzzle, before), move, rest)
