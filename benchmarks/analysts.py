"""Measure a game's analyst: what each level loses a move, its noise, and its CPU time.

The three levels take turns in the seats of the matches. The noise is the 95th percentile
of the difference between two opinions of one move's loss, from different seeds.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev

from bot.core import review
from bot.core.game import AnyGame, Level
from bot.core.position import Position
from bot.games.registry import GAMES

OTHER_SEED = 1_000


def questions(game: AnyGame, levels: list[Level], rng: Random) -> Iterator[review.Question]:
    position = Position.start(game, game.dealer.deal({}, len(levels), rng), len(levels))
    while (seat := position.to_move) is not None:
        move = game.computer(position.view, levels[seat], rng.getrandbits(32))
        yield review.question(position, move)
        position = position.after(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[name for name, game in GAMES.items() if game.analyst])
    parser.add_argument("--matches", type=int, default=6)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--again", type=int, default=3, help="judge one move in so many twice")
    args = parser.parse_args()
    losses: dict[Level, list[float]] = defaultdict(list)
    seconds: dict[tuple[int, int], float] = defaultdict(float)
    differences = []
    for match in range(args.matches):
        levels = [list(Level)[(match + seat) % len(Level)] for seat in range(args.seats)]
        for asked in questions(GAMES[args.game], levels, Random(f"analysts {match}")):
            started = time.process_time()
            loss = review.judge(asked).loss
            seconds[match, asked.seat] += time.process_time() - started
            losses[levels[asked.seat]].append(loss)
            if (asked.index + match) % args.again == 0:
                again = review.judge(replace(asked, seed=asked.seed + OTHER_SEED))
                differences.append(abs(again.loss - loss))
    for level, found in losses.items():
        error = stdev(found) / sqrt(len(found))
        print(f"{level}: loses {fmean(found):.2f} ± {error:.2f} a move, over {len(found)} moves")
    noise = quantiles(differences, n=20, method="inclusive")[-1]
    print(f"noise: {noise:.2f}, mean {fmean(differences):.2f}, over {len(differences)} moves")
    print(f"a seat: {fmean(seconds.values()):.1f} s of CPU, at most {max(seconds.values()):.1f} s")


if __name__ == "__main__":
    main()
