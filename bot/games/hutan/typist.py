"""Moves as people type them: `2 b3 b4`, `rojo b3, azul b4`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import permutations

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.phrases import Phrase
from bot.games.hutan import rules
from bot.games.hutan.components import WILD, Card, Colour, flowers_of
from bot.games.hutan.forest import Flower
from bot.games.hutan.notation import PANGOLIN, Move, unreadable
from bot.games.hutan.shorthand import Outline, Spot, outline_of, readings, written
from bot.games.hutan.state import State
from bot.games.hutan.suggestions import MOST, continuations

_MOST_NAMED = 8
# These faults may come from a wrong guess at the card, the colours or the order of the words,
# so any other is nearer to what the player meant.
_DOUBTFUL = {"no-such-card": 3, "wrong-flowers": 3, "bad-notation": 2, "colour-mismatch": 1}


def read(state: State, typed: str) -> str:
    return str(_meant(state, typed))


def suggest(state: State, typed: str, language: str) -> list[str]:
    if state.over:
        return []
    moves = continuations(state, typed)
    with suppress(IllegalMove):
        moves.insert(0, _meant(state, typed))
    texts = list(dict.fromkeys(written(move, language) for move in moves))
    # Somebody who is typing the full form has no use for looser readings of it.
    literal = [text for text in texts if f"{text} ".startswith(typed.lower())]
    return (literal or texts)[:MOST]


def _meant(state: State, typed: str) -> Move:
    if state.over:
        raise IllegalMove("game-over")
    moves: list[Move] = []
    faults = []
    for words in readings(typed):
        try:
            moves += _moves_of(state, outline_of(words), typed)
        except IllegalMove as fault:
            faults.append(fault)
    if not moves:
        raise _likeliest(faults)
    # The order in which the flowers are named makes no other move.
    unlike = {(m.slot, frozenset(m.flowers), m.animal, frozenset(m.spread)): m for m in moves}
    if len(unlike) > 1:
        named = tuple(map(_named, list(unlike.values())[:_MOST_NAMED]))
        raise IllegalMove("ambiguous", count=len(unlike), moves=named)
    return moves[0]


def _moves_of(state: State, outline: Outline, typed: str) -> list[Move]:
    if not outline.slots and not outline.flowers:
        raise unreadable("slot", typed.strip())
    if outline.welcomes and outline.animal is None:
        raise unreadable("cell", "")
    return [_with_spread(state, move, outline.spread) for move in _legal_readings(state, outline)]


def _likeliest(faults: Sequence[IllegalMove]) -> IllegalMove:
    return min(faults, key=lambda fault: _DOUBTFUL.get(fault.code, 0))


def _legal_readings(state: State, outline: Outline) -> list[Move]:
    """One move or more, without their spread. Raises the likeliest fault if there is none."""
    moves: list[Move] = []
    faults = []
    for slot in outline.slots or _unlike_slots(state):
        # Several cells mean the card's own flowers, even where it could be taken as a wild one.
        taken = rules.card_as_taken if len(outline.flowers) == 1 else rules.card_in
        card = taken(state, slot)
        for index, flowers in enumerate(_arrangements(card, outline.flowers)):
            move = Move(slot, flowers, outline.animal)
            try:
                rules.play(state, move)
            except IllegalMove as fault:
                faults.append(fault)
                continue
            moves.append(move)
            # The order shown on the card wins.
            if index == 0 and card != WILD:
                break
    if moves:
        return moves
    likeliest = _likeliest(faults)
    if likeliest.code == "wrong-flowers" and not outline.slots:
        raise IllegalMove("no-such-card")
    raise likeliest


def _unlike_slots(state: State) -> list[int | None]:
    """The first of each set of equal cards, and the pangolin, which equals no card."""
    first: dict[str | None, int | None] = {}
    for slot in rules.slots(state):
        first.setdefault(None if slot is PANGOLIN else "".join(sorted(state.market[slot])), slot)
    return list(first.values())


def _arrangements(card: Card, spots: Sequence[Spot]) -> list[tuple[Flower, ...]]:
    """The ways to colour the typed cells from a card, starting with the order shown."""
    cells = list(_cells(spots))
    orders = [(c,) for c in Colour] if card == WILD else list(permutations(flowers_of(card)))
    fitting = [
        flowers
        for order in dict.fromkeys(orders)
        if len(order) == len(cells)
        and all(map(Spot.allows, spots, flowers := tuple(map(Flower, order, cells))))
    ]
    # If none fits, any colours will do for the rules to say what is wrong.
    return fitting or [tuple(map(Flower, (spot.colour or Colour.RED for spot in spots), cells))]


def _with_spread(state: State, move: Move, spots: Sequence[Spot]) -> Move:
    """Add the spread. Its colour may be left out where a flower stands, which leaves no choice."""
    plots = state.forest.planted(move.flowers).plots
    spread = []
    uncoloured = []
    for spot, cell in zip(spots, _cells(spots), strict=True):
        colour = spot.colour or (plots[cell].colour if cell in plots else None)
        if colour is None:
            uncoloured.append(cell)
        spread.append(Flower(colour or Colour.RED, cell))
    move = replace(move, spread=tuple(spread))
    rules.play(state, move)
    if uncoloured:
        raise IllegalMove("colour-needed", cell=uncoloured[0].name)
    return move


def _cells(spots: Sequence[Spot]) -> Iterator[Cell]:
    for spot in spots:
        if spot.cell is None:
            raise unreadable("cell", "")
        yield spot.cell


def _named(move: Move) -> Phrase:
    """A move in the notation of whichever language it is read in."""
    first, *rest = (Phrase("hutan-notation-word", word=word) for word in str(move).split())
    for word in rest:
        first = Phrase("hutan-notation-words", first=first, last=word)
    return Phrase("hutan-notation", move=first)
