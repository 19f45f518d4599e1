"""Moves as people type them: `2 b3 b4`, `rojo b3, azul b4`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from bot.core.cells import Cell
from bot.core.errors import IllegalMove
from bot.core.phrases import Phrase
from bot.core.typed import (
    Reading,
    blaming,
    doubt_about,
    has_doubtful_cells,
    in_typed_words,
    without_asides,
)
from bot.games.hutan import rules
from bot.games.hutan.components import WILD, Card, Colour, flowers_of
from bot.games.hutan.forest import Flower
from bot.games.hutan.notation import PANGOLIN, Move, parse, unreadable
from bot.games.hutan.shorthand import Outline, Spot, outline_of, readings, unknown_in, written
from bot.games.hutan.state import State
from bot.games.hutan.suggestions import MOST, continuations
from bot.games.hutan.vocabulary import meanings_of, without_counts, words_for

# These faults may come from a wrong guess at the card, the colours or the order of the words,
# so any other is nearer to what the player meant.
_DOUBTFUL = {
    "no-such-card": 3,
    "wrong-flowers": 3,
    "two-cards": 2,
    "bad-notation": 2,
    "colour-mismatch": 1,
}


class _Candidate(NamedTuple):
    move: Move
    # Only some flowers had a colour, and it could be meant for their neighbours too.
    guessed: bool
    # An empty cell of the spread that was given no colour, and so is left out of the move.
    uncoloured: Cell | None


def read(state: State, typed: str) -> Reading:
    if state.over:
        raise IllegalMove("game-over")
    # A legal move in the full notation needs no interpreting.
    with suppress(IllegalMove):
        if str(move := parse(typed)) == typed:
            rules.play(state, move)
            return Reading(typed)
    unknown, text = unknown_in(typed), without_asides(typed, unknown_in)
    uncounted = without_counts(text)
    try:
        found = _candidates(state, [text] if uncounted is None else [text, uncounted])
    except IllegalMove as fault:
        raise blaming(typed, unknown, in_typed_words(fault, typed, words_for), "hutan") from None
    first = found[0]
    if first.uncoloured:
        return Reading(str(first.move), Phrase("hutan-typed-colour", cell=first.uncoloured.name))
    # The order in which the flowers are named makes no other move.
    unlike = {(m.slot, frozenset(m.flowers), m.animal, frozenset(m.spread)) for m, *_ in found}
    guessed = first.guessed or uncounted is not None or has_doubtful_cells(typed)
    return Reading(str(first.move), doubt_about(typed, unknown, len(unlike), guessed=guessed))


def suggest(state: State, typed: str, language: str) -> list[str]:
    if state.over:
        return []
    moves = continuations(state, typed)
    with suppress(IllegalMove):
        moves.insert(0, parse(read(state, typed).move))
    texts = list(dict.fromkeys(written(move, language) for move in moves))
    # Somebody who is typing the full form has no use for looser readings of it.
    literal = [text for text in texts if f"{text} ".startswith(typed.lower())]
    return (literal or texts)[:MOST]


def _candidates(state: State, texts: Sequence[str]) -> list[_Candidate]:
    """The legal moves that the texts may mean, the likeliest first. Raises IllegalMove if none."""
    meanings = meanings_of(texts[0])
    if "spread" in meanings and "animal" not in meanings:
        raise IllegalMove("spread-without-animal")
    found: list[_Candidate] = []
    faults = []
    for words in (words for text in texts for words in readings(text)):
        try:
            found += _candidates_of(state, outline_of(words))
        except IllegalMove as fault:
            faults.append(fault)
    if not found:
        raise _likeliest(faults)
    return sorted(found, key=lambda each: (each.uncoloured is not None, each.guessed))


def _candidates_of(state: State, outline: Outline) -> Iterator[_Candidate]:
    if not outline.slots and not outline.flowers:
        raise unreadable("slot", "")
    if outline.welcomes and outline.animal is None:
        raise unreadable("cell", "")
    for planted in _legal_readings(state, outline):
        move, uncoloured = _with_spread(state, planted, outline.spread)
        yield _Candidate(move, _colours_guessed(outline.flowers, move.flowers), uncoloured)


def _colours_guessed(spots: Sequence[Spot], flowers: Sequence[Flower]) -> bool:
    """Whether some colours were typed, and a cell has another than the last one before it."""
    last = None
    for spot, flower in zip(spots, flowers, strict=True):
        last = spot.colour or last
        if last is not flower.colour:
            return any(each.colour for each in spots)
    return False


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


def _with_spread(state: State, move: Move, spots: Sequence[Spot]) -> tuple[Move, Cell | None]:
    """Add the spread, and name the first cell that is left out of it for want of a colour.

    A cell where a flower stands needs none, since that leaves no choice.
    """
    plots = state.forest.planted(move.flowers).plots
    spread = []
    uncoloured = []
    for spot, cell in zip(spots, _cells(spots), strict=True):
        colour = spot.colour or (plots[cell].colour if cell in plots else None)
        if colour is None:
            uncoloured.append(cell)
        spread.append(Flower(colour or Colour.RED, cell))
    rules.play(state, replace(move, spread=tuple(spread)))
    known = tuple(flower for flower in spread if flower.cell not in uncoloured)
    return replace(move, spread=known), next(iter(uncoloured), None)


def _cells(spots: Sequence[Spot]) -> Iterator[Cell]:
    for spot in spots:
        if spot.cell is None:
            raise unreadable("cell", "")
        yield spot.cell
