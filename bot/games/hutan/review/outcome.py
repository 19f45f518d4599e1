"""The position after a move, and what a player could count or try out in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from msgspec import structs

from bot.core.cells import Cell, joined_groups
from bot.games.hutan import rules
from bot.games.hutan.components import WILD, Area, Card, Colour, flowers_of
from bot.games.hutan.computer import solver
from bot.games.hutan.computer.judge import unseen_cards
from bot.games.hutan.forest import Flower, Forest, Growth, flowers_to_habitat
from bot.games.hutan.notation import Move, parse
from bot.games.hutan.scoring import score
from bot.games.hutan.state import State, Turn


@dataclass(frozen=True)
class Outcome:
    view: State
    written: str

    @cached_property
    def state(self) -> State:
        return rules.apply(self.view, self.written)

    @property
    def turn(self) -> Turn:
        return self.state.turns[-1]

    @property
    def move(self) -> Move:
        return self.turn.move

    @property
    def forest(self) -> Forest:
        return self.turn.after

    def points(self, forest: Forest) -> int:
        return score(forest, self.view.ecosystems, family=self.view.family).total

    def needs(self, *, habitat: bool) -> dict[Area, int]:
        """How many more flowers would complete each area, or bring it an animal, if any would."""
        forest, needs = self.forest, {}
        for area in forest.layout.areas:
            colours, need = forest.colours_in(area), flowers_to_habitat(forest, area)
            if len(colours) > 1:
                continue
            if not habitat:
                needs[area] = len(wanting(forest, area, habitat=False))
            elif self.move.animal in area.cells:
                needs[area] = 0
            elif need and all(self.state.supply[colour] for colour in colours):
                needs[area] = need
        return needs

    @cached_property
    def sequels(self) -> dict[int, Turn]:
        """For each seat with a turn left on this market, the move that would score most in it."""
        state = self.state
        if state.round != self.view.round:
            return {}
        waiting = (seat for seat in range(state.seats) if rules.can_plan(state, seat))
        return {seat: turn for seat in waiting if (turn := _best_turn(state, seat))}

    @cached_property
    def room(self) -> dict[Card, tuple[Flower, ...]]:
        """The cards still unseen that fit wholly in areas begun in their colours, with a way."""
        cards = (card for card in unseen_cards(self.view) if card != WILD)
        return {card: way for card in cards if (way := next(self._ways(card), None))}

    def _ways(self, card: Card) -> Iterator[tuple[Flower, ...]]:
        for flowers in product(*(self._welcome[colour] for colour in flowers_of(card))):
            cells = {cell for _, cell in flowers}
            joined = len(cells) == len(card) and len(joined_groups(cells)) == 1
            if joined and self.forest.is_touched_by(cells):
                yield flowers

    @cached_property
    def _welcome(self) -> dict[Colour, list[Flower]]:
        """Where each colour could be planted in an area of that colour alone."""
        forest, areas = self.forest, self.view.layout.areas
        return {
            colour: [
                Flower(colour, cell)
                for area in areas
                if forest.colours_in(area) == {colour}
                for cell in sorted(area.cells)
                if forest.accepts(colour, cell)
            ]
            for colour in Colour
        }


def wanting(forest: Forest, area: Area, *, habitat: bool) -> tuple[Cell, ...]:
    """The cells that keep an area from being complete, or from being a perfect habitat."""
    return tuple(
        sorted(area.cells.difference(forest.holding(Growth.TREE) if habitat else forest.plots))
    )


def _best_turn(state: State, seat: int) -> Turn | None:
    """A seat's highest-scoring move, spread and all: that of a solo match with one round left."""
    slots = rules.slots(state)
    cards = tuple(rules.card_in(state, slot) for slot in slots)
    alone = State(state.ecosystems, state.family, (cards,), (state.forests[seat],), state.supply)
    if not (line := solver.best_line(alone, solver.STEPS)):
        return None
    move = parse(line[0])
    assert move.slot is not None
    return rules.play(
        structs.replace(state, mover=seat), replace(move, slot=slots[move.slot - 1])
    ).turns[-1]
