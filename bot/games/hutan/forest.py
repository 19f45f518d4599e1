"""One player's forest: what stands in it, where flowers may go, and what it could still become."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from bot.core.cells import Cell, joined_groups
from bot.core.errors import IllegalMove
from bot.games.hutan.components import CELLS, SIDES, Area, Colour, Layout


class Growth(Enum):
    FLOWER = auto()
    TREE = auto()
    ANIMAL = auto()


class Plot(NamedTuple):
    """What a cell holds. A tree or an animal keeps the colour of the flower under it."""

    colour: Colour
    growth: Growth


class Flower(NamedTuple):
    """A flower that a move plants."""

    colour: Colour
    cell: Cell


@dataclass(frozen=True)
class Forest:
    layout: Layout
    plots: Mapping[Cell, Plot]

    def holding(self, growth: Growth) -> dict[Cell, Colour]:
        return {cell: plot.colour for cell, plot in self.plots.items() if plot.growth is growth}

    def colours_in(self, area: Area) -> set[Colour]:
        return {self.plots[cell].colour for cell in area.cells if cell in self.plots}

    def is_complete(self, area: Area) -> bool:
        """Whether every cell is planted, in one colour."""
        return self.plots.keys() >= area.cells and len(self.colours_in(area)) == 1

    def is_perfect_habitat(self, area: Area) -> bool:
        return self.is_complete(area) and all(
            self.plots[cell].growth is Growth.TREE for cell in area.cells
        )

    def accepts(self, colour: Colour, cell: Cell) -> bool:
        plot = self.plots.get(cell)
        if plot is None:
            return cell not in self.layout.lakes
        return plot == (colour, Growth.FLOWER)

    def is_touched_by(self, cells: Iterable[Cell]) -> bool:
        """Whether a planting on these cells is near enough to what is planted already."""
        return not self.plots or any(
            cell in self.plots or not self.plots.keys().isdisjoint(SIDES[cell]) for cell in cells
        )

    def planted(self, flowers: Sequence[Flower]) -> "Forest":
        """Put each flower on its cell, wherever that is. Raises IllegalMove."""
        cells = [flower.cell for flower in flowers]
        plots = dict(self.plots)
        for colour, cell in flowers:
            if cells.count(cell) > 1:
                raise IllegalMove("same-cell", cell=cell.name)
            if not self.accepts(colour, cell):
                raise self._objection(colour, cell)
            plots[cell] = Plot(colour, Growth.TREE if cell in plots else Growth.FLOWER)
        return Forest(self.layout, plots)

    def planted_as_group(self, flowers: Sequence[Flower]) -> "Forest":
        """Plant a card's flowers, joined together and to the forest. Raises IllegalMove."""
        forest = self.planted(flowers)
        cells = [flower.cell for flower in flowers]
        if len(joined_groups(cells)) > 1:
            raise IllegalMove("not-connected", cells=tuple(cell.name for cell in cells))
        if cells and not self.is_touched_by(cells):
            raise IllegalMove("not-touching", cells=tuple(cell.name for cell in cells))
        return forest

    def with_animal(self, cell: Cell) -> "Forest":
        animal = Plot(self.plots[cell].colour, Growth.ANIMAL)
        return Forest(self.layout, {**self.plots, cell: animal})

    def plantings(self, colours: Sequence[Colour]) -> Iterator[tuple[Flower, ...]]:
        """Every legal way to plant these flowers, once each, with the flowers in their order."""
        room = self._room(colours)
        anywhere = set().union(*room.values())
        for group in _GROUPS[len(colours)]:
            if not (anywhere.issuperset(group) and self.is_touched_by(group)):
                continue
            seen = set()
            for cells in permutations(group):
                flowers = tuple(map(Flower, colours, cells))
                if all(c in room[colour] for colour, c in flowers) and (
                    (key := frozenset(flowers)) not in seen
                ):
                    seen.add(key)
                    yield flowers

    def next_cells(self, used: Sequence[Cell], pending: Sequence[Colour]) -> set[Cell]:
        """Where a card's next flower may go, if its first ones take `used` and all must fit."""
        room, size = self._room(pending), len(used) + len(pending)
        anywhere, found = set(used).union(*room.values()), set(used)
        for group in _GROUPS[size]:
            if found.issuperset(group) or not anywhere.issuperset(group):
                continue
            rest = [cell for cell in group if cell not in used]
            if len(rest) == len(pending) and self.is_touched_by(group):
                found.update(
                    cells[0]
                    for cells in permutations(rest)
                    if all(c in room[colour] for colour, c in zip(pending, cells, strict=True))
                )
        return found.difference(used)

    def _room(self, colours: Sequence[Colour]) -> dict[Colour, set[Cell]]:
        """The cells that accept each colour."""
        empty = self.layout.area_at.keys() - self.plots.keys()
        room = {colour: set(empty) for colour in colours}
        for cell, (colour, growth) in self.plots.items():
            if colour in room and growth is Growth.FLOWER:
                room[colour].add(cell)
        return room

    def _objection(self, colour: Colour, cell: Cell) -> IllegalMove:
        plot = self.plots.get(cell)
        if plot is None:
            return IllegalMove("lake", cell=cell.name)
        if plot.growth is Growth.FLOWER:
            return IllegalMove(
                "colour-mismatch", cell=cell.name, planted=colour.value, there=plot.colour.value
            )
        return IllegalMove("occupied", cell=cell.name, there=plot.growth.name.lower())


def _joined(size: int) -> list[tuple[Cell, ...]]:
    """Every group of so many cells that are joined side to side."""
    groups = {frozenset([cell]) for cell in CELLS}
    for _ in range(size - 1):
        groups = {g | {side} for g in groups for cell in g for side in SIDES[cell] if side not in g}
    return sorted(tuple(sorted(group)) for group in groups)


_GROUPS = {size: _joined(size) for size in (1, 2, 3)}


def open_areas(forest: Forest) -> list[Area]:
    """The areas that are begun in one colour and not yet filled, the most valuable first."""
    begun = (area for area in _in_one_colour(forest) if not forest.is_complete(area))
    return sorted(begun, key=lambda area: -area.value)


def flowers_to_habitat(forest: Forest, area: Area) -> int:
    """How many more flowers would make every cell of an area a tree."""
    flowers = forest.holding(Growth.FLOWER)
    return 2 * len(area.cells - forest.plots.keys()) + len(area.cells & flowers.keys())


def animal_homes(forest: Forest, supply: Mapping[Colour, int]) -> dict[Colour, Area]:
    """For each animal in the supply, the begun area that is nearest to welcoming it."""
    homes: dict[Colour, Area] = {}
    areas = [area for area in _in_one_colour(forest) if flowers_to_habitat(forest, area)]
    for area in sorted(areas, key=lambda area: (flowers_to_habitat(forest, area), -area.value)):
        (colour,) = forest.colours_in(area)
        if supply[colour]:
            homes.setdefault(colour, area)
    return homes


def _in_one_colour(forest: Forest) -> list[Area]:
    return [area for area in forest.layout.areas if len(forest.colours_in(area)) == 1]
