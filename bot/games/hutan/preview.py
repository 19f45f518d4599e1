"""The panel's notes on a half-made move: what is picked, its score, and any warnings."""

from collections.abc import Iterator, Sequence

from bot.core.phrases import Phrase
from bot.drawing.text import figure, signed
from bot.games.hutan import rules, wording
from bot.games.hutan.draft import Draft, Offer
from bot.games.hutan.effects import areas_spoiled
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
        yield Phrase("hutan-note-spoils", cells=wording.names_of(area.cells), value=area.value)


def animal_warnings(state: State, draft: Draft, offered: Sequence[Offer]) -> Iterator[Phrase]:
    forest = draft.forest
    if offered:
        yield Phrase("hutan-note-passes-animal")
    habitats = rules.habitat_cells(forest, draft.move.flowers)
    for colour in sorted({forest.plots[cell].colour for cell in habitats}):
        if not state.supply[colour]:
            yield Phrase("hutan-note-no-animal", animal=wording.animal_name(colour))
