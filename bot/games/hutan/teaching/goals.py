"""What a seat can still win: its areas, the animals and the ecosystem cards."""

from collections.abc import Iterator

from bot.core.phrases import Phrase
from bot.core.teaching import GoalsPage
from bot.games.hutan import narrator, wording
from bot.games.hutan.components import Colour
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.forest import animal_homes, flowers_to_habitat, open_areas
from bot.games.hutan.state import State


def topics(state: State, seat: int) -> list[str]:
    """The pages in order of need. Ecosystems come first: the table does not show their rules."""
    forest = state.forests[seat]
    only_animals = not open_areas(forest) and animal_homes(forest, state.supply)
    pages = ["animals", "areas"] if only_animals else ["areas", "animals"]
    return ["ecosystems", *pages] if state.ecosystems else pages


def goals(state: State, seat: int) -> list[GoalsPage]:
    told = {"areas": _areas, "animals": _animals, "ecosystems": _ecosystems}
    pages = []
    for topic in topics(state, seat):
        text = wording.lines(
            [Phrase("hutan-goals-heading", topic=topic), *told[topic](state, seat)]
        )
        pages.append(GoalsPage(Phrase("hutan-goals-page", topic=topic), text))
    return pages


def _areas(state: State, seat: int) -> Iterator[Phrase]:
    forest = state.forests[seat]
    yield Phrase("hutan-rule-complete")
    yield Phrase("hutan-rule-family" if state.family else "hutan-rule-unfinished")
    for area in open_areas(forest):
        (colour,) = forest.colours_in(area)
        yield Phrase(
            "hutan-goals-area",
            shape=wording.SHAPES[colour],
            colour=wording.colour_name(colour),
            cells=wording.names_of(area.cells - forest.plots.keys()),
            gain=wording.gain_on_filling(area, family=state.family),
        )
    colours = [len(forest.colours_in(area)) for area in forest.layout.areas]
    yield Phrase(
        "hutan-goals-tally",
        filled=sum(map(forest.is_complete, forest.layout.areas)),
        mixed=sum(count > 1 for count in colours),
        untouched=colours.count(0),
    )


def _animals(state: State, seat: int) -> Iterator[Phrase]:
    forest = state.forests[seat]
    yield Phrase("hutan-rule-habitat")
    homes = animal_homes(forest, state.supply)
    for colour in Colour:
        left = Phrase(
            "hutan-goals-animal",
            shape=wording.SHAPES[colour],
            animal=wording.animal_name(colour),
            count=state.supply[colour],
        )
        if area := homes.get(colour):
            yield Phrase(
                "hutan-goals-home",
                left=left,
                cells=" ".join(wording.names_of(area.cells)),
                count=flowers_to_habitat(forest, area),
                points=area.footprint,
            )
        else:
            yield left


def _ecosystems(state: State, seat: int) -> Iterator[Phrase]:
    yield Phrase("hutan-ecosystems-dealt")
    for card in state.ecosystems:
        yield Phrase(
            "hutan-goals-ecosystem",
            name=narrator.ecosystem_name(card),
            rule=Phrase("hutan-ecosystem-rule", card=card),
            points=ECOSYSTEMS[card](state.forests[seat]),
        )
