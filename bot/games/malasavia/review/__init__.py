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
    noise=2.3,
    mean_loss={Level.EASY: 1.5, Level.NORMAL: 0.9, Level.HARD: 0.6},
)
