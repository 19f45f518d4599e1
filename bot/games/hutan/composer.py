"""A move by taps: a card, a cell for each flower, then perhaps an animal and its spread."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from bot.core.cells import Cell
from bot.core.phrases import Phrase
from bot.core.steps import Choice, Picks, Step, Tone
from bot.games.hutan import preview, rules, wording
from bot.games.hutan.components import SIZE, WILD, Card, Colour, flowers_of
from bot.games.hutan.draft import (
    Draft,
    Offer,
    Stage,
    cost_of,
    draft_of,
    offers,
    picks_of,
    slot_pick,
)
from bot.games.hutan.effects import Effect
from bot.games.hutan.forest import Forest
from bot.games.hutan.notation import PANGOLIN, parse
from bot.games.hutan.state import State
from bot.games.hutan.wording import SHAPES, WILD_SHAPE

_MARKS = {
    Effect.TREE: "🌳",
    Effect.COMPLETES: "✅",
    Effect.HABITAT: "🏡",
    Effect.MIXES: "⚠️",
    Effect.WASTES: "⚠️🐾",
}
_ANIMAL_EMOJI = {
    Colour.RED: "🦧",
    Colour.YELLOW: "🐅",
    Colour.BLUE: "🐦",
    Colour.WHITE: "🦏",
    Colour.GREY: "🦜",
}


@dataclass(frozen=True)
class Sketch:
    """A half-made move, as the panel's picture shows it."""

    # Whether a card or the pangolin is picked yet.
    taken: bool
    slot: int | None
    forest: Forest
    placed: tuple[Cell, ...]
    offered: Mapping[Cell, Tone]
    # The flowers still to plant, the next first.
    pending: tuple[Colour, ...]


def sketch(state: State, picks: Picks) -> Sketch:
    if not picks:
        return Sketch(False, None, state.forest, (), {}, ())
    draft = draft_of(state, picks)
    move = draft.move
    # A cell that is offered in several colours takes the tone of the best, which comes last.
    ranked = sorted(offers(state, draft), key=lambda offer: offer.effect)
    # The areas' signs show what beginning one costs, so that is not marked as costly here.
    offered = {offer.cell: _tone(offer, cost=0) for offer in ranked if offer.cell is not None}
    placed = tuple(dict.fromkeys(cell for _, cell in move.flowers + move.spread))
    return Sketch(True, move.slot, draft.forest, placed, offered, draft.pending)


def picks_for(state: State, move: str) -> Picks:
    return picks_of(state, parse(move))


def compose(state: State, picks: Picks) -> Step:
    if not picks:
        return _card_step(state)
    draft = draft_of(state, picks)
    offered = sorted(offers(state, draft), key=lambda offer: _place(offer) or ())
    costs = [cost_of(state, draft, offer) for offer in offered]
    finished = draft.stage in (Stage.ANIMAL, Stage.SPREAD)
    notes = [*preview.picked(draft)]
    if finished:
        notes += preview.result(state, draft)
    if draft.stage is Stage.ANIMAL:
        notes += preview.animal_warnings(state, draft, offered)
    else:
        notes += _legend(offered, costs)
    return Step(
        prompt=_prompt(draft) if offered else Phrase("hutan-step-confirm"),
        choices=tuple(map(partial(_choice, draft.stage), offered, costs)),
        move=str(draft.move) if finished else None,
        notes=tuple(notes),
    )


def _card_step(state: State) -> Step:
    stuck = rules.no_card_fits(state)
    choices = tuple(
        _card_choice(slot, WILD if stuck else rules.card_in(state, slot))
        for slot in rules.takeable(state)
    )
    notes: tuple[Phrase, ...] = ()
    if stuck and not rules.fits(state.forest, WILD):
        notes = (Phrase("hutan-note-no-room"),)
    elif stuck and state.market:
        notes = (Phrase("hutan-note-no-card-fits"),)
    again = (
        state.turns
        and state.turns[-1].seat == state.mover
        and state.moves_again(len(state.turns) - 1)
    )
    prompt = Phrase("hutan-step-card-again" if again else "hutan-step-card")
    return Step(prompt, choices, notes=notes)


def _card_choice(slot: int | None, card: Card) -> Choice:
    if slot is PANGOLIN:
        return Choice(slot_pick(slot), Phrase("hutan-choice-pangolin"), WILD_SHAPE)
    shapes = WILD_SHAPE if card == WILD else "".join(SHAPES[c] for c in flowers_of(card))
    label = Phrase(
        "hutan-choice-card", slot=str(slot), shapes=shapes, colours=wording.colours_on(card)
    )
    return Choice(slot_pick(slot), label)


def _prompt(draft: Draft) -> Phrase:
    match draft.stage:
        case Stage.COLOUR:
            return Phrase("hutan-step-colour")
        case Stage.FLOWER:
            colour, done = draft.pending[0], len(draft.move.flowers)
            return Phrase(
                "hutan-step-flower",
                shape=SHAPES[colour],
                flower=Phrase("hutan-flower", colour=colour.value),
                number=done + 1,
                count=done + len(draft.pending),
            )
        case Stage.ANIMAL:
            return Phrase("hutan-step-animal")
        case Stage.SPREAD:
            return Phrase("hutan-step-spread")


def _choice(stage: Stage, offer: Offer, cost: int) -> Choice:
    pick, colour, cell, effect = offer
    name, price = cell.name if cell else "", f" −{cost}" if cost else ""
    after = (f" {_MARKS[effect]}" if effect in _MARKS else "") + price
    tone, at = _tone(offer, cost), _place(offer)
    if stage is Stage.FLOWER:
        return Choice(pick, Phrase("verbatim", text=name + after), tone=tone, at=at)
    if stage is Stage.ANIMAL:
        label = Phrase("hutan-animal-on", animal=wording.animal_name(colour), cell=name + price)
        return Choice(pick, label, _ANIMAL_EMOJI[colour], tone, at)
    label = Phrase(
        "hutan-choice-colour",
        before=name and f"{name} ",
        colour=wording.colour_name(colour),
        after=after,
    )
    return Choice(pick, label, SHAPES[colour], tone, at)


def _place(offer: Offer) -> tuple[int, int] | None:
    """The row and column of an offer's cell in the picture, whose top row is the forest's last."""
    return None if offer.cell is None else (SIZE - 1 - offer.cell.row, offer.cell.column)


def _tone(offer: Offer, cost: int) -> Tone:
    if cost and offer.effect is Effect.STARTS:
        return Tone.OUTLAY
    if cost or offer.effect in (Effect.MIXES, Effect.WASTES):
        return Tone.COSTLY
    return Tone.GOOD if offer.effect in _MARKS else Tone.PLAIN


def _legend(offered: Sequence[Offer], costs: Sequence[int]) -> Iterator[Phrase]:
    shown = {offer.effect for offer in offered}
    if marks := tuple(
        Phrase("hutan-mark", mark=mark, effect=effect.name.lower())
        for effect, mark in _MARKS.items()
        if effect in shown
    ):
        yield Phrase("hutan-note-legend", marks=marks)
    if any(
        cost for offer, cost in zip(offered, costs, strict=True) if offer.effect is Effect.STARTS
    ):
        yield Phrase("hutan-note-begins")
