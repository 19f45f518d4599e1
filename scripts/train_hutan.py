"""Teach Hutan's computer player to value a forest, by playing against itself.

The network starts from random weights and always plays the move that it values most. It learns by
TD(lambda). Python would take days over it, so the matches are played by the C program in
`training/`, which needs gcc or clang. This script builds it, deals it the layouts and rules, and
packs the weights that it learns. It fails if the bot would value a board otherwise than C did.

The program reads whole numbers: see `as_input`. It writes lines of three kinds, each with a colon:
`score TABLE : MEAN`, `row FEATURE... : WEIGHT...` and `sample VALUE : BOARD...`.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

import msgspec

from bot.core.options import Options
from bot.games.hutan import dealer
from bot.games.hutan.components import DECK, SCENARIOS, SIZE
from bot.games.hutan.computer.board import (
    BIT_OF,
    COLOURS,
    PANGOLIN_HELD,
    ROW,
    SUPPLY,
    Board,
    Ground,
)
from bot.games.hutan.computer.judge import Judges
from bot.games.hutan.computer.network import (
    KINDS,
    SCALE,
    WEIGHTS_FILE,
    Feature,
    Network,
    network_in,
)
from bot.games.hutan.computer.points import Scorer
from bot.games.hutan.state import State

# The options, the seats, and how many such tables are laid. Each match is played at one of them.
TABLES: tuple[tuple[Options, int, int], ...] = (
    ({}, 1, 1800),
    ({"variant": "advanced"}, 1, 600),
    ({"variant": "family"}, 1, 100),
    ({}, 2, 160),
    ({"variant": "advanced"}, 2, 50),
    ({"variant": "family"}, 2, 20),
    ({}, 3, 25),
    ({"variant": "advanced"}, 3, 12),
    ({}, 4, 20),
    ({"variant": "advanced"}, 4, 8),
    # The last scenarios have targets that only good play reaches.
    *(({"scenario": letter}, 1, 120 if letter in "LM" else 12) for letter in SCENARIOS),
)
SETTINGS = {
    # How many plantings of a card the network values, after a glance at them all.
    "BREADTH": 6,
    "LAMBDA": 0.4,
    # The most boards that are kept for study, and how often each is studied.
    "MEMORY": 1_000_000,
    "REPLAYS": 5,
    "BATCH": 512,
    "FIRST_WEIGHTS": 0.03,
    "FIRST_RATE": 0.003,
    "LAST_RATE": 0.00005,
    # Slows the features that are seldom met, whose gradients are mostly noise.
    "DAMPING": 400.0,
    "DECAY": 0.05,
    "SMOOTHING": 0.005,
    "SCALE": SCALE,
}
REPORTS = 20
# In points.
TOLERANCE = 0.01
SOURCE = Path(__file__).parent / "training/main.c"
CELLS = SIZE * (SIZE + 1)
COPIES = Counter(DECK)


def build(program: Path) -> None:
    settings = SETTINGS | {name.upper(): kind.neurons for name, kind in KINDS.items()}
    macros = [f"-D{name}={n}{'f' * isinstance(n, float)}" for name, n in settings.items()]
    flags = ["-O3", "-march=native", "-ffast-math", *os.environ.get("CFLAGS", "").split()]
    command = [os.environ.get("CC", "cc"), *flags, *macros, str(SOURCE), "-o", str(program), "-lm"]
    subprocess.run(command, check=True)


def lay_tables(seed: int) -> list[tuple[str, State]]:
    """Each table's name in the reports, and a first state."""
    rng = Random(f"training {seed}")
    return [
        (
            f"{next(iter(options.values()), 'standard')} {seats}",
            dealer.start(dealer.deal(options, seats, rng), seats),
        )
        for options, seats, count in TABLES
        for _ in range(count)
    ]


def as_input(seed: int, matches: int, states: Sequence[State]) -> Iterator[int]:
    yield from (seed, matches)
    for card, copies in COPIES.items():
        yield from (sum(bit for colour, bit in BIT_OF.items() if colour.letter in card), copies)
    yield len(states)
    for state in states:
        ground = Ground(state.layout)
        scorer = Scorer(ground, state.ecosystems, family=state.family)
        yield from (state.seats, int(state.family), *(state.ecosystems or [0] * 5))
        yield from map(one_bit_a_cell, [*scorer.quarters, *scorer.lines])
        yield len(ground.areas)
        for spots, mask, bonus in zip(
            ground.areas, ground.area_masks, scorer.area_bonus, strict=True
        ):
            yield from (one_bit_a_cell(mask), *bonus.values())
            for spot in spots:
                yield from (*scorer.tree_bonus[spot].values(), *scorer.animal_bonus[spot].values())


def one_bit_a_cell(mask: int) -> int:
    return sum(1 << cell for cell in range(CELLS) if mask >> cell * ROW & 1)


def learn(
    lines: Iterable[str], tables: Sequence[tuple[str, State]], matches: int, out: Path
) -> None:
    """Write the weights in the program's output. Its scores are reported as they come."""
    rows: dict[Feature, list[int]] = {}
    scores: dict[str, list[float]] = defaultdict(list)
    samples, played = [], 0
    for line in lines:
        (kind, *head), numbers = (part.split() for part in line.split(":"))
        if kind == "row":
            feature = tuple(int(w) if w.isdigit() else w.replace("_", " ") for w in head)
            rows[feature] = [*map(int, numbers)]
        elif kind == "sample":
            samples.append((float(head[0]), [*map(int, numbers)]))
        else:
            scores[tables[int(head[0])][0]].append(float(numbers[0]))
            played += 1
            if played % max(matches // REPORTS, 1) == 0:
                means = (f"{name}: {fmean(got):.1f}" for name, got in sorted(scores.items()))
                print(f"match {played}", *means, sep=" | ", file=sys.stderr)
                scores.clear()
    if not samples:
        sys.exit("The program stopped before its end.")
    out.write_bytes(msgspec.msgpack.encode(rows))
    network = network_in(out.read_bytes())
    for value, (table, *board) in samples:
        if abs((own := value_in_python(network, tables[table][1], board)) - value) > TOLERANCE:
            sys.exit(f"facts.py and facts.h differ: {own} against {value} for {table} {board}")


def value_in_python(network: Network, state: State, numbers: list[int]) -> float:
    """Of a board as `write_sample` gives it."""
    turns, pangolin, *rest = numbers
    supply, unseen, cells = rest[: len(COLOURS)], rest[len(COLOURS) :], rest[-2 * CELLS :]
    judges = Judges(state, network)
    judges.unseen = dict(zip(COPIES, unseen, strict=False))
    board: Board = PANGOLIN_HELD * pangolin
    board += (SUPPLY & -SUPPLY) * sum(left << 2 * at for at, left in enumerate(supply))
    for spot in judges.ground.spots.values():
        growth, colour = cells[2 * spot.shift // ROW :][:2]
        if growth:
            board |= spot.paint[colour] | growth << spot.shift
    return judges[turns].value(board)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=400_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    tables = lay_tables(args.seed)
    with TemporaryDirectory() as folder:
        program, given = Path(folder, "train"), Path(folder, "input")
        build(program)
        numbers = as_input(args.seed, args.matches, [state for _, state in tables])
        given.write_text(" ".join(map(str, numbers)))
        with (
            given.open() as stdin,
            subprocess.Popen(program, stdin=stdin, stdout=subprocess.PIPE, text=True) as running,
        ):
            learn(running.stdout or (), tables, args.matches, args.out)


if __name__ == "__main__":
    main()
