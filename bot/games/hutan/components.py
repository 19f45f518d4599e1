"""What comes in the box: colours, cards, tiles and scenarios."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias

import msgspec

from bot.assets import ASSETS
from bot.core.cells import Cell


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"
    WHITE = "white"
    GREY = "grey"

    @property
    def letter(self) -> str:
        return self[0].upper()


ANIMALS = {
    Colour.RED: "orangutan",
    Colour.YELLOW: "tiger",
    Colour.BLUE: "cassowary",
    Colour.WHITE: "rhinoceros",
    Colour.GREY: "hornbill",
}

# A card is written as its flowers' letters, such as "RYB". The wild card is one of any colour.
Card: TypeAlias = str
WILD: Card = "*"
_BY_LETTER = {colour.letter: colour for colour in Colour}


def flowers_of(card: Card) -> tuple[Colour, ...]:
    """The colours that a card other than the wild one shows, in order."""
    return tuple(_BY_LETTER[letter] for letter in card)


SIZE = 6
CELLS = tuple(Cell(column, row) for column in range(SIZE) for row in range(SIZE))
SIDES = {cell: tuple(side for side in cell.sides() if side in CELLS) for cell in CELLS}

# A tile's name, such as "red-circle", and how many degrees it is turned clockwise.
Tile: TypeAlias = tuple[str, int]
_TILE_SIZE = 3
_LAKE = "~"
# Each tile's top left cell, in the order in which tiles are listed.
_TILE_CORNERS = (Cell(0, 5), Cell(3, 5), Cell(0, 2), Cell(3, 2))
QUARTERS = tuple(
    frozenset(corner.shifted(x, -y) for x in range(_TILE_SIZE) for y in range(_TILE_SIZE))
    for corner in _TILE_CORNERS
)


class Scenario(msgspec.Struct, frozen=True):
    tiles: tuple[Tile, ...]
    ecosystems: tuple[int, ...]
    target: int


class _Box(msgspec.Struct, frozen=True):
    tiles: dict[str, tuple[str, ...]]
    deck: dict[Card, int]
    first_game: tuple[Tile, ...]
    scenarios: dict[str, Scenario]


_BOX = msgspec.json.decode((ASSETS / "data/hutan-components.json").read_bytes(), type=_Box)
TILES = _BOX.tiles
DECK = tuple(card for card, copies in _BOX.deck.items() for _ in range(copies))
FIRST_GAME = _BOX.first_game
SCENARIOS = _BOX.scenarios


@dataclass(frozen=True)
class Area:
    cells: frozenset[Cell]
    value: int
    footprint: int


@dataclass(frozen=True)
class Layout:
    """The ground of a forest, which is the same for every player."""

    tiles: tuple[Tile, ...]
    areas: tuple[Area, ...] = field(compare=False)
    lakes: frozenset[Cell] = field(compare=False)
    area_at: Mapping[Cell, Area] = field(compare=False)


@lru_cache(maxsize=128)
def lay_out(tiles: tuple[Tile, ...]) -> Layout:
    """Join four tiles: top left, top right, bottom left, bottom right."""
    areas: list[Area] = []
    lakes: set[Cell] = set()
    for (name, degrees), corner in zip(tiles, _TILE_CORNERS, strict=True):
        rows = TILES[name]
        for _ in range(degrees // 90):
            rows = tuple("".join(column) for column in zip(*reversed(rows), strict=True))
        marked: dict[str, set[Cell]] = {}
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                marked.setdefault(mark, set()).add(corner.shifted(x, -y))
        lakes |= marked.pop(_LAKE, set())
        areas += (
            Area(frozenset(cells), value=2 * (len(cells) - 1), footprint=3 * (len(cells) - 1))
            for cells in marked.values()
        )
    area_at = {cell: area for area in areas for cell in area.cells}
    return Layout(tiles, tuple(areas), frozenset(lakes), area_at)
