"""A half-made move: what the picks so far mean, and what may be picked next.

Picks are a slot (`2`, or `p` for the pangolin), a colour if the card is wild (`r`), a cell for
each flower (`b3`), then perhaps the animal's cell (`@b3`) and flowers to spread (`ra3`).
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.core.cells import Cell
from bot.core.steps import Picks
from bot.games.hutan import rules
from bot.games.hutan.components import WILD, Colour, flowers_of
from bot.games.hutan.effects import Effect, effect_of
from bot.games.hutan.forest import Flower, Forest
from bot.games.hutan.notation import PANGOLIN, Move, cell_named
from bot.games.hutan.scoring import score
from bot.games.hutan.state import State

_PANGOLIN_PICK = "p"
_GROVES = 16


class Stage(Enum):
    COLOUR = auto()
    FLOWER = auto()
    ANIMAL = auto()
    SPREAD = auto()


class Offer(NamedTuple):
    """Something that may be picked next. A wild flower's colour has no cell yet."""

    pick: str
    colour: Colour
    cell: Cell | None
    effect: Effect


@dataclass(frozen=True)
class Draft:
    """A move whose card is picked. From the animal's stage on, it is legal as it stands."""

    stage: Stage
    move: Move
    forest: Forest
    pending: tuple[Colour, ...] = ()


def slot_pick(slot: int | None) -> str:
    return _PANGOLIN_PICK if slot is PANGOLIN else str(slot)


def picks_of(state: State, move: Move) -> Picks:
    card = rules.card_as_taken(state, move.slot)
    picks = [slot_pick(move.slot)]
    if card == WILD:
        for colour, cell in move.flowers:
            picks += (_letter(colour), cell.name)
    else:
        left = list(move.flowers)
        for colour in flowers_of(card):
            flower = next(flower for flower in left if flower.colour is colour)
            left.remove(flower)
            picks.append(flower.cell.name)
    if move.animal is not None:
        picks.append(f"@{move.animal.name}")
    return (*picks, *map(_spread_pick, move.spread))


def draft_of(state: State, picks: Picks) -> Draft:
    """Read one pick or more, each of which was on offer."""
    source, *rest = picks
    slot = PANGOLIN if source == _PANGOLIN_PICK else int(source)
    card = rules.card_as_taken(state, slot)
    if card == WILD:
        if not rest:
            stage = Stage.COLOUR if rules.fits(state.forest, WILD) else Stage.ANIMAL
            return Draft(stage, Move(slot), state.forest)
        card = rest.pop(0).upper()
    colours = flowers_of(card)
    flowers = tuple(map(Flower, colours, map(cell_named, rest[: len(colours)])))
    forest = state.forest.planted(flowers)
    if len(rest) <= len(colours):
        pending = colours[len(flowers) :]
        stage = Stage.FLOWER if pending else Stage.ANIMAL
        return Draft(stage, Move(slot, flowers), forest, pending)
    marked, *extra = rest[len(colours) :]
    animal = cell_named(marked[1:])
    spread = tuple(Flower(flowers_of(pick[0].upper())[0], cell_named(pick[1:])) for pick in extra)
    forest = forest.with_animal(animal).planted(spread)
    return Draft(Stage.SPREAD, Move(slot, flowers, animal, spread), forest)


def offers(state: State, draft: Draft) -> list[Offer]:
    """The next picks from which a legal move can be finished, in the order of their cells."""
    move, forest = draft.move, draft.forest
    if draft.stage is Stage.COLOUR:
        return _colour_offers(state)
    if draft.stage is Stage.FLOWER:
        colour, used = draft.pending[0], [cell for _, cell in move.flowers]
        return [
            Offer(cell.name, colour, cell, effect_of(forest, Flower(colour, cell), state.supply))
            for cell in sorted(state.forest.next_cells(used, draft.pending))
        ]
    if move.animal is None:
        return [
            Offer(f"@{cell.name}", forest.plots[cell].colour, cell, Effect.HABITAT)
            for cell in rules.animal_cells(state, forest, move.flowers)
        ]
    spread_on = {flower.cell for flower in move.spread}
    supply, found = animals_to_come(state, draft), []
    for flower in rules.spread_flowers(state, forest, move.animal):
        if flower.cell not in spread_on:
            effect = effect_of(forest, flower, supply)
            effect = Effect.WASTES if effect is Effect.HABITAT else effect
            found.append(Offer(_spread_pick(flower), *flower, effect))
    return found


def animals_to_come(state: State, draft: Draft) -> Mapping[Colour, int]:
    """The supply that this move leaves for the mover's later turns: none, if there are none."""
    second_turn = len(state.taken) + (state.next_leader is not None) >= state.seats
    if state.round == len(state.stacks) - 1 and (state.solo or second_turn):
        return {}
    welcomed = draft.move.animal and draft.forest.plots[draft.move.animal].colour
    return {colour: left - (colour is welcomed) for colour, left in state.supply.items()}


def cost_of(state: State, draft: Draft, offer: Offer) -> int:
    """How many points an offer takes off the score at once: 0, for most."""
    cell, forest = offer.cell, draft.forest
    if cell is None:
        return 0
    if offer.effect is Effect.STARTS:
        return 0 if state.family else state.layout.area_at[cell].value
    # Otherwise only an ecosystem can lose, when a tree gives way to an animal or joins two groves.
    if draft.stage is Stage.ANIMAL:
        after = forest.with_animal(cell)
    elif cell in forest.plots and _GROVES in state.ecosystems:
        after = forest.planted([Flower(offer.colour, cell)])
    else:
        return 0
    had, has = (score(each, state.ecosystems, family=state.family) for each in (forest, after))
    return max(had.total - has.total, 0)


def _colour_offers(state: State) -> list[Offer]:
    """Each colour that can be planted, with the best that it can do."""
    forest = state.forest
    found = []
    for colour in Colour:
        cells = forest.next_cells((), [colour])
        effects = [effect_of(forest, Flower(colour, cell), state.supply) for cell in cells]
        if effects:
            found.append(Offer(_letter(colour), colour, None, max(effects)))
    return found


def _letter(colour: Colour) -> str:
    return colour.letter.lower()


def _spread_pick(flower: Flower) -> str:
    return _letter(flower.colour) + flower.cell.name
