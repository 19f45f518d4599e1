"""What the network is told about a board.

A fact is the colours that it concerns, a name and some details. The weights depend on the name and
the details only, so what is learnt about one colour, cell or layout holds for all.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from bot.games.hutan.components import Colour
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


class Stage(NamedTuple):
    """How far an area has come, and what it may still earn."""

    colour: int
    status: str
    size: int = 0
    empty: int = 0
    flowers: int = 0
    bonuses: Bonuses = ()


def game_facts(scorer: Scorer, seats: int, turns: int) -> Iterator[Fact]:
    """What holds wherever the player plants."""
    yield ANY_COLOUR, "turns", turns
    yield ANY_COLOUR, "rules", seats, int(scorer.family)
    for card in scorer.spanning_cards:
        yield ANY_COLOUR, "card", card


def table_facts(board: Board, seats: int, turns: int) -> Iterator[Fact]:
    yield NO_COLOUR, "pangolin", seats, turns, int(bool(board & PANGOLIN_HELD))
    for colour in COLOURS:
        yield colour, "supply", supply_of(board, colour)


def card_facts(scorer: Scorer, board: Board, card: int, points: int, turns: int) -> Iterator[Fact]:
    """How far a spanning card has come."""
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


def area_facts(stage: Stage, animals: int, turns: int, *, family: bool) -> Iterator[Fact]:
    """`animals` is the supply of the area's colour."""
    colour, status, size, empty, flowers, bonuses = stage
    yield colour, "stage", status, size, empty, flowers
    if not empty + flowers:
        return
    yield colour, "time", status, int(empty > 0), 2 * empty + flowers, min(turns, 6)
    if family:
        yield colour, "family stage", status, size, empty, flowers
    if colour:
        yield colour, "animals left", animals
    for name, amount in bonuses:
        yield colour, "bonus", name, amount


def cell_facts(board: Board, spot: Spot, sides: Sequence[Spot]) -> Iterator[Fact]:
    """What a cell that can still be planted needs, and what may be planted along with it."""
    kind, need, colour = _WANTS[board >> spot.shift & FIELD]
    if not need:
        return
    inside = outside = 0
    # The other colours that lie beside it, and the areas that could still take one.
    partners = set()
    touched = kind != "untouched"
    for side in sides:
        side_kind, side_need, side_colour = _WANTS[board >> side.shift & FIELD]
        touched = touched or side_need < 2
        if not side_need:
            continue
        if side.area == spot.area:
            inside += side_need
            relation = "inside"
        else:
            outside += side_need
            relation = "alike" if colour and colour == side_colour else "unlike"
            if relation == "unlike":
                partners.add(side_colour or ~side.area)
        yield colour | side_colour, "side", kind, need, side_kind, side_need, relation
    yield colour, "cell", kind if touched else "remote", need, min(inside, 3), min(outside, 5)
    if len(partners) > 1:
        yield colour, "junction", kind, need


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
