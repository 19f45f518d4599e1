"""Measure what one seat's review costs the worker: its CPU time, start-up included, and memory.

The seat is the first of a match that `normal` plays against itself. It needs Linux.
"""

import argparse
import asyncio
import os
import re
from pathlib import Path
from random import Random
from statistics import fmean

from bot.core import review
from bot.core.game import AnyGame, Level
from bot.core.position import Position
from bot.games.registry import GAMES
from bot.matches.computer import opinions
from bot.matches.computer.thinker import Thinker


def questions(game: AnyGame, seats: int, rng: Random) -> list[review.Question]:
    position, asked = Position.start(game, game.dealer.deal({}, seats, rng), seats), []
    while position.to_move is not None:
        move = game.computer(position.view, Level.NORMAL, rng.getrandbits(32))
        if position.to_move == 0:
            asked.append(review.question(position, move))
        position = position.after(move)
    return asked


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


async def cost(asked: list[review.Question]) -> tuple[float, float]:
    """Seconds and megabytes."""
    thinker, before = Thinker(lambda: 0), os.times()
    for question in asked:
        await thinker.analyse(opinions.judge, question)
    assert thinker.process
    peak = peak_megabytes(thinker.process.pid)
    thinker.stop()
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system, peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3, help="of each game and size")
    args, rng = parser.parse_args(), Random(1)
    for game in GAMES.values():
        for seats in (game.seats[0], game.seats[-1]):
            matches = [questions(game, seats, rng) for _ in range(args.matches)]
            seconds, peaks = zip(*(asyncio.run(cost(each)) for each in matches), strict=True)
            print(
                f"{game.name}, {seats} seats: {fmean(map(len, matches)):.0f} moves,"
                f" mean {fmean(seconds):.1f} s, most {max(seconds):.1f} s, {max(peaks):.0f} MB",
                flush=True,
            )


if __name__ == "__main__":
    main()
