"""What a flower or a whole turn does to a forest, for showing to players."""

from collections.abc import Mapping
from enum import IntEnum

from bot.core.cells import Cell
from bot.games.hutan.components import Area, Colour
from bot.games.hutan.forest import Flower, Forest, Growth


class Effect(IntEnum):
    """What one flower does. A higher value is usually the better choice."""

    MIXES = -3
    # A spread's flower makes a perfect habitat, to which no animal can ever come.
    WASTES = -1
    STARTS = 0
    ADDS = 1
    TREE = 2
    COMPLETES = 3
    HABITAT = 5


def effect_of(forest: Forest, flower: Flower, supply: Mapping[Colour, int]) -> Effect:
    """The effect of a flower that the forest accepts, given the animals that could come."""
    colour, cell = flower
    area = forest.layout.area_at[cell]
    if cell in forest.plots:
        welcomes = supply.get(colour) and forest.planted([flower]).is_perfect_habitat(area)
        return Effect.HABITAT if welcomes else Effect.TREE
    colours = forest.colours_in(area)
    if not colours:
        return Effect.STARTS
    if colours == {colour} and area.cells - forest.plots.keys() == {cell}:
        return Effect.COMPLETES
    return Effect.MIXES if len(colours) == 1 and colour not in colours else Effect.ADDS


def trees_grown(before: Forest, after: Forest) -> list[Cell]:
    return sorted(after.holding(Growth.TREE).keys() - before.holding(Growth.TREE).keys())


def areas_completed(before: Forest, after: Forest) -> list[Area]:
    return [a for a in after.layout.areas if after.is_complete(a) and not before.is_complete(a)]


def areas_spoiled(before: Forest, after: Forest) -> list[Area]:
    """The areas that have just come to hold two colours, and so can never be complete."""
    return [
        area
        for area in after.layout.areas
        if len(before.colours_in(area)) < 2 <= len(after.colours_in(area))
    ]


def animals_lost(before: Forest, after: Forest, supply: Mapping[Colour, int]) -> list[Colour]:
    """The animals of the supply that will never come to the perfect habitats just made."""
    made = (a for a in after.layout.areas if after.is_perfect_habitat(a))
    colours = (c for a in made if not before.is_perfect_habitat(a) for c in after.colours_in(a))
    return [colour for colour in colours if supply.get(colour)]
