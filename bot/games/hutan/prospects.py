"""What a forest's areas could still become."""

from collections.abc import Mapping

from bot.games.hutan.components import Area, Colour
from bot.games.hutan.forest import Forest, Growth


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
