"""Positions drawn as text, on the first-game layout:

    6  ~ A A D D D
    5  B C C E F F
    4  B C C E G G
    3  H H H K L L
    2  ~ H I K ~ L
    1  J J I M M M
       a b c d e f

In a diagram `r` is a red flower, `R` a red tree, `R!` an orangutan, `.` an empty cell and `~`
a lake. A diagram of fewer than six rows shows the top of the forest.
"""

from dataclasses import replace

import pytest

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.games.hutan import dealer
from bot.games.hutan.components import FIRST_GAME, SIZE, flowers_of, lay_out
from bot.games.hutan.forest import Forest, Growth, Plot

LAYOUT = lay_out(FIRST_GAME)

# Room for nothing but a red flower on b6.
CRAMPED = """
    ~ r R Y Y Y
    B W W G G G
    B W W G R R
    Y Y Y B W W
    ~ Y R B ~ W
    B B R W W W
"""
FULL = CRAMPED.replace("r", "R")


def forest(diagram=""):
    plots = {}
    for y, line in enumerate(diagram.strip().splitlines()):
        for x, mark in enumerate(line.split()):
            cell = Cell(x, SIZE - 1 - y)
            assert (mark == "~") == (cell in LAYOUT.lakes), f"{cell.name} is drawn wrong"
            if mark not in ".~":
                plots[cell] = Plot(flowers_of(mark[0].upper())[0], _growth(mark))
    return Forest(LAYOUT, plots)


def table(diagram="", market="RR RY *", *, seats=1, family=False, ecosystems=(), **changes):
    """The first turn of a match in which every forest is as drawn and every stack is `market`."""
    setup = {
        "tiles": FIRST_GAME,
        "stacks": [market.split()] * (18 if seats == 1 else 9),
        "family": family,
        "ecosystems": ecosystems,
    }
    return replace(dealer.start(setup, seats), forests=(forest(diagram),) * seats, **changes)


def fault(attempt, state, move):
    """The IllegalMove with which `attempt` turns a move down."""
    with pytest.raises(IllegalMove) as caught:
        attempt(state, move)
    return caught.value


def _growth(mark):
    if mark.endswith("!"):
        return Growth.ANIMAL
    return Growth.TREE if mark.isupper() else Growth.FLOWER
