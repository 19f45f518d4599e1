"""Hutan at a real table: what to count in a forest, and which figures are impossible.

Areas and footprints are typed as their printed values, and only their sums are checked, so that
a player may add them up beforehand.
"""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.core.scorer import Choice, Counts, Form, Line, Scorer, Terms
from bot.core.verdict import Verdict, shared_places
from bot.games.hutan import narrator, scoring
from bot.games.hutan.components import CELLS, QUARTERS, SCENARIOS, Colour
from bot.games.hutan.dealer import ECOSYSTEMS_IN_PLAY, animals_of_a_colour
from bot.games.hutan.ecosystems import ECOSYSTEMS, EDGE, LINES
from bot.games.hutan.scoring import TREE_POINTS, Score

# Whichever sides of the tiles are up, a forest has three lakes and from 10 to 13 areas.
LAKES = 3
LAND = len(CELLS) - LAKES
MOST_AREAS = 13
MOST_AREA_POINTS = 2 * (LAND - 10)
_ITEMS = ("trees", "animals", "complete", "failed")


class _Most(NamedTuple):
    """The most of each thing that a forest can hold, going by its player's first form."""

    trees: int
    animals: int
    areas: int


class _Card(NamedTuple):
    """How an ecosystem card is counted."""

    most: Callable[[_Most], int]
    # What each thing counted is worth.
    each: int = 1
    # A card that pays at two rates is typed in points, which must be made of these.
    rates: tuple[int, int] | None = None


_CARDS = {
    **dict.fromkeys(range(1, 6), _Card(lambda most: most.areas, 3)),
    **dict.fromkeys(range(6, 11), _Card(lambda most: most.trees, 2)),
    11: _Card(lambda most: min(most.trees, len(EDGE)), 2),
    12: _Card(lambda most: 10 * most.animals, rates=(6, 10)),
    13: _Card(lambda most: most.animals, 2),
    14: _Card(lambda most: 11 * most.animals, rates=(7, 11)),
    15: _Card(lambda most: most.trees),
    16: _Card(lambda most: most.trees // 3, 5),
    17: _Card(lambda most: LAKES * min(most.trees, 8)),
    18: _Card(lambda most: LAKES * 6 * most.animals, rates=(4, 6)),
    19: _Card(lambda most: 8 * min(most.animals, most.trees), 2),
    20: _Card(lambda most: min(most.animals, len(Colour)), 4),
    21: _Card(lambda most: min(most.animals, len(QUARTERS)), 4),
    22: _Card(lambda most: min(most.areas, len(QUARTERS)), 4),
    23: _Card(lambda most: 8 * len(QUARTERS) + 4 * most.animals, rates=(8, 12)),
    24: _Card(lambda most: len(LINES), 6),
}


def _cards(terms: Terms) -> Sequence[int]:
    scenario = SCENARIOS.get(terms.variant)
    return scenario.ecosystems if scenario else sorted(map(int, terms.picks))


def _forms(terms: Terms) -> list[Form]:
    items = ["trees", "animals", "complete"] + ["failed"] * ("family" not in terms.variant)
    forest = [
        Line(
            item,
            Phrase("hutan-item", item=item),
            Phrase("hutan-count", item=item),
            loses=item == "failed",
        )
        for item in items
    ]
    cards = [
        Line(str(card), narrator.ecosystem_name(card), Phrase("hutan-count-card", card=card))
        for card in _cards(terms)
    ]
    return [Form(forest)] + [Form(cards, Phrase("hutan-count-cards"))] * bool(cards)


def _require_possible(terms: Terms, counts: Counts) -> None:
    trees, animals, complete, failed = (counts.get(item, ()) for item in _ITEMS)
    if sum(trees) + len(animals) > LAND:
        raise Refusal("hutan-count-no-room", trees=sum(trees), animals=len(animals), cells=LAND)
    if (areas := max(len(complete), len(animals)) + len(failed)) > MOST_AREAS:
        raise Refusal("hutan-count-many-areas", areas=areas, most=MOST_AREAS)
    if (points := sum(complete) + sum(failed)) > MOST_AREA_POINTS:
        raise Refusal("hutan-count-rich-areas", points=points, most=MOST_AREA_POINTS)
    # A footprint is worth half as much again as its area.
    if 2 * sum(animals) > 3 * sum(complete):
        raise Refusal("hutan-count-homeless", animals=sum(animals), complete=sum(complete))
    most = _Most(
        sum(trees),
        min(ceil(sum(animals) / 3), MOST_AREAS),
        min(ceil(sum(complete) / 2), MOST_AREAS),
    )
    for card in _cards(terms):
        _require_card(card, sum(counts.get(str(card), ())), most)


def _require_card(number: int, count: int, most: _Most) -> None:
    card, name = _CARDS[number], narrator.ecosystem_name(number)
    if count > card.most(most):
        raise Refusal("hutan-count-card-over", name=name, count=count, most=card.most(most))
    if card.rates:
        low, high = card.rates
        if all(rest % low for rest in range(count, -1, -high)):
            raise Refusal("hutan-count-card-rates", name=name, count=count, low=low, high=high)


def _score(terms: Terms, counts: Counts) -> Score:
    if not terms.kept:
        _require_possible(terms, counts)
    trees, animals, complete, failed = (sum(counts.get(item, ())) for item in _ITEMS)
    return Score(
        trees=TREE_POINTS * trees,
        animals=animals,
        complete=complete,
        failed=-failed,
        ecosystems={
            str(card): _CARDS[card].each * sum(counts.get(str(card), ())) for card in _cards(terms)
        },
    )


def _verdict(terms: Terms, counts: Sequence[Counts]) -> Verdict:
    supply = len(Colour) * animals_of_a_colour(terms.seats)
    if (animals := sum(len(each["animals"]) for each in counts)) > supply and not terms.kept:
        raise Refusal("hutan-count-supply", animals=animals, most=supply)
    scores = [_score(terms, each) for each in counts]
    return scoring.result(scores, terms.variant, shared_places([each.total for each in scores]))


_WHICH_CARDS = Choice(
    Phrase("hutan-count-which-cards"),
    {str(card): narrator.ecosystem_name(card) for card in ECOSYSTEMS},
    ECOSYSTEMS_IN_PLAY,
)
SCORER = Scorer(
    variants=("standard", "family", "advanced", "family-advanced", *SCENARIOS),
    forms=_forms,
    score=lambda terms, counts: vars(_score(terms, counts)),
    verdict=_verdict,
    choices=dict.fromkeys(("advanced", "family-advanced"), _WHICH_CARDS),
    tie_break=Phrase("hutan-count-tie"),
    outcome=narrator.result_in_words,
)
