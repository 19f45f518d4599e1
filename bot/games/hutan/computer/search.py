"""Looking ahead: the best few moves are tried against the cards that may come next."""

from typing import NamedTuple

from bot.games.hutan.computer.board import Board
from bot.games.hutan.computer.draws import best_plans, chances, expected, unseen_cards
from bot.games.hutan.computer.judge import Judges
from bot.games.hutan.computer.market import Choice, Offer, choices, offer_in, turns_after, without
from bot.games.hutan.computer.planner import Breadth, Planner
from bot.games.hutan.computer.rivals import Rivals
from bot.games.hutan.state import State


class _Pass(NamedTuple):
    """One look at the best moves so far. Each pass sees a turn further than the last."""

    moves: int
    # How many points a move may lie behind the best, and still be tried.
    margin: float
    # No further move is tried once the search has taken this many steps.
    steps: int


_SOLO = (_Pass(16, 3.5, 3000), _Pass(6, 1.2, 6500))
# The second turn of a round draws on known cards, so looking at it is cheap.
_FIRST_OF_ROUND = (_Pass(80, 12, 3000), _Pass(12, 3, 6000))
_SECOND_OF_ROUND = (_Pass(20, 4, 4000),)

_THIS_TURN = Breadth(beam=40, plantings=60, spreads=3)
_KNOWN_TURN = Breadth(beam=6, plantings=5)
_DRAWN_TURN = Breadth(beam=3, plantings=2)
# How many of a known turn's moves are followed further.
_FOLLOWED_MOVES = 2
# Drawn cards are followed further until they make up this share of the chances.
_FOLLOWED_SHARE = 0.85


class Search:
    """Seeks the widest lead over the rivals' mean score; alone, the highest score."""

    def __init__(self, view: State, judges: Judges) -> None:
        self._view = view
        self._judges = judges
        self._deck = unseen_cards(view)
        self._turns = turns_after(view)
        self._rivals = Rivals(view, judges)

    def best(self) -> Choice:
        board = self._judges.ground.board_of(self._view, self._view.mover)
        found = choices(self._judges[self._turns], board, offer_in(self._view), _THIS_TURN)
        leads = {choice: self._lead(choice, self._rivals.offer, self._turns, 0) for choice in found}
        for depth, (moves, margin, steps) in enumerate(self._passes()[: self._turns], 1):
            close = _leading(leads, moves, margin)
            if len(close) == 1:
                break
            leads = {}
            for choice in close:
                leads[choice] = self._lead(choice, self._rivals.offer, self._turns, depth)
                if self._judges.steps > steps:
                    break
        return max(leads, key=leads.__getitem__)

    def _passes(self) -> tuple[_Pass, ...]:
        if self._view.solo:
            return _SOLO
        return _FIRST_OF_ROUND if self._turns % 2 else _SECOND_OF_ROUND

    def _lead(self, choice: Choice, offer: Offer, turns: int, depth: int) -> float:
        """What a choice from this round's offer is worth, seeing `depth` more of one's turns."""
        plan = choice.plan
        lost, left = self._rivals.take_turns(without(offer, choice.slot))
        if depth and left and not self._view.solo:
            return self._known_turn(plan.board, left, turns - 1, depth - 1) - lost
        lost += self._rivals.gain_from_supply(plan.board)
        if depth:
            return self._drawn_turn(plan.board, turns - 1, depth - 1) - lost
        return plan.value - lost

    def _known_turn(self, board: Board, offer: Offer, turns: int, depth: int) -> float:
        found = choices(self._judges[turns], board, offer, _KNOWN_TURN)
        leads = {choice: self._lead(choice, offer, turns, 0) for choice in found}
        if not depth:
            return max(leads.values())
        followed = _leading(leads, _FOLLOWED_MOVES, margin=1)
        return max(self._lead(choice, offer, turns, depth) for choice in followed)

    def _drawn_turn(self, board: Board, turns: int, depth: int) -> float:
        """The value to expect after one more turn, with cards that are not yet known."""
        plans = best_plans(Planner(self._judges[turns], board, _DRAWN_TURN), self._deck)
        values = {card: plan.value for card, plan in plans.items()}
        if not depth:
            return expected(values, self._deck)
        deeper, share, shift = {}, 0.0, 0.0
        for card, chance in chances(values, self._deck).items():
            if share >= _FOLLOWED_SHARE:
                # The rest are taken to change as much as the followed ones did.
                deeper[card] = values[card] + shift / share
                continue
            deeper[card] = self._drawn_turn(plans[card].board, turns - 1, depth - 1)
            share += chance
            shift += chance * (deeper[card] - values[card])
        return expected(deeper, self._deck)


def _leading(leads: dict[Choice, float], most: int, margin: float) -> list[Choice]:
    ranked = sorted(leads, key=leads.__getitem__, reverse=True)[:most]
    return [choice for choice in ranked if leads[choice] >= leads[ranked[0]] - margin]
