"""A small neural network that runs on Python's long integers.

The network is a set of blocks of neurons. A block sums the weights of the facts that it hears, sets
negative sums to zero, and then adds its even neurons and subtracts its odd ones. Every neuron has
a lane of bits in one long integer, a vector, so that one addition serves them all.
"""

from collections.abc import Iterator, Mapping, Sequence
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
    # There is a block for each of these sets of colours. None stands for a block that hears all.
    colours: tuple[int | None, ...] = (None,)


_GAME = frozenset({"turns", "rules", "card"})
_STAGE = frozenset({"stage", "bonus"})
_AREA = _GAME | _STAGE | {"time", "family stage", "animals left"}
KINDS = {
    "forest": Kind(32, _GAME | _STAGE | {"cell", "junction", "pangolin", "earned", "to cover"}),
    "colour": Kind(8, _GAME | _STAGE | {"side", "junction", "supply"}, COLOURS),
    "pair": Kind(4, _GAME | {"side"}, tuple(map(sum, combinations(COLOURS, 2)))),
    # These two are run once for each area, on its facts alone. A glance ignores the neighbours.
    "area": Kind(32, _AREA | {"cell", "side", "junction"}),
    "glance": Kind(16, _AREA),
}

_LANE = 24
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
                if colours is None or fact[0] in (colours, ANY_COLOUR):
                    yield name, number


Network: TypeAlias = Mapping[Fact, Vector]


def network_of(weights: Weights) -> Network:
    """Each fact's vector. A feature without weights counts for nothing."""

    def vector(fact: Fact) -> Vector:
        return sum(
            _packed(weights.get(name, {}).get(fact[1:], ()))
            << _LANES[name][number * KINDS[name].neurons] * _LANE
            for name, number in listeners(fact)
        )

    return Memo(vector, limit=5000)


@cache
def trained_network() -> Network:
    kind = dict[str, dict[Feature, tuple[int, ...]]]
    return network_of(msgspec.msgpack.decode(WEIGHTS_FILE.read_bytes(), type=kind))


def _packed(weights: Sequence[int]) -> Vector:
    return sum([weight << lane * _LANE for lane, weight in enumerate(weights)])
