"""The panel's notes on a half-made move: what is picked, its score, and any warnings."""

from collections.abc import Iterator, Sequence

from bot.core.phrases import Phrase
from bot.drawing.text import figure, signed
from bot.games.hutan import rules, wording
from bot.games.hutan.draft import Draft, Offer, animals_to_come
from bot.games.hutan.effects import animals_lost, areas_spoiled
from bot.games.hutan.notation import PANGOLIN
from bot.games.hutan.scoring import score
from bot.games.hutan.state import State


def picked(draft: Draft) -> Iterator[Phrase]:
    move = draft.move
    yield Phrase("hutan-note-taken", source=wording.source(move.slot))
    if move.slot is PANGOLIN:
        yield Phrase("hutan-note-pangolin")
    if move.flowers:
        yield Phrase("hutan-note-planted", flowers=wording.flowers_on_cells(move.flowers))
    if later := draft.pending[1:]:
        yield Phrase("hutan-note-pending", colours=tuple(map(wording.colour_name, later)))
    if move.spread:
        yield Phrase("hutan-note-spread", flowers=wording.flowers_on_cells(move.spread))


def result(state: State, draft: Draft) -> Iterator[Phrase]:
    """What a legal move does to the score, and what it loses for good."""
    before, after = (
        score(forest, state.ecosystems, family=state.family).total
        for forest in (state.forest, draft.forest)
    )
    yield Phrase(
        "hutan-note-score",
        before=figure(before),
        after=figure(after),
        change=signed(after - before),
    )
    for area in areas_spoiled(state.forest, draft.forest):
        yield wording.spoilt(area, state.forest, draft.forest)
    if draft.move.animal is not None:
        for colour in animals_lost(state.forest, draft.forest, animals_to_come(state, draft)):
            yield Phrase("hutan-note-loses-animal", animal=wording.animal_name(colour))


def animal_warnings(state: State, draft: Draft, offered: Sequence[Offer]) -> Iterator[Phrase]:
    forest = draft.forest
    if offered:
        yield Phrase("hutan-note-passes-animal")
    habitats = rules.habitat_cells(forest, draft.move.flowers)
    for colour in sorted({forest.plots[cell].colour for cell in habitats}):
        if not state.supply[colour]:
            yield Phrase("hutan-note-no-animal", animal=wording.animal_name(colour))
