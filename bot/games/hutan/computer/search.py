"""Looking ahead: the best few moves are tried against the cards that may come next."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.analysis import Value
from bot.games.hutan.computer.board import Board
from bot.games.hutan.computer.judge import Judges, unseen_cards
from bot.games.hutan.computer.market import Choice, Offer, choices, offer_in, turns_after, without
from bot.games.hutan.computer.outlook import Rivals, best_plans, chances, expected
from bot.games.hutan.computer.planner import Breadth, Planner
from bot.games.hutan.state import State


class _Pass(NamedTuple):
    """One look at the best moves so far. Each pass sees a turn further than the last."""

    moves: int
    # How many points a move may lie behind the best, and still be tried.
    margin: float
    # No further move is tried once the search has taken this many steps.
    steps: int


# Alone, by the fewest turns that are left. The network errs most near the end, and there few cards
# fit, so looking far ahead is both worth most and cheapest.
_SOLO = {
    14: (_Pass(16, 2, 3000), _Pass(4, 0.8, 8000)),
    7: (_Pass(16, 2, 3000), _Pass(5, 1, 9000), _Pass(2, 0.25, 25_000)),
    4: (_Pass(24, 3.5, 3000), _Pass(6, 1.5, 8000), _Pass(3, 0.5, 25_000)),
    0: (_Pass(32, 6, 3000), _Pass(10, 3, 7000), _Pass(4, 1.5, 12_000)),
}
# The second turn of a round draws on known cards, so looking at it is cheap.
_FIRST_OF_ROUND = (_Pass(80, 12, 3000), _Pass(12, 3, 6000))
_SECOND_OF_ROUND = (_Pass(20, 4, 4000),)
# A pass with a smaller margin is slow, and only orders moves that a review would not tell apart.
_NEAR_TIE = 1

_THIS_TURN = Breadth(beam=40, plantings=60, spreads=3)
_KNOWN_TURN = Breadth(beam=6, plantings=5)
# A drawn turn that is followed further, and one that ends a line.
_FOLLOWED_TURN = Breadth(beam=8, plantings=6)
_DRAWN_TURN = Breadth(beam=3, plantings=3)
# How many of a known turn's moves are followed further.
_FOLLOWED_MOVES = 2
# Drawn cards are followed further until they make up this share of the chances.
_FOLLOWED_SHARE = 0.85


class Search:
    """Seeks the widest lead over the rivals' mean score; alone, the highest score."""

    def __init__(self, view: State, judges: Judges, effort: float = 1) -> None:
        """`effort` scales the number of steps."""
        self._view = view
        self._effort = effort
        self._judges = judges
        self._deck = unseen_cards(view)
        self._turns = turns_after(view)
        self._rivals = Rivals(view, judges)

    def best(self) -> Choice:
        values = self._deepened(self._passes(), to_the_end=False)
        return _leading(values, 1, 0)[0]

    def values(self, given: Sequence[Choice]) -> dict[Choice, Value]:
        """The best choices and the given ones, all seen equally far ahead."""
        passes = [each for each in self._passes() if each.margin >= _NEAR_TIE]
        values = self._deepened(passes, to_the_end=True)
        for choice in given:
            values[choice] = self._value(choice, self._rivals.offer, self._turns, len(passes))
        return values

    def _deepened(self, passes: Sequence[_Pass], *, to_the_end: bool) -> dict[Choice, Value]:
        """Run the passes, and value the choices left. Unless `to_the_end`, stop when one is."""
        offer, turns = self._rivals.offer, self._turns
        board = self._judges.ground.board_of(self._view, self._view.mover)
        found = choices(self._judges[turns], board, offer_in(self._view), _THIS_TURN)
        values = {choice: self._value(choice, offer, turns, 0) for choice in found}
        for depth, (moves, margin, steps) in enumerate(passes, 1):
            close = _leading(values, moves, margin)
            if len(close) == 1 and not to_the_end:
                break
            values = {}
            for choice in close:
                values[choice] = self._value(choice, offer, turns, depth)
                if self._judges.steps > steps * self._effort:
                    break
        return values

    def _passes(self) -> tuple[_Pass, ...]:
        turns = self._turns
        if self._view.solo:
            return _SOLO[max(least for least in _SOLO if least <= turns)][:turns]
        return (_FIRST_OF_ROUND if turns % 2 else _SECOND_OF_ROUND)[:turns]

    def _value(self, choice: Choice, offer: Offer, turns: int, depth: int) -> Value:
        """What a choice from this round's offer is worth, seeing `depth` more of one's turns."""
        plan = choice.plan
        lost, left = self._rivals.take_turns(without(offer, choice.slot))
        if depth and left and not self._view.solo:
            score, lead = self._known_turn(plan.board, left, turns - 1, depth - 1)
            return Value(score, lead - lost)
        lost += self._rivals.gain_from_supply(plan.board)
        score = self._drawn_turn(plan.board, turns - 1, depth - 1) if depth else plan.value
        return Value(score, score - lost)

    def _known_turn(self, board: Board, offer: Offer, turns: int, depth: int) -> Value:
        found = choices(self._judges[turns], board, offer, _KNOWN_TURN)
        values = {choice: self._value(choice, offer, turns, 0) for choice in found}
        if depth:
            followed = _leading(values, _FOLLOWED_MOVES, margin=1)
            values = {choice: self._value(choice, offer, turns, depth) for choice in followed}
        return max(values.values(), key=lambda value: value.lead)

    def _drawn_turn(self, board: Board, turns: int, depth: int) -> float:
        """The value to expect after one more turn, with cards that are not yet known."""
        planner = Planner(self._judges[turns], board, _FOLLOWED_TURN if depth else _DRAWN_TURN)
        plans = best_plans(planner, self._deck)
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


def _leading(values: dict[Choice, Value], most: int, margin: float) -> list[Choice]:
    ranked = sorted(values, key=lambda choice: values[choice].lead, reverse=True)[:most]
    return [choice for choice in ranked if values[choice].lead >= values[ranked[0]].lead - margin]
