"""Positions drawn as text, and sheets to play them on.

In a diagram a capital letter is a seed, and the same small letter a branch of its tree. Trees A to
M belong to seat 0 and the rest to seat 1. The diagram is the whole forest.
"""

import json
from functools import reduce
from random import Random

import pytest
from msgspec.structs import replace

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.game import Level
from bot.games.malasavia import dealer, rules
from bot.games.malasavia.computer.player import choose
from bot.games.malasavia.custom_sheet import LIMITS
from bot.games.malasavia.forest import Forest, Tree
from bot.games.malasavia.sheet import Mission
from bot.games.malasavia.sheet_format import EARLIER_SHEETS, written

# A game on `sheet()`. Its random trade, the sixth move, rolls a 3.
EXAMPLE = (
    "sow d1 grow d2 d3",
    "sow h3",
    "grow h4",
    "trade 1 grow c3 e3 d4",
    "trade 7 extend b3 a3 grow h5 g5",
    "trade 9",
    "extend d5 d6 grow d5",
    "grow f5@h3",
)
# An outline that holds nothing back in a diagram.
ROOMY = ["#########"] * 4 + ["####o####", "#########"]


def sheet(**changes):
    """Our earlier two-player sheet, which no tuning can move, as data with some keys changed."""
    return written(EARLIER_SHEETS[2]) | changes


CRAMPED = sheet(
    forest=["....", "....", "s...", ".sss"],
    species=["+#+", "###", "+#+", "+o+"],
    seeds=3,
    groups=[1, 2, 3],
    group_slots=1,
    boxes=["group 2", "random group", "down 2", "left 1", "random size"],
    shapes={"hook": ["##", "#.", "o."], "post": ["#", "#", "o"]},
)
# At every limit at once.
LARGEST = sheet(
    forest=["." * 20] * 9 + ["s" * 20] * 3,
    species=["+" * 11] + ["++#######++"] * 7 + ["++###o###++", "+" * 11],
    seeds=LIMITS.seeds,
    groups=[1] * 8 + [2, 5],
    group_slots=LIMITS.group_slots,
    boxes=["group 5", "up 5", "random size", "left 5", "random group", "down 5"] * 4,
    tables={"group": ["group 5"] * 6, "size": ["right 5"] * 6},
    shapes={
        f"{number}".rjust(LIMITS.name, "w"): ["#" * 11] * 9 + ["#####o#####"]
        for number in range(LIMITS.shapes)
    },
)
SMALLEST = sheet(
    forest=[".", "s"],
    species=["#", "o"],
    seeds=1,
    groups=[],
    group_slots=0,
    boxes=[],
    shapes={},
    missions=[],
)


def start(seats=2, dice=(3, 1), **changes):
    return dealer.start({"sheet": sheet(**changes), "dice": list(dice)}, seats)


def table(diagram, **changes):
    """Seat 0 to move in the forest as drawn. Only what `changes` lists can be claimed."""
    rows = [line.split() for line in reversed(diagram.strip().splitlines())]
    marks = {Cell(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    trees = tuple(
        Tree(int(mark > "M"), seed, tuple(c for c in marks if marks[c] == mark.lower()))
        for seed, mark in marks.items()
        if mark.isupper()
    )
    picture = [("s" if y < 3 else ".") * len(rows[0]) for y in reversed(range(len(rows)))]
    state = start(**{"forest": picture, "shapes": {}, "missions": [], **changes})
    return replace(state, forest=Forest(trees))


def after(state, *moves):
    return reduce(rules.apply, moves, state)


def easy_game(data, seats, seed):
    """Every state of a game on an attached sheet, each with the move that was made in it."""
    rng = Random(seed)
    state = dealer.start(dealer.deal({"sheet": json.dumps(data)}, seats, rng), seats)
    turns = []
    while not state.over:
        turns.append((state, choose(rules.view(state), Level.EASY, rng.getrandbits(32))))
        state = rules.apply(*turns[-1])
    return turns


def fault(attempt, state, move):
    """The IllegalMove with which `attempt` turns a move down."""
    with pytest.raises(IllegalMove) as caught:
        attempt(state, move)
    return caught.value


def claims_of(state, seat):
    return [
        claim.value if isinstance(claim, Mission) else claim.name
        for claim, owner in state.claimed.items()
        if owner == seat
    ]
