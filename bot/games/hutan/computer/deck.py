"""The cards that are still face down."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias

from bot.games.hutan.components import DECK, Card
from bot.games.hutan.state import State

# How many copies there are of each card.
Deck: TypeAlias = Mapping[Card, int]


def unseen_cards(view: State) -> Deck:
    """The deck less the cards seen. No match shows them all, whatever cards its record holds."""
    seen = Counter(card for stack in view.stacks[: view.round + 1] for card in stack or ())
    return Counter(DECK) - seen
