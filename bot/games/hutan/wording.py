"""The phrases that the move panel and the narrator share."""

from collections.abc import Iterable
from functools import reduce

from bot.core.cells import Cell
from bot.core.phrases import Phrase
from bot.games.hutan.components import ANIMALS, WILD, Area, Card, Colour, flowers_of
from bot.games.hutan.forest import Flower, Forest

# Each colour has its own shape, here as in the pictures.
SHAPES = {
    Colour.RED: "❤️",
    Colour.YELLOW: "⭐",
    Colour.BLUE: "🔷",
    Colour.WHITE: "⚪",
    Colour.GREY: "🔳",
}
WILD_SHAPE = "✨"


def lines(phrases: Iterable[Phrase]) -> Phrase:
    return reduce(lambda first, last: Phrase("hutan-lines", first=first, last=last), phrases)


def names_of(cells: Iterable[Cell]) -> tuple[str, ...]:
    return tuple(cell.name for cell in sorted(cells))


def colour_name(colour: Colour) -> Phrase:
    return Phrase("hutan-colour", colour=colour.value)


def animal_name(colour: Colour) -> Phrase:
    return Phrase("hutan-animal", animal=ANIMALS[colour])


def colours_on(card: Card) -> tuple[Phrase, ...]:
    if card == WILD:
        return (Phrase("hutan-any-colour"),)
    return tuple(map(colour_name, flowers_of(card)))


def source(slot: int | None) -> Phrase:
    """What a move takes: a card, or the pangolin."""
    return Phrase("hutan-the-pangolin") if slot is None else Phrase("hutan-card", slot=str(slot))


def flowers_on_cells(flowers: Iterable[Flower]) -> tuple[Phrase, ...]:
    return tuple(
        Phrase("hutan-flower-on", shape=SHAPES[colour], colour=colour_name(colour), cell=cell.name)
        for colour, cell in flowers
    )


def animal_on_cell(forest: Forest, cell: Cell) -> Phrase:
    return Phrase("hutan-animal-on", animal=animal_name(forest.plots[cell].colour), cell=cell.name)


def spoilt(area: Area, before: Forest, after: Forest) -> Phrase:
    """The warning for an area that a move has mixed, by a cell of it that the move planted."""
    cell = min(area.cells & (after.plots.keys() - before.plots.keys()))
    return Phrase("hutan-note-spoils", cell=cell.name)


def gain_on_filling(area: Area, *, family: bool) -> Phrase:
    """What filling a begun area does to the score."""
    return Phrase("hutan-picture-gain" if family else "hutan-picture-swing", points=area.value)
