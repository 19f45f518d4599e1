"""The missions again, on bits. A test holds them to the rules."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from bot.games.malasavia.computer.ground import Ground
from bot.games.malasavia.sheet import Mission

# One player's trees: the spot of each seed, and the mask of its branches.
Crowns: TypeAlias = Mapping[int, int]


def _floor(ground: Ground, crowns: Crowns) -> bool:
    return [seed % ground.stride for seed in crowns].count(0) >= 2


def _edges(ground: Ground, crowns: Crowns) -> bool:
    last = (ground.sheet.columns - 1) * ground.stride
    return bool(crowns) and min(crowns) < ground.stride and max(crowns) >= last


def _three_trees(_ground: Ground, crowns: Crowns) -> bool:
    return len(crowns) - list(crowns.values()).count(0) >= 3


def _tall_pair(ground: Ground, crowns: Crowns) -> bool:
    tall = 0
    for seed, crown in crowns.items():
        # A tree's rows run without a gap through that of its trunk.
        trunk_row = ground.floor << seed % ground.stride + 1
        if crown & (trunk_row << 2 | trunk_row >> 2) or (
            crown & trunk_row << 1 and crown & trunk_row >> 1
        ):
            tall += 1
    return tall >= 2


def _neighbours(ground: Ground, crowns: Crowns) -> bool:
    columns = 0
    for seed, crown in crowns.items():
        if crown:
            columns |= 1 << seed // ground.stride
    return bool(columns & columns << 1)


def _touching(ground: Ground, crowns: Crowns) -> bool:
    others = 0
    for crown in crowns.values():
        if others and ground.sides(crown) & others:
            return True
        others |= crown
    return False


def _wide(ground: Ground, crowns: Crowns) -> bool:
    for crown in crowns.values():
        if crown.bit_count() >= 5 and ground.columns(crown).bit_count() >= 5:
            return True
    return False


def _ceiling(ground: Ground, crowns: Crowns) -> bool:
    return bool(sum(crowns.values()) >> ground.sheet.rows - 1 & ground.floor)


def _twelve(_ground: Ground, crowns: Crowns) -> bool:
    return sum(crowns.values()).bit_count() >= 12


def _gambler(_ground: Ground, _crowns: Crowns) -> bool:
    """Always false, since a trade claims this mission and no tree does."""
    return False


TESTS: dict[Mission, Callable[[Ground, Crowns], bool]] = {
    Mission.FLOOR: _floor,
    Mission.EDGES: _edges,
    Mission.THREE_TREES: _three_trees,
    Mission.TALL_PAIR: _tall_pair,
    Mission.NEIGHBOURS: _neighbours,
    Mission.TOUCHING: _touching,
    Mission.WIDE: _wide,
    Mission.CEILING: _ceiling,
    Mission.TWELVE: _twelve,
    Mission.GAMBLER: _gambler,
}
