"""What to expect of cards that are still face down."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import comb
from typing import TypeAlias

from bot.games.hutan.components import DECK, WILD, Card
from bot.games.hutan.computer.planner import Plan, Planner
from bot.games.hutan.state import State

# How many copies there are of each card.
Deck: TypeAlias = Mapping[Card, int]

# A player is taken to pick from so many cards, as in a solo game.
_OFFERED = 3


def unseen_cards(view: State) -> Deck:
    """The deck less the cards seen. No match shows them all, whatever cards its record holds."""
    seen = Counter(card for stack in view.stacks[: view.round + 1] for card in stack or ())
    return Counter(DECK) - seen


def best_plans(planner: Planner, cards: Iterable[Card]) -> dict[Card, Plan]:
    """The best plan for each card that fits, and for the wild one."""
    distinct = dict.fromkeys([*cards, WILD])
    return {card: plans[0] for card in distinct if (plans := planner.plans(card))}


def chances(values: Mapping[Card, float], deck: Deck) -> dict[Card, float]:
    """How likely each card is to be played, by one who takes the best on offer. The best first."""
    left = sum(deck.values())
    offers = comb(left, _OFFERED)
    found = {}
    for card in sorted(values, key=values.__getitem__, reverse=True):
        worse = left - deck.get(card, 0)
        found[card] = (comb(left, _OFFERED) - comb(worse, _OFFERED)) / offers
        left = worse
    # When no card on offer fits, any is played as a wild one.
    found[WILD] += comb(left, _OFFERED) / offers
    return found


def expected(values: Mapping[Card, float], deck: Deck) -> float:
    return sum(chance * values[card] for card, chance in chances(values, deck).items())
