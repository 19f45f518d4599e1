"""Positions drawn as text, on the first-game layout, whose areas are:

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

from msgspec.structs import replace

from bot.core.cells import Cell
from bot.games.hutan import dealer
from bot.games.hutan.components import FIRST_GAME, SIZE, flowers_of, lay_out
from bot.games.hutan.forest import Forest, Growth, Plot
from bot.games.hutan.state import State

LAYOUT = lay_out(FIRST_GAME)


def forest(diagram: str = "") -> Forest:
    plots = {}
    for y, line in enumerate(diagram.strip().splitlines()):
        for x, mark in enumerate(line.split()):
            cell = Cell(x, SIZE - 1 - y)
            if (mark == "~") != (cell in LAYOUT.lakes):
                raise ValueError(f"the diagram and the layout differ on a lake at {cell.name}")
            if mark not in ".~":
                plots[cell] = Plot(flowers_of(mark[0].upper())[0], _growth(mark))
    return Forest(LAYOUT, plots)


def position(diagram: str, market: str, *, seats: int = 1, in_round: int = 1) -> State:
    """The start of a round, with every forest as drawn and the cards of `market` in every stack."""
    setup = {"tiles": FIRST_GAME, "stacks": [market.split()] * (18 if seats == 1 else 9)}
    state = dealer.start(setup, seats)
    drawn = forest(diagram)
    welcomed = list(drawn.holding(Growth.ANIMAL).values()) * seats
    supply = {colour: left - welcomed.count(colour) for colour, left in state.supply.items()}
    return replace(state, forests=(drawn,) * seats, supply=supply, round=in_round - 1)


def _growth(mark: str) -> Growth:
    if mark.endswith("!"):
        return Growth.ANIMAL
    return Growth.TREE if mark.isupper() else Growth.FLOWER
