"""What the network is told about a board.

A fact is the colours that it concerns, a name and some details. The weights depend on the name and
the details only, so what is learnt about one colour, cell or layout holds for all.
`scripts/training/facts.h` states the same facts in C, and training checks that the two agree.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from bot.games.hutan.components import DECK, Card, Colour
from bot.games.hutan.computer.board import (
    ANIMAL,
    ANY_COLOUR,
    AREA_COLOURS,
    BIT_OF,
    COLOUR_OF,
    COLOURS,
    EMPTY,
    FIELD,
    FLOWER,
    GROWTH,
    OWN_COLOUR,
    PANGOLIN_HELD,
    TREE,
    Board,
    Spot,
    area_colours,
    grown_cells,
    planted_cells,
    supply_of,
)
from bot.games.hutan.computer.points import Scorer

Fact: TypeAlias = tuple[int, str, *tuple[int | str, ...]]
Bonuses: TypeAlias = tuple[tuple[str, int], ...]

NO_COLOUR = 0
# Cards that pay more for one animal, in a way that its cell alone does not settle.
_FAVOURITES = {19: BIT_OF[Colour.WHITE], 23: BIT_OF[Colour.RED]}
# Every card that pays more for one colour: that colour, and what kind of card it is.
_PAID = (Colour.RED, Colour.YELLOW, Colour.BLUE, Colour.GREY, Colour.WHITE)
_PAYS: dict[int, tuple[int, int | str]] = {
    **{card: (BIT_OF[colour], "area") for card, colour in enumerate(_PAID, 1)},
    **{card: (BIT_OF[colour], "trees") for card, colour in enumerate(_PAID, 6)},
    12: (BIT_OF[Colour.BLUE], 12),
    14: (BIT_OF[Colour.YELLOW], 14),
    18: (BIT_OF[Colour.GREY], 18),
    **{card: (colour, card) for card, colour in _FAVOURITES.items()},
}
_CARD_COLOURS = {card: sum(b for c, b in BIT_OF.items() if c.letter in card) for card in DECK}


class Stage(NamedTuple):
    """How far an area has come, and what it may still earn."""

    colour: int
    status: str
    size: int = 0
    empty: int = 0
    flowers: int = 0
    bonuses: Bonuses = ()


def game_facts(scorer: Scorer, seats: int, turns: int) -> Iterator[Fact]:
    """The facts that hold wherever the player plants."""
    yield ANY_COLOUR, "turns", turns
    yield ANY_COLOUR, "rules", seats, int(scorer.family)
    for card in scorer.ecosystems:
        # The first ten differ only in their colour.
        if card > 10:
            yield ANY_COLOUR, "card", card


def colour_facts(scorer: Scorer, unseen: Mapping[Card, int]) -> Iterator[Fact]:
    """The facts on which colours pay, and on the unseen cards, scaled up to a full deck."""
    for number in scorer.ecosystems:
        if number in _PAYS:
            colour, kind = _PAYS[number]
            yield colour, "pays", kind
    left = sum(unseen.values())
    for card, colours in _CARD_COLOURS.items():
        yield colours, "share", colours.bit_count(), min(len(DECK) * unseen.get(card, 0) // left, 8)


def plenty_of(unseen: Mapping[Card, int]) -> dict[int, int]:
    """How many flowers of each colour twenty unseen cards hold."""
    left = sum(unseen.values())
    flowers = {
        bit: sum(copies * card.count(colour.letter) for card, copies in unseen.items())
        for colour, bit in BIT_OF.items()
    }
    return {colour: min(max(20 * count // left, 4), 13) for colour, count in flowers.items()}


def table_facts(board: Board, seats: int, turns: int) -> Iterator[Fact]:
    yield NO_COLOUR, "pangolin", seats, turns, int(bool(board & PANGOLIN_HELD))
    for colour in COLOURS:
        yield colour, "supply", supply_of(board, colour)


def card_facts(scorer: Scorer, board: Board, card: int, points: int, turns: int) -> Iterator[Fact]:
    """The facts on how far an ecosystem card that spans several areas has come."""
    yield NO_COLOUR, "earned", card, points
    if card in (23, 24):
        planted, grown = planted_cells(board), grown_cells(board)
        marks = planted | grown << 1
        for cells in scorer.quarters if card == 23 else scorer.lines:
            need = 2 * cells.bit_count() - (marks & cells * GROWTH).bit_count()
            yield NO_COLOUR, "to cover", card, min(need, 12), (turns + 2) // 4


def stage_of(scorer: Scorer, board: Board, number: int) -> Stage:
    spots = scorer.ground.areas[number]
    growths = [board >> spot.shift & GROWTH for spot in spots]
    empty, flowers = growths.count(EMPTY), growths.count(FLOWER)
    colours = area_colours(board, spots[0])
    status = _status(colours)
    colour = colours if status == "pure" else NO_COLOUR
    if not empty + flowers:
        return Stage(colour, "inhabited" if ANIMAL in growths else "finished")
    bonuses: Bonuses = ()
    if scorer.ecosystems:
        growing = [spot for spot, growth in zip(spots, growths, strict=True) if growth < TREE]
        bonuses = _bonuses(scorer, growing, colour, mixed=status == "mixed", full=not empty)
    return Stage(colour, status, 0 if status == "mixed" else len(spots), empty, flowers, bonuses)


def area_facts(
    stage: Stage, animals: int, turns: int, *, family: bool, plenty: int
) -> Iterator[Fact]:
    """The facts on one area. `animals` and `plenty` are its colour's supply and unseen flowers."""
    colour, status, size, empty, flowers, bonuses = stage
    yield colour, "stage", status, size, empty, flowers
    if not empty + flowers:
        return
    yield colour, "time", status, size, int(empty > 0), 2 * empty + flowers, turns
    if family:
        yield colour, "family stage", status, size, empty, flowers
    if colour:
        yield colour, "animals left", animals
        yield colour, "plenty", plenty
    for name, amount in bonuses:
        yield colour, "bonus", name, amount


