"""Positions drawn as text. `bot.games.hutan.teaching.diagrams` has the layout and the key."""

import pytest
from msgspec.structs import replace

from bot.core.errors import IllegalMove
from bot.games.hutan.teaching.diagrams import LAYOUT as LAYOUT
from bot.games.hutan.teaching.diagrams import forest as forest
from bot.games.hutan.teaching.diagrams import position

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


def table(diagram="", market="RR RY *", *, seats=1, family=False, ecosystems=(), **changes):
    """The first turn of a match in which every forest is as drawn and every stack is `market`."""
    state = position(diagram, market, seats=seats)
    return replace(state, family=family, ecosystems=tuple(ecosystems), **changes)


def fault(attempt, state, move):
    """The IllegalMove with which `attempt` turns a move down."""
    with pytest.raises(IllegalMove) as caught:
        attempt(state, move)
    return caught.value
