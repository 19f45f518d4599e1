"""A forest packed into one integer, which is quick to copy, to plant in and to look up.

Each cell has a field of twelve bits: its growth, its own colour, and all the colours in its area.
Colours are one bit each, so that sets of them are numbers too. Above the cells lie the supply of
animals and the pangolin.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from bot.core.cells import Cell
from bot.games.hutan.components import CELLS, SIDES, SIZE, Area, Colour, Layout
from bot.games.hutan.forest import Growth
from bot.games.hutan.state import State

Board: TypeAlias = int

EMPTY, FLOWER, TREE, ANIMAL = range(4)
_GROWTHS = {Growth.FLOWER: FLOWER, Growth.TREE: TREE, Growth.ANIMAL: ANIMAL}

BIT_OF = {colour: 1 << number for number, colour in enumerate(Colour)}
COLOUR_OF = {bit: colour for colour, bit in BIT_OF.items()}
COLOURS = tuple(COLOUR_OF)
ANY_COLOUR = sum(COLOURS)

GROWTH = 0b11
OWN_COLOUR = 2
AREA_COLOURS = 7
FIELD = 0xFFF

# How far to shift a board to move by one cell. A blank row keeps the columns apart.
ROW = FIELD.bit_length()
COLUMN = (SIZE + 1) * ROW

_SUPPLY_AT = {colour: SIZE * COLUMN + 2 * number for number, colour in enumerate(COLOURS)}
SUPPLY = sum(0b11 << shift for shift in _SUPPLY_AT.values())
PANGOLIN_HELD = 1 << SUPPLY.bit_length()


def shift_of(cell: Cell) -> int:
    return cell.column * COLUMN + cell.row * ROW


def mask_of(cells: Iterable[Cell]) -> int:
    """The lowest bit of each cell's field. Multiply it to set the same bits in all of them."""
    return sum(1 << shift_of(cell) for cell in set(cells))


EVERYWHERE = mask_of(CELLS)


@dataclass(frozen=True, eq=False, slots=True)
class Spot:
    """A cell that is not a lake, with the masks that concern it."""

    cell: Cell
    shift: int
    # Its area's place in the layout's list.
    area: int
    # Added to a board, this raises the cell's growth by one.
    unit: int
    # For each colour, the bits that a flower sets here and all over the area.
    paint: dict[int, int]
    # The cells that share a side with this one.
    beside: int

    def planted(self, board: Board, colour: int) -> Board:
        return (board | self.paint[colour]) + self.unit

    def with_animal(self, board: Board, colour: int) -> Board:
        return board + self.unit - (1 << _SUPPLY_AT[colour])


class Ground:
    """A layout in the board's terms."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.areas = [
            [_spot(cell, area, number) for cell in sorted(area.cells)]
            for number, area in enumerate(layout.areas)
        ]
        self.area_masks = [mask_of(area.cells) for area in layout.areas]
        self.spots = {spot.cell: spot for area in self.areas for spot in area}
        self.sides = {
            spot: [self.spots[side] for side in SIDES[cell] if side in self.spots]
            for cell, spot in self.spots.items()
        }

    def board_of(self, view: State, seat: int) -> Board:
        board = PANGOLIN_HELD if view.next_leader == seat else 0
        for colour, left in view.supply.items():
            board |= left << _SUPPLY_AT[BIT_OF[colour]]
        for cell, plot in view.forests[seat].plots.items():
            spot = self.spots[cell]
            board |= spot.paint[BIT_OF[plot.colour]] | _GROWTHS[plot.growth] << spot.shift
        return board

    def awaited_animal(self, board: Board, spot: Spot) -> int:
        """The colour of the spot's area if that is a perfect habitat with an animal to be had."""
        mask = self.area_masks[spot.area]
        if board & mask * GROWTH != mask * TREE:
            return 0
        colours = area_colours(board, spot)
        return colours if supply_of(board, colours) else 0


def _spot(cell: Cell, area: Area, number: int) -> Spot:
    shift = shift_of(cell)
    stencil = 1 << shift + OWN_COLOUR | mask_of(area.cells) << AREA_COLOURS
    paint = {colour: colour * stencil for colour in COLOURS}
    return Spot(cell, shift, number, 1 << shift, paint, mask_of(SIDES[cell]))


def area_colours(board: Board, spot: Spot) -> int:
    return board >> spot.shift + AREA_COLOURS & ANY_COLOUR


def supply_of(board: Board, colour: int) -> int:
    """How many animals of a colour are left; 0 for anything but one colour."""
    return board >> _SUPPLY_AT[colour] & 0b11 if colour in _SUPPLY_AT else 0


def planted_cells(board: Board) -> int:
    return (board | board >> 1) & EVERYWHERE


def grown_cells(board: Board) -> int:
    """The cells with a tree or an animal."""
    return board >> 1 & EVERYWHERE


def tree_cells(board: Board) -> int:
    return grown_cells(board) & ~board


def animal_cells(board: Board) -> int:
    return grown_cells(board) & board


def cells_in(board: Board, colour: int) -> int:
    return board >> OWN_COLOUR + colour.bit_length() - 1 & EVERYWHERE
