"""Exact play in the last turns of a solo match, by trying every legal move."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import permutations
from operator import getitem
from typing import NamedTuple

from bot.core.solving import Line, OutOfSteps
from bot.games.hutan.components import WILD, Card, Layout, flowers_of
from bot.games.hutan.computer.board import (
    ANY_COLOUR,
    BIT_OF,
    COLOURS,
    FIELD,
    OWN_COLOUR,
    TREE,
    Board,
    Ground,
    Spot,
    planted_cells,
)
from bot.games.hutan.computer.market import Choice
from bot.games.hutan.computer.memo import Memo
from bot.games.hutan.computer.planner import Flowers, Plan
from bot.games.hutan.computer.points import Scorer
from bot.games.hutan.state import State

STEPS = 100_000

# A move, but for its slot, as the rest of a `Plan`: the board after it, flowers, animal and spread.
_Way = tuple[Board, Flowers, Spot | None, Flowers]


class _Planting(NamedTuple):
    """Flowers on a joined group of cells, as masks of a board."""

    flowers: Flowers
    # Any of these bits is in its way, and it must have a planted cell among these.
    obstacles: int
    near: int
    # The bits that it sets, and the growth that it adds.
    paint: int
    units: int


def best_line(view: State, steps: int) -> Line | None:
    """The moves that score most. None unless it is solo, all cards are seen and the steps do."""
    if view.over:
        return ()
    if not view.solo or len(view.later_stacks) < len(view.stacks) - view.round - 1:
        return None
    ending = _Ending(view, steps)
    board, line = ending.start, []
    try:
        for round_ in range(view.round, len(view.stacks)):
            _, slot, way = ending.best(board, round_)
            board = way[0]
            line.append(_written(slot, way))
    except OutOfSteps:
        return None
    return tuple(line)


def moves(view: State) -> list[str]:
    """Every legal move of a solo match, one for each different forest."""
    ending = _Ending(view, steps=0)
    found = {way[0]: _written(slot, way) for slot, way in ending.moves(ending.start, view.round)}
    return list(found.values())


class _Ending:
    """A step is one move tried."""

    def __init__(self, view: State, steps: int) -> None:
        self._steps = steps
        self._stacks = view.stacks
        self._scorer, self._areas = _scoring(view.layout, view.ecosystems, view.family)
        self._ground = self._scorer.ground
        self._fields = [mask * FIELD for mask in self._ground.area_masks]
        self.start = self._ground.board_of(view, view.mover)
        # A forest only fills up, so what has no room at the start never will.
        self._plantings = Memo(partial(_plantings, self._ground, self.start), limit=100)
        self._known: dict[tuple[Board, int], tuple[int, int, _Way]] = {}

    def best(self, board: Board, round_: int) -> tuple[int, int, _Way]:
        """The highest final score, and the slot and the way of a move that leads to it."""
        if (board, round_) not in self._known:
            last, best = round_ + 1 == len(self._stacks), None
            for slot, way in self.moves(board, round_):
                self._steps -= 1
                if self._steps < 0:
                    raise OutOfSteps
                score = self._score(way[0]) if last else self.best(way[0], round_ + 1)[0]
                if best is None or score > best[0]:
                    best = score, slot, way
            assert best is not None
            self._known[board, round_] = best
        return self._known[board, round_]

    def moves(self, board: Board, round_: int) -> Iterator[tuple[int, _Way]]:
        cards = self._stacks[round_] or ()
        fitted = False
        for card in dict.fromkeys(cards):
            slot = cards.index(card) + 1
            for way in self._ways(board, card):
                fitted = True
                yield slot, way
        if not fitted:
            for way in list(self._ways(board, WILD)) or [(board, (), None, ())]:
                yield 1, way

    def _ways(self, board: Board, card: Card) -> Iterator[_Way]:
        planted = planted_cells(board)
        for flowers, obstacles, near, paint, units in self._plantings[card]:
            if board & obstacles or (planted and not planted & near):
                continue
            after = (board | paint) + units
            yield after, flowers, None, ()
            # Only a flower that has become a tree can have made a habitat.
            for _, spot in flowers if board & units else ():
                if colour := self._ground.awaited_animal(after, spot):
                    for inhabited, spread in self._spreads(spot.with_animal(after, colour), spot):
                        yield inhabited, flowers, spot, spread

    def _spreads(self, board: Board, animal: Spot) -> list[tuple[Board, Flowers]]:
        spreads: list[tuple[Board, Flowers]] = [(board, ())]
        for side in () if self._scorer.family else self._ground.sides[animal]:
            spreads += [
                (side.planted(before, colour), (*spread, (colour, side)))
                for colour in COLOURS
                if not board & _obstacles(colour, side)
                for before, spread in spreads
            ]
        return spreads

    def _score(self, board: Board) -> int:
        score: int = sum(map(getitem, self._areas, map(board.__and__, self._fields)))
        for card in self._scorer.spanning_cards:
            score += self._scorer.card_points(board, card)
        return score


@lru_cache(maxsize=1)
def _scoring(
    layout: Layout, ecosystems: tuple[int, ...], family: bool
) -> tuple[Scorer, list[Memo[Board, int]]]:
    """A scorer, and each area's points by its bits. Both serve every position of a match."""
    scorer = Scorer(Ground(layout), ecosystems, family=family)
    numbers = range(len(layout.areas))
    return scorer, [Memo(partial(scorer.area_points, number=n), limit=2000) for n in numbers]


def _plantings(ground: Ground, board: Board, card: Card) -> list[_Planting]:
    """The plantings of a card that have room on a board, whether or not they touch its forest."""
    colours = [] if card == WILD else [BIT_OF[colour] for colour in flowers_of(card)]
    orders = sorted(set(permutations(colours))) if colours else [(each,) for each in COLOURS]
    sides = {spot: near for spot, near in ground.sides.items() if not board & TREE * spot.unit}
    # A card has three flowers at most, so every joined group is a path.
    paths: list[tuple[Spot, ...]] = [(spot,) for spot in sides]
    for _ in colours[1:]:
        paths = [(*p, s) for p in paths for s in sides[p[-1]] if s in sides and s not in p]
    found = []
    for path in (path for path in paths if path[0].shift <= path[-1].shift):
        for order in orders:
            flowers = tuple(zip(order, path, strict=True))
            obstacles = near = paint = units = 0
            for colour, spot in flowers:
                obstacles |= _obstacles(colour, spot)
                near |= spot.unit | spot.beside
                paint |= spot.paint[colour]
                units |= spot.unit
            if not board & obstacles:
                found.append(_Planting(flowers, obstacles, near, paint, units))
    return found


def _obstacles(colour: int, spot: Spot) -> int:
    """The bits that keep a flower off a spot: a tree, an animal, or a flower of another colour."""
    return (TREE | (ANY_COLOUR ^ colour) << OWN_COLOUR) * spot.unit


def _written(slot: int, way: _Way) -> str:
    return str(Choice(slot, Plan(0, *way)).move)
