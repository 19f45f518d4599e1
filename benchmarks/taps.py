"""Count the taps that a turn takes, over matches played by the normal computer.

A turn starts at the post's buttons and ends with Confirm. A choice in a menu takes two taps.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import mean, median, quantiles

from bot.chat.kit.choices import split
from bot.core.game import AnyGame, Level
from bot.core.position import Position
from bot.core.steps import Step, follow
from bot.games.registry import GAMES


def taps_to_pick(step: Step, pick: str) -> int:
    buttons, _ = split(step.choices)
    return 1 if any(choice.id == pick for choice in buttons) else 2


def taps_to_play(position: Position, move: str) -> int:
    composer, view = position.game.composer, position.view
    picks = composer.picks_for(view, move)
    # The post's button is pressed even if it is the only one.
    taps, made = 1, follow(composer, view, picks[:1])
    while len(made.picks) < len(picks):
        pick = picks[len(made.picks)]
        taps += taps_to_pick(made.step, pick)
        made = follow(composer, view, (*made.picks, pick))
    return taps + 1


def taps_in_match(game: AnyGame, seed: int) -> Iterator[int]:
    rng, seats = Random(seed), game.seats[seed % len(game.seats)]
    position = Position.start(game, game.dealer.deal({}, seats, rng), seats)
    while position.to_move is not None:
        move = game.computer(position.view, Level.NORMAL, rng.getrandbits(32))
        yield taps_to_play(position, move)
        position = position.after(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=12, help="for each game; seat counts rotate")
    matches = parser.parse_args().matches
    for game in GAMES.values():
        taps = [count for seed in range(matches) for count in taps_in_match(game, seed)]
        print(
            f"{game.name}: {len(taps)} turns, median {median(taps):g}, mean {mean(taps):.1f},"
            f" 95th percentile {quantiles(taps, n=20)[-1]:g}"
        )
        for count, turns in sorted(Counter(taps).items()):
            print(f"  {count:2} taps {turns / len(taps):6.1%}")


if __name__ == "__main__":
    main()
