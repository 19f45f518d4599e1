"""What to expect of cards that are still face down."""

from collections.abc import Iterable, Mapping
from math import comb

from bot.games.hutan.components import WILD, Card
from bot.games.hutan.computer.deck import Deck
from bot.games.hutan.computer.planner import Plan, Planner

# A player is taken to pick from so many cards, as in a solo game.
_OFFERED = 3


def best_plans(planner: Planner, cards: Iterable[Card]) -> dict[Card, Plan]:
    """The best plan for each card that fits, and for the wild one."""
    distinct = dict.fromkeys([*cards, WILD])
    return {card: plans[0] for card in distinct if (plans := planner.plans(card))}


def chances(values: Mapping[Card, float], deck: Deck) -> dict[Card, float]:
    """Each card's chance of being the best on offer, and so being played. The best comes first."""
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
