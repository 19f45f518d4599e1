"""Solve every puzzle afresh, and exit with 1 unless that reaches just its `best`.

Run it as `python -m scripts.prove_puzzles`. With `--replies N` it also tries every move that a
player can come to in each Nth puzzle, and times the replies.
"""

import argparse
import sys
import time
from collections.abc import Iterator

from bot.core import puzzles
from bot.core.position import Position
from bot.core.puzzles import Puzzle
from bot.core.solving import Line
from bot.games.registry import GAMES
from bot.matches.computer.puzzles import book_of


class Unproven(Exception):
    pass


def solved(puzzle: Puzzle, position: Position) -> Line:
    line = puzzle.solver.best_line(position.view, puzzle.solver.steps)
    if line is None:
        raise Unproven(f"the solver gives up after {position.moves[-1]!r}")
    return line


def prove(puzzle: Puzzle) -> None:
    for name, line in (("solution", puzzle.solution), ("solver", solved(puzzle, puzzle.start))):
        end = puzzle.start.after_all(line)
        if end.to_move is not None or puzzles.lead(end, puzzle.seat) != puzzle.best:
            raise Unproven(f"the {name}'s line {line} does not end at {puzzle.best}")


def reply_times(puzzle: Puzzle, position: Position) -> Iterator[float]:
    """The CPU seconds of the reply to each move, here and after every right one."""
    started = time.process_time()
    best = puzzle.known_line(position) or solved(puzzle, position)
    shared = time.process_time() - started
    for move in puzzle.solver.moves(position.view):
        started = time.process_time()
        reply = puzzles.judge(puzzle, position, best, move, solved(puzzle, position.after(move)))
        yield shared + time.process_time() - started
        if reply.short < 0:
            raise Unproven(f"{move!r} reaches {reply.reach}, which beats {puzzle.best}")
        if not reply.short and not reply.solved:
            yield from reply_times(puzzle, reply.position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replies", metavar="N", type=int)
    every = parser.parse_args().replies
    for book in (book_of(game) for game in GAMES.values() if game.solver):
        times: list[float] = []
        for number in range(len(book)):
            try:
                prove(puzzle := book[number])
                if every and number % every == 0:
                    times += reply_times(puzzle, puzzle.start)
            except Unproven as fault:
                sys.exit(f"{book.game.name}.jsonl, line {number + 1}: {fault}")
        print(f"{book.game.name}: all {len(book)} puzzles are proven", flush=True)
        if times:
            print(f"  The slowest of {len(times)} replies took {1000 * max(times):.0f} ms of CPU")


if __name__ == "__main__":
    main()
