"""Setting the table: the host's options, the deal, and setups read from records."""

import re
from collections.abc import Sequence
from random import Random

import msgspec

from bot.core.errors import Refusal, UnusableRecord
from bot.core.game import Setup
from bot.core.options import Option, Options
from bot.core.phrases import UserText
from bot.games.hutan.components import (
    DECK,
    FIRST_GAME,
    SCENARIOS,
    TILES,
    Card,
    Colour,
    Tile,
    lay_out,
)
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.forest import Forest
from bot.games.hutan.state import State

OPTIONS = (
    Option("variant", ("standard", "family", "advanced")),
    Option("scenario", tuple(SCENARIOS)),
    Option("layout", ("random", "first-game"), free=True),
)

ECOSYSTEMS_IN_PLAY = 5
_TILE_COLOURS = ("blue", "pink", "red", "white")
_TURNS = (0, 90, 180, 270)
_CARD = re.compile(r"\*|[RYBWG]{1,3}")
_TYPED_TILE = re.compile(r"([^\W\d]+)[\s-]+([^\W\d]+)[\s:-]*([0-9]{1,3})?°?")
_SPANISH = {
    "azul": "blue",
    "rosa": "pink",
    "rojo": "red",
    "roja": "red",
    "blanco": "white",
    "blanca": "white",
    "círculo": "circle",
    "circulo": "circle",
    "cuadrado": "square",
}


class _Setup(msgspec.Struct):
    tiles: tuple[Tile, ...]
    stacks: tuple[tuple[Card, ...] | None, ...]
    ecosystems: tuple[int, ...] = ()
    family: bool = False


def check(options: Options) -> None:
    if "scenario" in options and ("layout" in options or options.get("variant") == "family"):
        raise Refusal("hutan-scenario-is-fixed")
    _chosen_tiles(options)


def deal(options: Options, seats: int, rng: Random) -> Setup:
    ecosystems: Sequence[int] = ()
    tiles = _chosen_tiles(options) or tuple(
        (f"{colour}-{rng.choice(('circle', 'square'))}", rng.choice(_TURNS))
        for colour in rng.sample(_TILE_COLOURS, len(_TILE_COLOURS))
    )
    if "scenario" in options:
        scenario = SCENARIOS[options["scenario"]]
        tiles, ecosystems = scenario.tiles, scenario.ecosystems
    elif options.get("variant") == "advanced":
        ecosystems = sorted(rng.sample(list(ECOSYSTEMS), ECOSYSTEMS_IN_PLAY))
    rounds, size = _stacks_for(seats)
    cards = rng.sample(DECK, rounds * size)
    stacks = [cards[at : at + size] for at in range(0, len(cards), size)]
    return _written(tiles, ecosystems, options.get("variant") == "family", stacks)


def start(setup: Setup, seats: int) -> State:
    try:
        read = msgspec.convert(setup, _Setup)
    except msgspec.ValidationError as error:
        raise UnusableRecord(f"setup: {error}") from None
    if fault := _tiles_fault(read.tiles) or _ecosystems_fault(read) or _stacks_fault(read, seats):
        raise UnusableRecord(f"setup: {fault}")
    return State(
        ecosystems=read.ecosystems,
        family=read.family,
        stacks=read.stacks,
        forests=(Forest(lay_out(read.tiles), {}),) * seats,
        supply=dict.fromkeys(Colour, animals_of_a_colour(seats)),
    )


def animals_of_a_colour(seats: int) -> int:
    return 2 if seats == 2 else 3


def setup_of(state: State) -> Setup:
    return _written(state.layout.tiles, state.ecosystems, state.family, state.stacks)


def _written(
    tiles: Sequence[Tile],
    ecosystems: Sequence[int],
    family: bool,
    stacks: Sequence[Sequence[Card] | None],
) -> Setup:
    return {
        "tiles": [list(tile) for tile in tiles],
        "ecosystems": list(ecosystems),
        "family": family,
        "stacks": [None if stack is None else list(stack) for stack in stacks],
    }


def _stacks_for(seats: int) -> tuple[int, int]:
    """How many stacks there are, and how many cards each has."""
    return (18, 3) if seats == 1 else (9, 2 * seats - 1)


def _chosen_tiles(options: Options) -> tuple[Tile, ...] | None:
    """The layout that the host asked for, such as `red-circle 90, blue-square, ...`."""
    layout = options.get("layout", "random").strip().lower()
    if layout == "random":
        return None
    if layout == "first-game":
        return FIRST_GAME
    tiles = tuple(
        (f"{_SPANISH.get(colour, colour)}-{_SPANISH.get(side, side)}", int(degrees or 0))
        for colour, side, degrees in _TYPED_TILE.findall(layout)
    )
    if _tiles_fault(tiles) or _TYPED_TILE.sub("", layout).strip(" ,;/"):
        raise Refusal("hutan-bad-layout", layout=UserText(layout[:100]))
    return tiles


def _tiles_fault(tiles: Sequence[Tile]) -> str | None:
    for name, degrees in tiles:
        if name not in TILES:
            return f"there is no tile {name[:40]!r}"
        if degrees not in _TURNS:
            return f"tile {name} must be turned by 0, 90, 180 or 270 degrees"
    if tuple(sorted(name.partition("-")[0] for name, _ in tiles)) != _TILE_COLOURS:
        return "tiles must be one each of pink, red, blue and white"
    return None


def _ecosystems_fault(setup: _Setup) -> str | None:
    cards = setup.ecosystems
    if cards and not len(cards) == len(ECOSYSTEMS.keys() & cards) == ECOSYSTEMS_IN_PLAY:
        return "ecosystems must be none, or five different numbers from 1 to 24"
    return None


def _stacks_fault(setup: _Setup, seats: int) -> str | None:
    rounds, size = _stacks_for(seats)
    if len(setup.stacks) != rounds:
        return f"there are {len(setup.stacks)} stacks, but {seats} player(s) need {rounds}"
    for number, stack in enumerate(setup.stacks, 1):
        if stack is not None and len(stack) != size:
            return f"stack {number} has {len(stack)} cards, but {seats} player(s) need {size}"
        for card in stack or ():
            if not _CARD.fullmatch(card):
                return f"stack {number} holds {card[:40]!r}, which is not a card"
    return None
