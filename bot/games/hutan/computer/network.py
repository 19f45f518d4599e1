"""A small neural network that runs on Python's long integers.

The network is a set of blocks of neurons. A block sums the weights of the facts that it hears, sets
negative sums to zero, and then adds its even neurons and subtracts its odd ones. Every neuron has
a lane of bits in one long integer, a vector, so that one addition serves them all.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, combinations
from typing import NamedTuple, TypeAlias

import msgspec

from bot.assets import ASSETS
from bot.games.hutan.computer.board import ANY_COLOUR, COLOURS
from bot.games.hutan.computer.facts import Fact
from bot.games.hutan.computer.memo import Memo

WEIGHTS_FILE = ASSETS / "computer/hutan.msgpack"
# Weights are whole numbers, and this many make a point.
SCALE = 1024

Vector: TypeAlias = int
# A fact without its colours.
Feature: TypeAlias = tuple[int | str, ...]
# For each kind of block, one weight per neuron for each feature that was met in training.
Weights: TypeAlias = Mapping[str, Mapping[Feature, Sequence[int]]]


class Kind(NamedTuple):
    """Blocks of one kind share their weights."""

    neurons: int
    hears: frozenset[str]
    # There is a block for each of these sets of colours, which hears only the facts that concern no
    # other colour. None stands for a block that hears all.
    colours: tuple[int | None, ...] = (None,)


def _sets_of(size: int) -> tuple[int, ...]:
    return tuple(map(sum, combinations(COLOURS, size)))


_GAME = frozenset({"turns", "rules", "card"})
_AREA = _GAME | {"stage", "time", "family stage", "animals left", "plenty", "bonus"}
_CELLS = _AREA | {"cell", "side", "fork"}
_EVERYTHING = _CELLS | {"pays", "share", "pangolin", "supply", "earned", "to cover"}
KINDS = {
    "forest": Kind(48, _EVERYTHING),
    # A block for each kind of card but the wild one.
    "colour": Kind(16, _EVERYTHING, _sets_of(1)),
    "pair": Kind(8, _EVERYTHING, _sets_of(2)),
    "trio": Kind(8, _EVERYTHING, _sets_of(3)),
    # These two are run once for each area, on its facts alone. A glance ignores the neighbours.
    "area": Kind(64, _CELLS),
    "glance": Kind(16, _AREA),
}

_LANE = 20
_MODULUS = (1 << _LANE) + 1
_HALF = 1 << _LANE - 1
# The first two lanes carry a number through unchanged: it, and its negative, to be subtracted.
CARRIED: Vector = 1 - (1 << _LANE)
_WIDTHS = (kind.neurons * len(kind.colours) for kind in KINDS.values())
_STARTS = list(accumulate(_WIDTHS, initial=2))
_LANES = {name: range(*_STARTS[at : at + 2]) for at, name in enumerate(KINDS)}


def _top_bits(lanes: range) -> int:
    return sum(_HALF << lane * _LANE for lane in lanes)


_ALL = _top_bits(range(_STARTS[-1]))
AREA = _top_bits(_LANES["area"])
GLANCE = _top_bits(_LANES["glance"])
WHOLE_FOREST = _ALL - AREA - GLANCE


def output(vector: Vector, blocks: int) -> int:
    """Run the blocks AREA, GLANCE or WHOLE_FOREST on a sum of facts' vectors."""
    # Raised by half its range, a lane has its top bit set unless it was negative.
    raised = vector + _ALL
    tops = raised & blocks
    kept = raised & tops - (tops >> _LANE - 1)
    # A lane's base is -1 modulo one more than itself, which gives the alternating sum.
    return (kept + _HALF) % _MODULUS - _HALF


def listeners(fact: Fact) -> Iterator[tuple[str, int]]:
    """The kind and the number of each block that hears a fact."""
    for name, kind in KINDS.items():
        if fact[1] in kind.hears:
            for number, colours in enumerate(kind.colours):
                if colours is None or fact[0] == ANY_COLOUR or not fact[0] & ~colours:
                    yield name, number


Network: TypeAlias = Mapping[Fact, Vector]


def network_of(weights: Weights) -> Network:
    """Build the network from its weights. A feature that has none counts for nothing."""
    return _network(lambda name, feature: weights.get(name, {}).get(feature, ()))


def network_in(file: bytes) -> Network:
    """Read the network from a file that lists each feature's weights, a kind of block at a time."""
    # A row stays packed until it is needed, to spare memory.
    rows = msgspec.msgpack.decode(file, type=dict[Feature, msgspec.Raw])
    ends = dict(zip(KINDS, accumulate(kind.neurons for kind in KINDS.values()), strict=True))

    def weights(name: str, feature: Feature) -> Sequence[int]:
        row: list[int] = msgspec.msgpack.decode(rows[feature]) if feature in rows else []
        return row[ends[name] - KINDS[name].neurons : ends[name]]

    return _network(weights)


@cache
def trained_network() -> Network:
    return network_in(WEIGHTS_FILE.read_bytes())


def _network(weights: Callable[[str, Feature], Sequence[int]]) -> Network:
    def vector(fact: Fact) -> Vector:
        blocks = list(listeners(fact))
        packed = {name: _packed(weights(name, fact[1:])) for name in dict(blocks)}
        return sum(
            packed[name] << _LANES[name][number * KINDS[name].neurons] * _LANE
            for name, number in blocks
        )

    return Memo(vector, limit=4000)


def _packed(weights: Sequence[int]) -> Vector:
    return sum([weight << lane * _LANE for lane, weight in enumerate(weights)])
