"""Turns and rounds: which moves are legal, and what they lead to."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.core.cells import Cell
from bot.core.errors import IllegalMove, UnusableRecord
from bot.core.phrases import Phrase
from bot.games.hutan.components import ANIMALS, SIDES, WILD, Card, Colour, flowers_of
from bot.games.hutan.forest import Flower, Forest
from bot.games.hutan.notation import PANGOLIN, Move, parse
from bot.games.hutan.scoring import verdict as verdict
from bot.games.hutan.state import State, Turn


def to_move(state: State) -> int | None:
    return None if state.over else state.mover


def apply(state: State, move: str) -> State:
    if state.over:
        raise IllegalMove("game-over")
    return play(state, parse(move))


def play(state: State, move: Move) -> State:
    """Take, plant, welcome an animal and spread. Raises IllegalMove."""
    card = card_in(state, move.slot)
    _check_flowers(state, card, move.flowers)
    forest = state.forest.planted_as_group(move.flowers)
    supply = state.supply
    if move.animal is not None:
        if move.animal not in habitat_cells(forest, move.flowers):
            raise IllegalMove("not-a-habitat", cell=move.animal.name)
        colour = forest.plots[move.animal].colour
        if not supply[colour]:
            raise IllegalMove("no-animal-left", cell=move.animal.name, animal=ANIMALS[colour])
        supply = {**supply, colour: supply[colour] - 1}
        _check_spread(state, move.animal, move.spread)
        forest = forest.with_animal(move.animal).planted(move.spread)
    played = replace(
        state,
        forests=(*state.forests[: state.mover], forest, *state.forests[state.mover + 1 :]),
        supply=supply,
        turns=(*state.turns, Turn(state.mover, move, card, state.forest, forest)),
    )
    return _pass_turn(played, move.slot)


def card_in(state: State, slot: int | None) -> Card:
    """The card that a slot holds; the pangolin counts as a wild one. Raises IllegalMove."""
    if state.stacks[state.round] is None:
        raise UnusableRecord(f"a move needs the stack of round {state.round + 1}, which is null")
    if slot is None:
        if not state.pangolin_in_market:
            raise IllegalMove("pangolin-unavailable")
        return WILD
    if slot not in state.market:
        raise IllegalMove("card-unavailable", slot=str(slot))
    return state.market[slot]


def slots(state: State) -> list[int | None]:
    """Everything that lies in the market, whether or not it can be planted."""
    return [*state.market, *([PANGOLIN] if state.pangolin_in_market else [])]


def fits(forest: Forest, card: Card) -> bool:
    return next(_plantings(forest, card), None) is not None


def no_card_fits(state: State) -> bool:
    """Whether any card may be taken as a wild one. The pangolin does not count as a card."""
    return not any(fits(state.forest, card) for card in state.market.values())


def card_as_taken(state: State, slot: int | None) -> Card:
    """The flowers that a slot gives the mover: its card's, or a wild one if no card fits."""
    card = card_in(state, slot)
    return WILD if card == WILD or no_card_fits(state) else card


def takeable(state: State) -> list[int | None]:
    """The slots with which a legal move can be made."""
    if no_card_fits(state):
        return slots(state)
    return [slot for slot in slots(state) if fits(state.forest, card_in(state, slot))]


def plantings(state: State, slot: int | None) -> list[tuple[Flower, ...]]:
    """Every legal planting for a slot of the market: none, if its card cannot be taken."""
    card = card_as_taken(state, slot)
    if card != WILD:
        return list(_plantings(state.forest, card))
    return list(_plantings(state.forest, WILD)) or [()]


def habitat_cells(planted: Forest, flowers: Sequence[Flower]) -> list[Cell]:
    """The trees that a planting has just grown in perfect habitats."""
    area_at = planted.layout.area_at
    return [cell for _, cell in flowers if planted.is_perfect_habitat(area_at[cell])]


def animal_cells(state: State, planted: Forest, flowers: Sequence[Flower]) -> list[Cell]:
    """Where an animal of the supply may go after a planting."""
    cells = habitat_cells(planted, flowers)
    return sorted(cell for cell in cells if state.supply[planted.plots[cell].colour])


def spread_flowers(state: State, forest: Forest, animal: Cell) -> list[Flower]:
    """Each flower that an animal may spread, taken singly."""
    sides = () if state.family else SIDES[animal]
    return [Flower(c, cell) for cell in sides for c in Colour if forest.accepts(c, cell)]


def view(state: State) -> State:
    if state.face_up:
        return state
    known = state.stacks[: state.round + 1]
    return replace(state, stacks=known + (None,) * (len(state.stacks) - len(known)))


def revealed(state: State) -> int:
    return state.round


def turns(state: State) -> int:
    return len(state.stacks) * (1 if state.solo else 2)


def as_mover(state: State, seat: int) -> State | None:
    trial = replace(state, mover=seat)
    return trial if slots(trial) else None


def can_plan(state: State, seat: int) -> bool:
    """Whether the seat has a turn left in this round, and so on this market."""
    turns_left = 2 * state.seats - len(state.taken) - (state.next_leader is not None)
    return (seat - state.mover) % state.seats < turns_left


def meaning(state: State, move: str) -> str:
    # The same slot holds another card in another round.
    parsed = parse(move)
    return f"round {state.round}, card {card_in(state, parsed.slot)}: {parsed}"


def _plantings(forest: Forest, card: Card) -> Iterator[tuple[Flower, ...]]:
    for colours in [(colour,) for colour in Colour] if card == WILD else [flowers_of(card)]:
        yield from forest.plantings(colours)


def _check_flowers(state: State, card: Card, flowers: Sequence[Flower]) -> None:
    if sorted(colour.letter for colour, _ in flowers) == sorted(card):
        return
    if len(flowers) == 1 and (card == WILD or no_card_fits(state)):
        return
    if not flowers and not fits(state.forest, WILD):
        return
    wild = card == WILD or no_card_fits(state)
    shown = ("any",) if wild else tuple(colour.value for colour in flowers_of(card))
    raise IllegalMove(
        "wrong-flowers", flowers=tuple(Phrase("hutan-flower", colour=colour) for colour in shown)
    )


def _check_spread(state: State, animal: Cell, spread: Sequence[Flower]) -> None:
    for _, cell in spread:
        if state.family:
            raise IllegalMove("spread-not-allowed", cell=cell.name)
        if cell not in SIDES[animal]:
            raise IllegalMove("spread-not-adjacent", cell=cell.name, animal=animal.name)


def _pass_turn(state: State, slot: int | None) -> State:
    if state.solo:
        return replace(state, round=state.round + 1)
    taken = state.taken if slot is None else state.taken | {slot}
    leader = state.mover if slot is None else state.next_leader
    if leader is None or len(taken) < 2 * state.seats - 1:
        mover = (state.mover + 1) % state.seats
        return replace(state, mover=mover, taken=taken, next_leader=leader)
    return replace(
        state,
        round=state.round + 1,
        leader=leader,
        mover=leader,
        taken=frozenset(),
        next_leader=None,
    )
