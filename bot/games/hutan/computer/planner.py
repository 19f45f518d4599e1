"""The best ways to play a card on a board.

Plantings grow a flower at a time, and only those that look best at a glance grow further. The judge
values the best few, each with its animal and its spread.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from bot.games.hutan.components import WILD, Card
from bot.games.hutan.computer.board import (
    ANY_COLOUR,
    BIT_OF,
    COLOUR_OF,
    COLOURS,
    EMPTY,
    FLOWER,
    GROWTH,
    OWN_COLOUR,
    Board,
    Spot,
    area_colours,
    planted_cells,
)
from bot.games.hutan.computer.judge import Judge

Flowers: TypeAlias = tuple[tuple[int, Spot], ...]
# What a planting gains at a glance, the board after it, and its flowers.
_Planting: TypeAlias = tuple[int, Board, Flowers]

_BIT_OF_LETTER = {colour.letter: bit for colour, bit in BIT_OF.items()}
_FIRST = itemgetter(0)


class Plan(NamedTuple):
    """A move, but for the slot that its card comes from."""

    value: float
    board: Board
    flowers: Flowers
    animal: Spot | None = None
    spread: Flowers = ()


class Breadth(NamedTuple):
    """How many candidates the planner keeps at each stage."""

    # Half-made plantings, of each set of colours.
    beam: int
    # Whole plantings, of each card.
    plantings: int
    # Spreads, around each animal.
    spreads: int = 1


class Planner:
    def __init__(self, judge: Judge, board: Board, breadth: Breadth) -> None:
        self._judge = judge
        self._ground = judge.scorer.ground
        self._board = board
        self._breadth = breadth
        self._room = self._room_by_colour()
        self._plantings: dict[tuple[Card, int | None], list[_Planting]] = {}

    def plans(self, card: Card) -> list[Plan]:
        """The ways to play a card, the best first. Only a wild card is sure to have one."""
        if card == WILD:
            singles = [each for letter in _BIT_OF_LETTER for each in self._planted(letter, None)]
            plantings = sorted(singles, key=_FIRST, reverse=True) or [(0, self._board, ())]
        else:
            card = "".join(sorted(card))
            plantings = self._planted(card, self._breadth.beam) or self._planted(card, None)
        plans = [
            plan
            for _, board, flowers in plantings[: self._breadth.plantings]
            for plan in self._endings(board, flowers)
        ]
        return sorted(plans, key=_FIRST, reverse=True)

    def _room_by_colour(self) -> dict[int, dict[Spot, None]]:
        """The spots that accept each colour, as ordered sets."""
        room: dict[int, dict[Spot, None]] = {colour: {} for colour in COLOURS}
        for spot in self._ground.sides:
            for colour in _accepted(self._board, spot):
                room[colour][spot] = None
        return room

    def _planted(self, letters: Card, beam: int | None) -> list[_Planting]:
        """Plantings of these flowers, the best first. Without a beam, all that are legal."""
        key = letters, beam if len(letters) > 1 else None
        if key not in self._plantings:
            found = self._grown(letters, beam) if len(letters) > 1 else self._begun(letters)
            self._plantings[key] = sorted(found, key=_FIRST, reverse=True)
        return self._plantings[key]

    def _begun(self, letter: Card) -> Iterator[_Planting]:
        colour, board = _BIT_OF_LETTER[letter], self._board
        planted = planted_cells(board)
        for spot in self._room[colour]:
            if planted & (spot.unit | spot.beside) or not planted:
                own, glance = self._judge.glances[spot.area]
                after = spot.planted(board, colour)
                yield glance[after & own] - glance[board & own], after, ((colour, spot),)

    def _grown(self, letters: Card, beam: int | None) -> Iterator[_Planting]:
        sides, glances = self._ground.sides, self._judge.glances
        seen = set()
        for letter in dict.fromkeys(letters):
            colour = _BIT_OF_LETTER[letter]
            room = self._room[colour]
            for gain, board, flowers in self._planted(letters.replace(letter, "", 1), beam)[:beam]:
                # A card has three flowers at most, so these are all that are planted so far.
                first, last = flowers[0][1], flowers[-1][1]
                for spot in sides[first] if first is last else sides[first] + sides[last]:
                    if spot not in room or spot is first or spot is last:
                        continue
                    after = spot.planted(board, colour)
                    if after not in seen:
                        seen.add(after)
                        own, glance = glances[spot.area]
                        more = glance[after & own] - glance[board & own]
                        yield gain + more, after, (*flowers, (colour, spot))

    def _endings(self, board: Board, flowers: Flowers) -> Iterator[Plan]:
        """A planting as it is, and with each animal that it may bring."""
        yield Plan(self._judge.value(board), board, flowers)
        for _, spot in flowers:
            if colour := self._ground.awaited_animal(board, spot):
                after = spot.with_animal(board, colour)
                plans = [Plan(self._judge.value(after), after, flowers, spot)]
                for side in () if self._judge.scorer.family else self._ground.sides[spot]:
                    plans += [wider for plan in plans for wider in self._spreads(plan, side)]
                    plans = sorted(plans, key=_FIRST, reverse=True)[: self._breadth.spreads]
                yield from plans

    def _spreads(self, plan: Plan, spot: Spot) -> Iterator[Plan]:
        """The plans that add one spread flower at a spot. None of them mixes an area's colours."""
        colours = area_colours(plan.board, spot)
        for colour in _accepted(plan.board, spot):
            if colour == colours or colours not in COLOUR_OF:
                board = spot.planted(plan.board, colour)
                spread = (*plan.spread, (colour, spot))
                yield Plan(self._judge.value(board), board, plan.flowers, plan.animal, spread)


def _accepted(board: Board, spot: Spot) -> tuple[int, ...]:
    field = board >> spot.shift
    if field & GROWTH == EMPTY:
        return COLOURS
    return (field >> OWN_COLOUR & ANY_COLOUR,) if field & GROWTH == FLOWER else ()
