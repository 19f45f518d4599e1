"""Things that a player could count in a forest, and so check a reason by."""

from bot.games.hutan import rules
from bot.games.hutan.components import DECK, WILD, Card, Colour, flowers_of
from bot.games.hutan.effects import areas_spoiled
from bot.games.hutan.forest import Forest, Growth
from bot.games.hutan.scoring import score
from bot.games.hutan.state import State, Turn

KINDS_OF_CARD = sorted(set(DECK) - {WILD})


def open_areas(forest: Forest, colour: Colour) -> int:
    """How many areas are of this colour alone, and have room for more."""
    return len(_room_in_areas(forest, colour))


def nears_habitat(forest: Forest, colour: Colour) -> bool:
    """Whether two flowers or fewer would make a perfect habitat of this colour."""
    return any(room <= 2 for room in _room_in_areas(forest, colour))


def useful_flowers(turn: Turn) -> int:
    """How many of a move's flowers stand in areas of one colour."""
    area_at, flowers = turn.after.layout.area_at, (*turn.move.flowers, *turn.move.spread)
    return sum(len(turn.after.colours_in(area_at[cell])) == 1 for _, cell in flowers)


def cards_that_fit(forest: Forest) -> int:
    """How many kinds of card could be planted without mixing another area."""
    return sum(
        any(
            not areas_spoiled(forest, forest.planted(flowers))
            for flowers in forest.plantings(flowers_of(card))
        )
        for card in KINDS_OF_CARD
    )


def cards_that_add(forest: Forest) -> int:
    """How many kinds of card could put every flower in an area that is already of its colour."""
    colours_at = {cell: forest.colours_in(area) for cell, area in forest.layout.area_at.items()}
    return sum(
        any(
            all(colours_at[cell] == {colour} for colour, cell in flowers)
            for flowers in forest.plantings(flowers_of(card))
        )
        for card in KINDS_OF_CARD
    )


def best_gain(view: State, forest: Forest, card: Card) -> int:
    """The most that a card would add to a forest's score, with any animal but no spread."""
    results = [forest]
    for colours in [(colour,) for colour in Colour] if card == WILD else [flowers_of(card)]:
        for flowers in forest.plantings(colours):
            planted = forest.planted(flowers)
            results.append(planted)
            results += map(planted.with_animal, rules.animal_cells(view, planted, flowers))
    totals = [score(each, view.ecosystems, family=view.family).total for each in results]
    return max(totals) - totals[0]


def _room_in_areas(forest: Forest, colour: Colour) -> list[int]:
    """How many more flowers each open area of this colour alone has room for."""
    flowers = forest.holding(Growth.FLOWER).keys()
    rooms = (
        2 * len(area.cells - forest.plots.keys()) + len(area.cells & flowers)
        for area in forest.layout.areas
        if forest.colours_in(area) == {colour}
    )
    return [room for room in rooms if room]
