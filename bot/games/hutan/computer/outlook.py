"""What comes before the computer's next turn: face-down cards, and its rivals' turns.

Each rival is supposed to take what suits it best.
"""

from collections.abc import Iterable, Mapping
from math import comb

from bot.games.hutan.components import WILD, Card
from bot.games.hutan.computer.board import PANGOLIN_HELD, SUPPLY, Board
from bot.games.hutan.computer.judge import Deck, Judge, Judges
from bot.games.hutan.computer.market import Offer, turns_after, without
from bot.games.hutan.computer.planner import Breadth, Plan, Planner
from bot.games.hutan.notation import PANGOLIN
from bot.games.hutan.state import State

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


_BREADTH = Breadth(beam=5, plantings=4)


class _Rival:
    """What each thing in the market is worth to one player, with their forest as it is now."""

    def __init__(self, judge: Judge, board: Board, offer: Offer) -> None:
        self._judge = judge
        self._board = board
        self._plans = best_plans(Planner(judge, board, _BREADTH), offer.values())
        self._pangolin = Planner(judge, board | PANGOLIN_HELD, _BREADTH).plans(WILD)[0]

    def pick(self, offer: Offer) -> tuple[int | None, float]:
        cards = {slot: card for slot, card in offer.items() if slot is not PANGOLIN}
        plans = {slot: self._plans[card] for slot, card in cards.items() if card in self._plans}
        options: dict[int | None, float] = {slot: plan.value for slot, plan in plans.items()}
        if not options:
            options = dict.fromkeys(cards, self._plans[WILD].value)
        if PANGOLIN in offer:
            options[PANGOLIN] = self._pangolin.value
        return max(options.items(), key=lambda option: option[1])

    def worth_with(self, supply: int) -> float:
        return self._judge.value(self._board & ~SUPPLY | supply)


class Rivals:
    """Predicts the rivals' picks. Their gains are means, which serve only to compare moves."""

    def __init__(self, view: State, judges: Judges) -> None:
        # The pangolin enters the market after the leader's first turn.
        self.offer: dict[int | None, Card] = {PANGOLIN: WILD} if view.next_leader is None else {}
        self.offer.update(view.market.items())
        seats = [(view.mover + later) % view.seats for later in range(1, view.seats)]
        self._rivals = [
            _Rival(judges[turns_after(view, later)], judges.ground.board_of(view, seat), self.offer)
            for later, seat in enumerate(seats, 1)
        ]

    def take_turns(self, offer: Offer) -> tuple[float, Offer]:
        """What the rivals gain by a turn each, while the offer lasts, and what they leave."""
        gain = 0.0
        for rival in self._rivals[: len(offer)]:
            slot, value = rival.pick(offer)
            gain += value / len(self._rivals)
            offer = without(offer, slot)
        return gain, offer

    def gain_from_supply(self, board: Board) -> float:
        """How well off the rivals are with the animals that a board leaves them."""
        return sum(rival.worth_with(board & SUPPLY) / len(self._rivals) for rival in self._rivals)
