"""The 24 ecosystem cards."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.core.cells import Cell, joined_groups
from bot.games.hutan.components import CELLS, QUARTERS, SIZE, Area, Colour
from bot.games.hutan.forest import Forest, Growth

EDGE = frozenset(cell for cell in CELLS if {0, SIZE - 1} & {cell.column, cell.row})
LINES = (
    *(frozenset(cell for cell in CELLS if cell.row == row) for row in range(SIZE)),
    *(frozenset(cell for cell in CELLS if cell.column == column) for column in range(SIZE)),
)
# The colours of cards 1 to 5, and again of 6 to 10.
CARD_COLOURS = (Colour.RED, Colour.YELLOW, Colour.BLUE, Colour.GREY, Colour.WHITE)


def _trees(forest: Forest) -> dict[Cell, Colour]:
    return forest.holding(Growth.TREE)


def _animals(forest: Forest) -> dict[Cell, Colour]:
    return forest.holding(Growth.ANIMAL)


def _covered(forest: Forest) -> set[Cell]:
    return {*_trees(forest), *_animals(forest), *forest.layout.lakes}


def _around_lakes(forest: Forest) -> Iterator[Cell]:
    for lake in forest.layout.lakes:
        yield from lake.sides() + lake.corners()


def _complete(forest: Forest, colour: Colour) -> list[Area]:
    return [
        area
        for area in forest.layout.areas
        if forest.is_complete(area) and colour in forest.colours_in(area)
    ]


def _complete_areas_in(colour: Colour, forest: Forest) -> int:
    return 3 * len(_complete(forest, colour))


def _trees_in(colour: Colour, forest: Forest) -> int:
    return 2 * list(_trees(forest).values()).count(colour)


def _trees_on_the_edge(forest: Forest) -> int:
    return 2 * len(EDGE.intersection(_trees(forest)))


def _animals_on_the_edge(forest: Forest) -> int:
    animals = _animals(forest)
    return sum(10 if animals[cell] is Colour.BLUE else 6 for cell in EDGE.intersection(animals))


def _animals_in_small_areas(forest: Forest) -> int:
    return sum(2 for cell in _animals(forest) if len(forest.layout.area_at[cell].cells) == 2)


def _animals_in_large_areas(forest: Forest) -> int:
    return sum(
        11 if colour is Colour.YELLOW else 7
        for cell, colour in _animals(forest).items()
        if len(forest.layout.area_at[cell].cells) >= 4
    )


def _largest_grove(forest: Forest) -> int:
    return max(map(len, joined_groups(_trees(forest))), default=0)


def _groves(forest: Forest) -> int:
    return sum(5 for grove in joined_groups(_trees(forest)) if len(grove) >= 3)


def _trees_around_lakes(forest: Forest) -> int:
    trees = _trees(forest)
    return sum(cell in trees for cell in _around_lakes(forest))


def _animals_around_lakes(forest: Forest) -> int:
    animals = _animals(forest)
    return sum(
        6 if animals[cell] is Colour.GREY else 4
        for cell in _around_lakes(forest)
        if cell in animals
    )


def _trees_diagonal_to_animals(forest: Forest) -> int:
    trees = _trees(forest)
    return sum(
        4 if colour is Colour.WHITE else 2
        for cell, colour in _animals(forest).items()
        for corner in cell.corners()
        if corner in trees
    )


def _kinds_of_animal(forest: Forest) -> int:
    return 4 * len(set(_animals(forest).values()))


def _quarters_with_animals(forest: Forest) -> int:
    animals = _animals(forest)
    return sum(4 for quarter in QUARTERS if not quarter.isdisjoint(animals))


def _quarters_with_one_colour(forest: Forest) -> int:
    return max(
        sum(4 for quarter in QUARTERS if any(area.cells <= quarter for area in areas))
        for areas in (_complete(forest, colour) for colour in Colour)
    )


def _covered_quarters(forest: Forest) -> int:
    covered = _covered(forest)
    orangutans = {cell for cell, colour in _animals(forest).items() if colour is Colour.RED}
    return sum(8 + 4 * len(quarter & orangutans) for quarter in QUARTERS if quarter <= covered)


def _covered_lines(forest: Forest) -> int:
    covered = _covered(forest)
    return sum(6 for line in LINES if line <= covered)


ECOSYSTEMS: dict[int, Callable[[Forest], int]] = {
    **{n: partial(_complete_areas_in, colour) for n, colour in enumerate(CARD_COLOURS, 1)},
    **{n: partial(_trees_in, colour) for n, colour in enumerate(CARD_COLOURS, 6)},
    11: _trees_on_the_edge,
    12: _animals_on_the_edge,
    13: _animals_in_small_areas,
    14: _animals_in_large_areas,
    15: _largest_grove,
    16: _groves,
    17: _trees_around_lakes,
    18: _animals_around_lakes,
    19: _trees_diagonal_to_animals,
    20: _kinds_of_animal,
    21: _quarters_with_animals,
    22: _quarters_with_one_colour,
    23: _covered_quarters,
    24: _covered_lines,
}
