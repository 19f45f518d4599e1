"""Reading a match's log, and the positions that it leads to."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence

from bot.core.errors import IllegalMove, UnusableRecord
from bot.core.game import AnyGame
from bot.core.position import Position
from bot.storage.events import Event, Moved, Undone
from bot.storage.rows import Match

_POSITIONS_KEPT = 48


class DamagedMatch(Exception):
    """What is stored of a match cannot be read or replayed."""


def standing(events: Iterable[Event]) -> list[Moved]:
    """The moves that no undo has taken back."""
    moves: list[Moved] = []
    for event in events:
        if isinstance(event, Moved):
            moves.append(event)
        elif isinstance(event, Undone):
            del moves[event.keep :]
    return moves


class Positions:
    """Replays logs, remembering the last position of the busiest matches."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Position] = OrderedDict()

    def after(self, game: AnyGame, match: Match, seats: int, moves: Sequence[str]) -> Position:
        """Raises DamagedMatch."""
        # Checked against the moves, so that neither an undo nor a rollback can make it lie.
        position = self._kept.pop(match.id, None)
        try:
            if position is None or position.moves != tuple(moves[: len(position.moves)]):
                position = Position.start(game, match.setup or {}, seats)
            for move in moves[len(position.moves) :]:
                position = position.after(move)
        except (IllegalMove, UnusableRecord) as error:
            raise DamagedMatch(f"match {match.id} does not replay: {error}") from error
        self._kept[match.id] = position
        if len(self._kept) > _POSITIONS_KEPT:
            self._kept.popitem(last=False)
        return position
