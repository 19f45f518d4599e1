"""Has the real worker play whole matches at `hard`, and prints the most memory that it held.

The worker lives through them all, as it does on a busy host. It needs Linux, for /proc.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.load import megabytes
from bot.core.game import Level
from bot.core.options import Options
from bot.core.position import Position
from bot.games.registry import GAMES
from bot.matches.computer.thinker import RandomMove, Thinker

# The game, its options and its seats. Solo Hutan has the deepest search.
TABLES: tuple[tuple[str, Options, int], ...] = (
    ("hutan", {}, 1),
    ("hutan", {"variant": "advanced"}, 1),
    ("hutan", {}, 2),
    ("malasavia", {}, 2),
)
MOST_MEGABYTES = 60


async def play(thinker: Thinker, position: Position, rng: Random) -> None:
    while position.to_move is not None:
        move = await thinker.choose(position.game, position.view, Level.HARD, rng.getrandbits(32))
        assert not isinstance(move, RandomMove), "the worker failed"
        position = position.after(move)


async def peak(rounds: int) -> float:
    thinker, rng = Thinker(now=lambda: 0), Random("worker")
    try:
        for name, options, seats in TABLES * rounds:
            game = GAMES[name]
            setup = game.dealer.deal(options, seats, rng)
            await play(thinker, Position.start(game, setup, seats), rng)
        assert thinker.process
        return megabytes(thinker.process.pid, "VmHWM")
    finally:
        thinker.stop()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help=f"of {len(TABLES)} matches each")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    most = asyncio.run(peak(args.rounds))
    met = most < MOST_MEGABYTES
    print(f"Most resident: {most:.1f} MB, under {MOST_MEGABYTES}: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