def cell_facts(
    board: Board, spot: Spot, sides: Sequence[Spot], size: int, left: int
) -> Iterator[Fact]:
    """What a cell that can still be planted needs, and what may be planted along with it.

    `size` is its area's, and `left` how many flowers that has room for. Both are 0 if it is mixed.
    """
    kind, need, colour = _WANTS[board >> spot.shift & FIELD]
    if not need:
        return
    inside = outside = 0
    # The cells beside it that could take another colour than its own.
    partners: list[tuple[str, int, int, int]] = []
    touched = kind != "untouched"
    for side in sides:
        side_kind, side_need, side_colour = _WANTS[board >> side.shift & FIELD]
        touched = touched or side_need < 2
        if not side_need:
            continue
        if side.area == spot.area:
            inside += side_need
            unlike = kind == "mixed" and not colour & side_colour
            relation = "unlike" if unlike else "inside"
        else:
            outside += side_need
            relation = "alike" if colour & side_colour else "unlike"
        yield colour | side_colour, "side", kind, size, left, need, side_kind, side_need, relation
        if relation != "unlike":
            continue
        # A fork is a place for three different flowers, with this cell in the middle.
        for other_kind, other_need, other_colour, other_area in partners:
            if not other_colour & side_colour and (other_area != side.area or side_kind == "mixed"):
                colours, kinds = colour | side_colour | other_colour, (side_kind, other_kind)
                ends = kinds.count("pure"), kinds.count("mixed"), side_need + other_need
                yield colours, "fork", kind, need, colours.bit_count(), *ends
        partners.append((side_kind, side_need, side_colour, side.area))
    yield colour, "cell", kind if touched else "remote", need, min(inside, 3), min(outside, 5)


def _status(colours: int) -> str:
    return "pure" if colours in COLOUR_OF else "mixed" if colours else "untouched"


def _bonuses(
    scorer: Scorer, growing: Sequence[Spot], colour: int, *, mixed: bool, full: bool
) -> Bonuses:
    """What ecosystems would add. An area with no one colour is promised what any colour gets."""

    def promised(bonus: dict[int, int]) -> int:
        return bonus[colour] if colour else min(bonus.values())

    bonuses = [("trees", min(sum([promised(scorer.tree_bonus[spot]) for spot in growing]), 20))]
    if not mixed:
        bonuses.append(("animal", max([promised(scorer.animal_bonus[spot]) for spot in growing])))
    if not mixed and not full:
        bonuses.append(("area", promised(scorer.area_bonus[growing[0].area])))
    bonuses += [("favourite", n) for n in scorer.spanning_cards if _FAVOURITES.get(n) == colour]
    return tuple([(name, amount) for name, amount in bonuses if amount])


def _wants(field: int) -> tuple[str, int, int]:
    """A cell's kind of area, how many flowers it has room for, and their colour if settled."""
    colours = field >> AREA_COLOURS
    status = _status(colours)
    colour = colours if status == "pure" else field >> OWN_COLOUR & ANY_COLOUR
    return status, max(TREE - (field & GROWTH), 0), colour


_WANTS = [_wants(field) for field in range(FIELD + 1)]
