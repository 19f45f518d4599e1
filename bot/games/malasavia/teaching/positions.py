"""Small positions for lessons and illustrations, written as diagrams.

A capital letter is a seed, and the same small letter a branch of its tree. Trees A to M are the
learner's and the rest a rival's. `_` is an empty cell that can be sown, and `.` any other.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.cells import Cell
from bot.games.malasavia.forest import Forest, Tree
from bot.games.malasavia.sheet import Improvement, Mission
from bot.games.malasavia.sheet_format import SHEETS
from bot.games.malasavia.state import Player, State

# It has every shape, and the same species as our other sheets.
_SHEET = SHEETS[4]


def position(
    diagram: str,
    *,
    seeds: int = 0,
    groups: tuple[int, ...] = (),
    boxes: tuple[Improvement, ...] = (),
    shapes: Sequence[str] = (),
    missions: tuple[Mission, ...] = (),
) -> State:
    """The learner to move, holding these seeds and groups. Only what is listed is in play."""
    rows = [line.split() for line in reversed(diagram.strip().splitlines())]
    marks = {Cell(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    trees = tuple(
        Tree(int(mark > "M"), seed, tuple(cell for cell in marks if marks[cell] == mark.lower()))
        for seed, mark in marks.items()
        if mark.isupper()
    )
    sheet = replace(
        _SHEET,
        columns=len(rows[0]),
        rows=len(rows),
        sowable=frozenset(cell for cell, mark in marks.items() if mark == "_" or mark.isupper()),
        boxes=boxes,
        shapes=tuple(shape for shape in _SHEET.shapes if shape.name in shapes),
        missions=missions,
    )
    outline, slots = sheet.species.outline, sum(box.needs_slot for box in boxes)
    # The rival keeps a turn in hand, so that the learner's move never ends the game.
    players = Player(seeds, groups, slots, outline), Player(1, (1,), 0, outline)
    return State(sheet, (), players, Forest(trees))
