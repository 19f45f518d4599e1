"""The share of turns that one, two and three queued moves would play, among normal computers.

Each seat queues straight after its own move, as someone who then leaves would, and again whenever
it has nothing queued and queuing has become possible. Its first choice is the computer's move for
the position as it stands. Each later choice is its move after a rival has spoilt the ones before.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from bot.core.errors import IllegalMove
from bot.core.game import AnyGame, Level
from bot.core.position import Position
from bot.core.steps import any_move
from bot.games.registry import GAMES
from bot.matches.play.queued_moves import MOST_QUEUED
from bot.model.match import QueuedMove

# Random moves of the mover's, among which to look for one that spoils a choice.
TRIES = 40


def holds(game: AnyGame, state: Any, plan: QueuedMove) -> bool:
    try:
        game.rules.apply(state, plan.move)
        return game.rules.meaning(game.rules.view(state), plan.move) == plan.meaning
    except IllegalMove:
        return False


def best(game: AnyGame, state: Any, rng: Random) -> QueuedMove:
    view = game.rules.view(state)
    move = game.computer(view, Level.NORMAL, rng.getrandbits(32))
    return QueuedMove(move, game.rules.meaning(view, move))


def choices(position: Position, seat: int, rng: Random) -> list[QueuedMove]:
    game, rules = position.game, position.game.rules
    now = rules.as_mover(position.state, seat)
    if now is None or not rules.can_plan(position.view, seat):
        return []
    plans, state = [best(game, now, rng)], position.state
    for _ in range(TRIES):
        after = rules.apply(state, any_move(game.composer, rules.view(state), rng))
        trial = rules.as_mover(after, seat)
        if trial is None or rules.revealed(after) != rules.revealed(state):
            continue
        if not any(holds(game, trial, plan) for plan in plans):
            plan = best(game, trial, rng)
            if holds(game, now, plan):
                plans.append(plan)
            if len(plans) == MOST_QUEUED or rules.to_move(after) in (None, seat):
                break
            state = after
    return plans


def turns_in_match(game: AnyGame, seats: int, seed: int) -> Iterator[int | None]:
    """For each turn that was waited for: the choice that held, 0 for none, None with no queue."""
    rng = Random(seed)
    position = Position.start(game, game.dealer.deal({}, seats, rng), seats)
    queued: dict[int, list[QueuedMove]] = {}
    while (mover := position.to_move) is not None:
        plans = queued.pop(mover, [])
        if position.movers and position.movers[-1] != mover:
            held = (n for n, plan in enumerate(plans, 1) if holds(game, position.state, plan))
            yield next(held, 0) if plans else None
        for seat in range(seats):
            if seat != mover and not queued.get(seat):
                queued[seat] = choices(position, seat, rng)
        position = position.after(best(game, position.state, rng).move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=4, help="for each game and number of seats")
    matches = parser.parse_args().matches
    print(f"{'':<10}{'Seats':>6}{'Turns':>7}{'Could queue':>13}{'One':>7}{'Two':>7}{'Three':>7}")
    for game in GAMES.values():
        for seats in (count for count in game.seats if count > 1):
            held = Counter(n for seed in range(matches) for n in turns_in_match(game, seats, seed))
            turns = held.total()
            shares = (sum(held[n] for n in range(1, most + 1)) / turns for most in (1, 2, 3))
            print(
                f"{game.name:<10}{seats:6}{turns:7}{1 - held[None] / turns:13.0%}"
                + "".join(f"{share:7.0%}" for share in shares),
                flush=True,
            )


if __name__ == "__main__":
    main()
