"""The score of a packed board, split into what each area earns and what spans several."""

from collections.abc import Callable, Iterator, Sequence

from bot.core.cells import Cell
from bot.games.hutan.components import QUARTERS, Colour
from bot.games.hutan.computer.board import (
    ANIMAL,
    ANY_COLOUR,
    BIT_OF,
    COLOUR_OF,
    COLOURS,
    COLUMN,
    EMPTY,
    GROWTH,
    OWN_COLOUR,
    ROW,
    TREE,
    Board,
    Ground,
    animal_cells,
    area_colours,
    cells_in,
    grown_cells,
    mask_of,
    planted_cells,
    tree_cells,
)
from bot.games.hutan.ecosystems import ECOSYSTEMS, LINES
from bot.games.hutan.forest import Forest, Growth, Plot
from bot.games.hutan.scoring import TREE_POINTS

# Ecosystem cards that pay for each complete area, tree or animal, whatever else is in the forest.
_AREA_CARDS = frozenset({1, 2, 3, 4, 5})
_TREE_CARDS = frozenset({6, 7, 8, 9, 10, 11, 17})
_ANIMAL_CARDS = frozenset({12, 13, 14, 18})

_QUARTERS = tuple(map(mask_of, QUARTERS))
_LINES = tuple(map(mask_of, LINES))


class Scorer:
    """Scores boards on one ground, under one set of rules."""

    def __init__(self, ground: Ground, ecosystems: Sequence[int], *, family: bool) -> None:
        self.ground = ground
        self.family = family
        self.ecosystems = ecosystems
        self.spanning_cards = [card for card in ecosystems if card in _SPANNING]
        self.area_bonus = [
            self._bonus(_AREA_CARDS, area.cells, Growth.FLOWER) for area in ground.layout.areas
        ]
        spots = ground.spots.values()
        self.tree_bonus = {s: self._bonus(_TREE_CARDS, {s.cell}, Growth.TREE) for s in spots}
        self.animal_bonus = {s: self._bonus(_ANIMAL_CARDS, {s.cell}, Growth.ANIMAL) for s in spots}
        land = sum(ground.area_masks)
        self.quarters = [quarter & land for quarter in _QUARTERS]
        self.lines = [line & land for line in _LINES]

    def area_points(self, board: Board, number: int) -> int:
        """All that an area and its trees and animal score, but for the spanning cards."""
        area, spots = self.ground.layout.areas[number], self.ground.areas[number]
        colours = area_colours(board, spots[0])
        complete = colours in COLOUR_OF
        points = 0
        for spot in spots:
            field = board >> spot.shift
            growth, colour = field & GROWTH, field >> OWN_COLOUR & ANY_COLOUR
            if growth == EMPTY:
                complete = False
            elif growth == TREE:
                points += TREE_POINTS + self.tree_bonus[spot][colour]
            elif growth == ANIMAL:
                points += area.footprint + self.animal_bonus[spot][colour]
        if complete:
            return points + area.value + self.area_bonus[number][colours]
        return points if self.family or not colours else points - area.value

    def card_points(self, board: Board, card: int) -> int:
        """What one of the spanning cards scores."""
        return _SPANNING[card](self, board)

    def _bonus(
        self, kind: frozenset[int], cells: frozenset[Cell] | set[Cell], growth: Growth
    ) -> dict[int, int]:
        """By colour, what the real cards of a kind pay for a forest with only these cells."""
        bonus = dict.fromkeys(COLOURS, 0)
        for card in kind.intersection(self.ecosystems):
            for bit, colour in COLOUR_OF.items():
                forest = Forest(self.ground.layout, dict.fromkeys(cells, Plot(colour, growth)))
                bonus[bit] += ECOSYSTEMS[card](forest)
        return bonus


def _grove_sizes(board: Board) -> Iterator[int]:
    trees = tree_cells(board)
    while trees:
        grove, wider = 0, trees & -trees
        while wider != grove:
            grove = wider
            wider = trees & (
                grove | grove << ROW | grove >> ROW | grove << COLUMN | grove >> COLUMN
            )
        trees ^= grove
        yield grove.bit_count()


def _largest_grove(_: Scorer, board: Board) -> int:
    return max(_grove_sizes(board), default=0)


def _groves(_: Scorer, board: Board) -> int:
    return sum(5 for size in _grove_sizes(board) if size >= 3)


def _trees_diagonal_to_animals(_: Scorer, board: Board) -> int:
    trees, animals = tree_cells(board), animal_cells(board)
    rhinos = animals & cells_in(board, BIT_OF[Colour.WHITE])
    return sum(
        2 * ((corners & animals).bit_count() + (corners & rhinos).bit_count())
        for step in (COLUMN + ROW, COLUMN - ROW)
        for corners in (trees << step, trees >> step)
    )


def _kinds_of_animal(_: Scorer, board: Board) -> int:
    animals = animal_cells(board)
    return sum(4 for colour in COLOURS if animals & cells_in(board, colour))


def _quarters_with_animals(scorer: Scorer, board: Board) -> int:
    animals = animal_cells(board)
    return sum(4 for quarter in scorer.quarters if animals & quarter)


def _quarters_with_one_colour(scorer: Scorer, board: Board) -> int:
    planted = planted_cells(board)
    complete: dict[int, list[int]] = {}
    for mask, spots in zip(scorer.ground.area_masks, scorer.ground.areas, strict=True):
        if planted & mask == mask and (colours := area_colours(board, spots[0])) in COLOUR_OF:
            complete.setdefault(colours, []).append(mask)
    joined = map(sum, complete.values())
    return max((sum(4 for q in scorer.quarters if q & cells) for cells in joined), default=0)


def _covered_quarters(scorer: Scorer, board: Board) -> int:
    grown = grown_cells(board)
    orangutans = animal_cells(board) & cells_in(board, BIT_OF[Colour.RED])
    return sum(8 + 4 * (q & orangutans).bit_count() for q in scorer.quarters if q & grown == q)


def _covered_lines(scorer: Scorer, board: Board) -> int:
    grown = grown_cells(board)
    return sum(6 for line in scorer.lines if line & grown == line)


_SPANNING: dict[int, Callable[[Scorer, Board], int]] = {
    15: _largest_grove,
    16: _groves,
    19: _trees_diagonal_to_animals,
    20: _kinds_of_animal,
    21: _quarters_with_animals,
    22: _quarters_with_one_colour,
    23: _covered_quarters,
    24: _covered_lines,
}
