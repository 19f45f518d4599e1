"""Write a game's puzzles, mined from seeded matches between `normal` computers.

Run it as `python -m scripts.mine_puzzles GAME`. With `--notes FILE`, a run that was stopped goes on
from its last find.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
from msgspec import structs

from bot.core import record
from bot.core.game import AnyGame, Level
from bot.core.position import Position
from bot.core.puzzles import Entry, Grade, face_up, lead
from bot.core.solving import Line
from bot.games.hutan.computer.judge import unseen_cards
from bot.games.registry import GAMES
from bot.matches.computer.puzzles import FOLDER

# No more first moves than this are right, and for each of them so many are legal.
MOST_RIGHT = 3
LEGAL_FOR_EACH_RIGHT = 8
# How many times Hutan's last cards are dealt in one match, for endings of two turns and of three.
DEALS = {2: 12, 3: 2}
# A wider lead than this leaves nothing at stake.
WIDEST_LEAD = 6


class Find(msgspec.Struct):
    seed: int
    # How many first moves are legal for each that is right.
    rarity: float
    entry: Entry


class Mine(NamedTuple):
    """Where a game's puzzles are looked for."""

    # The endings of one match that are worth a look, the most wanted first.
    endings: Callable[[AnyGame, Random], Iterator[Position]]
    # Whether an ending is of interest, by the positions along its best line.
    suits: Callable[[list[Position]], bool]
    # The points that every move which gains most at once must lose in the end.
    trap: int


def hutan_endings(game: AnyGame, rng: Random) -> Iterator[Position]:
    """The computer has not seen the last cards, so any deal of them continues the same match."""
    turns = rng.choice(list(DEALS))
    ending = play(game, 1, rng)[-1 - turns]
    dealt, unseen = ending.state.stacks[: 1 - turns], unseen_cards(ending.view)
    for _ in range(DEALS[turns]):
        cards = rng.sample(list(unseen), 3 * (turns - 1), counts=list(unseen.values()))
        later = (tuple(cards[at : at + 3]) for at in range(0, len(cards), 3))
        yield replace(ending, state=structs.replace(ending.state, stacks=(*dealt, *later)))


def malasavia_endings(game: AnyGame, rng: Random) -> Iterator[Position]:
    """None has a seed left, since the table's picture does not show the boxes."""
    for ending in play(game, 2, rng)[-4:-7:-1]:
        if not ending.state.turn_open and not any(each.seeds for each in ending.state.players):
            yield ending


def is_close_win(line: list[Position]) -> bool:
    """Whether the mover moves again after a reply, and wins narrowly."""
    seat, *later = line[-1].movers[len(line[0].moves) :]
    answered = 1 - seat in later and seat in later[later.index(1 - seat) :]
    return answered and len(later) < 5 and 0 < lead(line[-1], seat) <= WIDEST_LEAD


MINES = {
    "hutan": Mine(hutan_endings, lambda _: True, trap=2),
    "malasavia": Mine(malasavia_endings, is_close_win, trap=1),
}


def play(game: AnyGame, seats: int, rng: Random) -> list[Position]:
    positions = [Position.start(game, game.dealer.deal({}, seats, rng), seats)]
    while (last := positions[-1]).to_move is not None:
        positions.append(last.after(game.computer(last.view, Level.NORMAL, rng.getrandbits(32))))
    return positions


def find(game: AnyGame, seed: int) -> Find | None:
    """A match's first ending that makes a puzzle."""
    mine = MINES[game.name]
    for start in map(face_up, mine.endings(game, Random(f"puzzle {seed}"))):
        solution = best_line(start)
        if not solution or not mine.suits(line := start.through(solution)):
            continue
        assert start.to_move is not None
        best = lead(line[-1], start.to_move)
        if rarity := rarity_of_best(start, best, mine.trap):
            written = record.record_of(start, [Level.NORMAL] * len(start.verdict.scores))
            fields = written.format, written.game, written.players, written.setup, written.moves
            return Find(seed, rarity, Entry(*fields, solution, best))
    return None


def rarity_of_best(start: Position, best: int, trap: int) -> float | None:
    """How many moves are legal for each that is right. None if that makes no puzzle."""
    seat, solver = start.to_move, start.game.solver
    assert seat is not None and solver is not None
    afters = sorted(map(start.after, solver.moves(start.view)), key=lambda each: -lead(each, seat))
    right = 0
    for after in afters:
        if (line := best_line(after)) is None:
            return None
        short = best - lead(after.after_all(line), seat)
        right += not short
        too_many = right > min(MOST_RIGHT, len(afters) / LEGAL_FOR_EACH_RIGHT)
        if too_many or (short < trap and lead(after, seat) == lead(afters[0], seat)):
            return None
    return len(afters) / right


def best_line(position: Position) -> Line | None:
    solver = position.game.solver
    assert solver is not None
    return solver.best_line(position.view, solver.steps)


def mined(game: AnyGame, wanted: int, notes: Path | None) -> list[Find]:
    noted = notes.read_bytes() if notes and notes.exists() else b""
    finds = msgspec.json.Decoder(Find).decode_lines(noted)
    seeds = count(finds[-1].seed + 1 if finds else 0)
    while len(finds) < wanted:
        if found := find(game, next(seeds)):
            finds.append(found)
            print(f"{len(finds)} puzzles in {found.seed + 1} matches", flush=True)
            if notes:
                with notes.open("ab") as file:
                    file.write(msgspec.json.encode(found) + b"\n")
    return finds[:wanted]


def difficulty(find: Find) -> float:
    """One more move to foresee counts as much as a first move that is six times as rare."""
    return find.rarity * 6.0 ** len(find.entry.solution)


def by_turns(finds: list[Find]) -> Iterator[Entry]:
    """Each third by difficulty is a grade, and the grades take turns."""
    ranked, size = sorted(finds, key=difficulty), len(finds) // len(Grade)
    thirds = (ranked[at * size : (at + 1) * size] for at in range(len(Grade)))
    grades = (sorted(third, key=lambda find: find.seed) for third in thirds)
    return (find.entry for turn in zip(*grades, strict=True) for find in turn)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MINES)
    parser.add_argument("--each", type=int, default=122, help="puzzles of each grade; default: 122")
    parser.add_argument("--notes", type=Path, help="keeps the finds so far")
    args = parser.parse_args()
    finds = mined(GAMES[args.game], args.each * len(Grade), args.notes)
    lines = msgspec.json.Encoder().encode_lines(by_turns(finds))
    (FOLDER / f"{args.game}.jsonl").write_bytes(lines)


if __name__ == "__main__":
    main()
