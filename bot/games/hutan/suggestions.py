"""Legal moves that continue what is being typed, the most promising first."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, permutations, product

from bot.core.errors import IllegalMove
from bot.games.hutan import rules
from bot.games.hutan.effects import effect_of
from bot.games.hutan.forest import Flower
from bot.games.hutan.notation import Move
from bot.games.hutan.shorthand import Outline, Spot, completions, outline_of
from bot.games.hutan.state import State

MOST = 25


def continuations(state: State, typed: str) -> list[Move]:
    """Up to `MOST` moves for each way in which the last word might end, taking turns."""
    outlines = list(_outlines(typed))
    named = {slot for outline in outlines for slot in outline.slots or rules.slots(state)}
    plantings = _ranked_plantings(state, [s for s in rules.takeable(state) if s in named])
    found = [
        (rank, move)
        for outline in outlines
        for rank, move in enumerate(islice(_moves(state, outline, plantings), MOST))
    ]
    return [move for _, move in sorted(found, key=lambda ranked: ranked[0])]


def _outlines(typed: str) -> Iterator[Outline]:
    for words in completions(typed):
        try:
            yield outline_of(words)
        except IllegalMove:
            continue


def _ranked_plantings(state: State, slots: Sequence[int | None]) -> list[Move]:
    """Each slot's best planting, then each slot's second best, and so on."""

    @cache
    def worth(flower: Flower) -> int:
        return effect_of(state.forest, flower, state.supply)

    ranked = [
        (rank, Move(slot, flowers))
        for slot in slots
        for rank, flowers in enumerate(
            sorted(rules.plantings(state, slot), key=lambda each: -sum(map(worth, each)))
        )
    ]
    return [move for _, move in sorted(ranked, key=lambda each: each[0])]


def _moves(state: State, outline: Outline, plantings: Sequence[Move]) -> Iterator[Move]:
    cells = {spot.cell for spot in outline.flowers} - {None}
    for planting in plantings:
        if outline.slots and planting.slot not in outline.slots:
            continue
        if not cells.issubset(cell for _, cell in planting.flowers):
            continue
        if outline.welcomes and len(outline.flowers) != len(planting.flowers):
            continue
        flowers = _in_typed_order(planting.flowers, outline.flowers)
        if flowers is not None:
            yield from _with_animals(state, outline, planting.slot, flowers)
            if not outline.welcomes:
                yield Move(planting.slot, flowers)


def _in_typed_order(flowers: Sequence[Flower], spots: Sequence[Spot]) -> tuple[Flower, ...] | None:
    if len(spots) > len(flowers):
        return None
    orders = permutations(flowers)
    return next((order for order in orders if all(map(Spot.allows, spots, order))), None)


def _with_animals(
    state: State, outline: Outline, slot: int | None, flowers: tuple[Flower, ...]
) -> Iterator[Move]:
    forest = state.forest.planted(flowers)
    for cell in rules.animal_cells(state, forest, flowers):
        if outline.animal is None:
            yield Move(slot, flowers, cell)
        elif outline.animal == cell:
            room = rules.spread_flowers(state, forest, cell)
            room.sort(key=lambda flower: -effect_of(forest, flower, supply={}))
            for spread in _spreads(room, outline.spread):
                yield Move(slot, flowers, cell, spread)


def _spreads(room: Sequence[Flower], spots: Sequence[Spot]) -> Iterator[tuple[Flower, ...]]:
    """The spreads that were typed, then those with one flower more."""
    if len(spots) > len({flower.cell for flower in room}):
        return
    typed = [[flower for flower in room if spot.allows(flower)] for spot in spots]
    for spread in (*product(*typed), *product(*typed, room)):
        if len({flower.cell for flower in spread}) == len(spread):
            yield spread
