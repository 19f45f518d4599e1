"""Only the rules see the secret bonus. Every other part is given a view."""

from dataclasses import replace

from bot.core.errors import IllegalMove, UnusableRecord
from bot.core.verdict import Verdict
from tests.games.tiny.state import BONUS, NUMBERS, ROUNDS


class Rules:
    def to_move(self, state):
        return None if state.round == ROUNDS else state.mover

    def apply(self, state, move):
        if state.round == ROUNDS:
            raise IllegalMove("game-over")
        if move not in NUMBERS:
            raise IllegalMove("bad-notation")
        if move not in state.open_numbers:
            raise IllegalMove("repeated", number=move)
        if state.bonuses[state.round] is None:
            raise UnusableRecord("a move needs the second bonus, which is null")
        said = list(state.said)
        said[state.mover] += (move,)
        return replace(state, said=tuple(said), mover=(state.mover + 1) % len(said))

    def verdict(self, state):
        breakdown = tuple(
            {
                "numbers": sum(map(int, said)),
                "bonuses": BONUS * sum(a == b for a, b in zip(said, state.bonuses, strict=False)),
            }
            for said in state.said
        )
        scores = tuple(sum(lines.values()) for lines in breakdown)
        places = tuple(1 + sum(other > score for other in scores) for score in scores)
        return Verdict(scores, breakdown, places if state.round == ROUNDS else None)

    def view(self, state):
        return state if state.round else replace(state, bonuses=(state.bonuses[0], None))

    def revealed(self, state):
        return min(state.round, 1)

    def turns(self, state):
        return ROUNDS

    def as_mover(self, state, seat):
        return replace(state, mover=seat) if len(state.said[seat]) < ROUNDS else None

    def can_plan(self, state, seat):
        return True

    def meaning(self, state, move):
        return move
