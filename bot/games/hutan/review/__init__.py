"""Hutan's analyst. `benchmarks/analysts.py` measures its figures."""

from bot.core.game import Analyst, Level
from bot.games.hutan.computer.analyst import values
from bot.games.hutan.review.contrasts import contrast
from bot.games.hutan.review.picture import side_by_side
from bot.games.hutan.state import State

ANALYST: Analyst[State] = Analyst(
    values=values,
    contrast=contrast,
    picture=side_by_side,
    # No seed changes a value, but the network is not sure of smaller differences.
    noise=1.0,
    mean_loss={Level.EASY: 2.8, Level.NORMAL: 1.2, Level.HARD: 0.0},
)
