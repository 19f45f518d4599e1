"""An analyst for Tiny. The worker imports this module, so it needs neither Pillow nor discord."""

import os
from pathlib import Path

from bot.core.analysis import Value


def values(view, moves, seed):
    """A number is worth what it scores now."""
    if Path(os.environ.get("TINY_ANALYST_DIES_IF", os.devnull)).is_file():
        os._exit(1)
    bonus = view.bonuses[view.round]
    scores = {number: int(number) + 5 * (number == bonus) for number in view.open_numbers}
    return {number: Value(score, score) for number, score in scores.items()}
