"""A plain function, since it runs in the worker process."""

from random import Random

from bot.core.game import Level


def choose(view, level, seed):
    numbers = view.open_numbers
    if level is Level.EASY:
        return Random(seed).choice(numbers)
    return view.bonuses[view.round] if view.bonuses[view.round] in numbers else numbers[-1]
