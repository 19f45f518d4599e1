"""Where an area's sign stands, and what it says."""

from typing import NamedTuple

from bot.core.cells import Cell
from bot.drawing import text
from bot.drawing.palette import DARK, GOLD, LOSS, PAPER, Ink
from bot.games.hutan.components import Area
from bot.games.hutan.forest import Forest, Growth
from bot.games.hutan.picture.inks import COSTLY
from bot.games.hutan.scoring import area_points

# The piece that shares a cell with a sign is drawn smaller, which a flower bears best.
_RELUCTANCE = {Growth.FLOWER: 1, Growth.TREE: 2, Growth.ANIMAL: 3}


class Sign(NamedTuple):
    value: str
    # Empty for a mixed area, where no animal can come.
    footprint: str
    ink: Ink
    letters: Ink


def cell_for_sign(forest: Forest, area: Area) -> Cell:
    """Choose the cell where an area's sign hides least, and of equals the lowest and leftmost."""
    plots = forest.plots
    return min(
        area.cells,
        key=lambda cell: (_RELUCTANCE[plots[cell].growth] if cell in plots else 0, cell.row, cell),
    )


def sign_of(forest: Forest, area: Area, *, family: bool) -> Sign:
    """An area's value, with a plus or a minus once it counts, and its footprint."""
    points, footprint = area_points(forest, area, family=family), str(area.footprint)
    if points > 0:
        return Sign(text.signed(points), footprint, GOLD, DARK)
    if len(forest.colours_in(area)) > 1:
        return Sign(text.signed(points), "", COSTLY, PAPER)
    if points < 0:
        return Sign(text.signed(points), footprint, LOSS, DARK)
    return Sign(str(area.value), footprint, PAPER, DARK)
