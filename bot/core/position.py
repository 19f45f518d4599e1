"""A game in progress, whichever the game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from bot.core.errors import IllegalMove
from bot.core.game import AnyGame, Setup
from bot.core.verdict import Verdict


@dataclass(frozen=True)
class Position:
    """A state with the moves that led to it, and the seat that made each."""

    game: AnyGame
    state: Any
    moves: tuple[str, ...] = ()
    movers: tuple[int, ...] = ()

    @classmethod
    def start(cls, game: AnyGame, setup: Setup, seats: int) -> Self:
        return cls(game, game.dealer.start(setup, seats))

    @property
    def to_move(self) -> int | None:
        return self.game.rules.to_move(self.state)

    @cached_property
    def view(self) -> Any:
        return self.game.rules.view(self.state)

    @cached_property
    def verdict(self) -> Verdict:
        return self.game.rules.verdict(self.state)

    def after(self, move: str) -> Self:
        """The position after one more move. Raises IllegalMove."""
        return self.after_all([move])

    def after_all(self, moves: Sequence[str]) -> Self:
        """The position after several moves, without building those between. Raises IllegalMove."""
        rules, state, movers = self.game.rules, self.state, []
        for move in moves:
            if (mover := rules.to_move(state)) is None:
                raise IllegalMove("game-over")
            movers.append(mover)
            state = rules.apply(state, move)
        return type(self)(self.game, state, (*self.moves, *moves), (*self.movers, *movers))

    def through(self, moves: Iterable[str]) -> list[Self]:
        """This position, and the one after each move."""
        positions = [self]
        for move in moves:
            positions.append(positions[-1].after(move))
        return positions


def recent(movers: Sequence[int], to_move: int | None) -> range:
    """The moves that the mover has not seen: those since their own, and the last in any case."""
    first = max(len(movers) - 1, 0)
    if to_move is not None and movers and movers[-1] != to_move:
        while first > 0 and movers[first - 1] != to_move:
            first -= 1
    return range(first, len(movers))
