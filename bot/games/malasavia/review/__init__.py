"""Malasavia's analyst. `benchmarks/analysts.py` measures its figures."""

from bot.core.game import Analyst, Level
from bot.games.malasavia.computer.analyst import values
from bot.games.malasavia.review.contrasts import contrast
from bot.games.malasavia.review.picture import side_by_side
from bot.games.malasavia.state import State

ANALYST: Analyst[State] = Analyst(
    values=values,
    contrast=contrast,
    picture=side_by_side,
    noise=2.0,
    mean_loss={Level.EASY: 1.4, Level.NORMAL: 1.0, Level.HARD: 0.6},
)
