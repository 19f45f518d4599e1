"""Reading a match's log, and the positions that it leads to."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence

from bot.core.errors import IllegalMove, UnusableRecord
from bot.core.game import AnyGame
from bot.core.position import Position
from bot.model.events import Event, Moved, Undone
from bot.model.match import Match

_MATCHES_KEPT = 32
# Enough to tell what has happened since a player last moved.
_POSITIONS_KEPT = 6


class DamagedMatch(Exception):
    """What is stored of a match cannot be read or replayed."""


def moves_in_force(events: Iterable[Event]) -> list[Moved]:
    """The moves that no undo has taken back."""
    moves: list[Moved] = []
    for event in events:
        if isinstance(event, Moved):
            moves.append(event)
        elif isinstance(event, Undone):
            del moves[event.keep :]
    return moves


class Positions:
    """Replays logs, remembering the last few positions of the busiest matches."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, tuple[object, list[Position]]] = OrderedDict()

    def after(self, game: AnyGame, match: Match, seats: int, moves: Sequence[str]) -> Position:
        """Raises DamagedMatch."""
        # Checked against the deal and the moves, so that no undo or failed save can make it lie.
        wanted, deal = tuple(moves), (match.setup, seats)
        kept_deal, kept = self._kept.pop(match.id, (deal, []))
        kept = kept if kept_deal == deal else []
        line = [each for each in kept if _leads_to(each.moves, wanted)]
        looking_back = line and _leads_to(wanted, kept[-1].moves)
        try:
            line = line or [Position.start(game, match.setup or {}, seats)]
            if not_kept := wanted[len(line[-1].moves) : 1 - _POSITIONS_KEPT]:
                line.append(line[-1].after_all(not_kept))
            line[-1:] = line[-1].through(wanted[len(line[-1].moves) :])
        except (IllegalMove, UnusableRecord) as error:
            raise DamagedMatch(f"match {match.id} does not replay: {error}") from error
        self._kept[match.id] = deal, kept if looking_back else line[-_POSITIONS_KEPT:]
        if len(self._kept) > _MATCHES_KEPT:
            self._kept.popitem(last=False)
        return line[-1]


def _leads_to(earlier: tuple[str, ...], later: tuple[str, ...]) -> bool:
    return later[: len(earlier)] == earlier
