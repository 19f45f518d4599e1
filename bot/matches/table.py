"""One match, in memory for the length of one request."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import structs

from bot.core.errors import Refusal
from bot.core.game import AnyGame, Level
from bot.core.position import Position
from bot.matches.durations import LIVE
from bot.matches.log import Positions, moves_in_force
from bot.model.events import Event
from bot.model.match import Halt, Match, Obstacle, Seat, Status
from bot.model.notices import Notice
from bot.model.people import Person
from bot.model.results import Outcome


@dataclass(frozen=True)
class User:
    """Whoever is asking."""

    id: int
    name: str


@dataclass
class Table:
    """The functions of this package change a table; the `Store` then saves all of it or none."""

    game: AnyGame
    match: Match
    seats: list[Seat]
    events: list[Event]
    people: dict[int, Person]
    positions: Positions
    now: int
    # The bot's total downtime so far.
    downtime: int
    notices: list[Notice] = field(default_factory=list)
    # The stored result of a match that has ended with one.
    outcome: Outcome | None = None
    # The players who are at their panels.
    present: Sequence[int] = ()
    # The seats' rows as they were loaded, so that saving can skip those that have not changed.
    stored_seats: Sequence[Mapping[str, object]] = ()

    @property
    def position(self) -> Position:
        return self.position_at(len(self.events))

    def position_at(self, seq: int) -> Position:
        return self.position_after([moved.move for moved in moves_in_force(self.events[:seq])])

    def position_after(self, moves: Sequence[str]) -> Position:
        return self.positions.after(self.game, self.match, len(self.seats), moves)

    @property
    def mover(self) -> Seat | None:
        return None if self.match.mover is None else self.seats[self.match.mover]

    @property
    def user_ids(self) -> list[int]:
        """The people at the table."""
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    @property
    def plays_live(self) -> bool:
        return self.match.pace == LIVE

    @property
    def has_banks(self) -> bool:
        """Whether it has to end by a set time, and so is never paused or shelved for silence."""
        return any(seat.bank is not None for seat in self.seats)

    @property
    def unreachable(self) -> bool:
        """Whether something worse than a passing fault keeps the bot out of the thread."""
        return self.match.obstacle not in (None, Obstacle.FAILING)

    @property
    def halt(self) -> Halt | None:
        """Why the match is not moving. Of several causes, the one that must be mended first."""
        match = self.match
        if self.unreachable:
            return match.obstacle
        return match.pause if match.status is Status.PLAYING else match.status

    @property
    def running(self) -> bool:
        return self.halt is None

    @property
    def computer_to_move(self) -> Level | None:
        """The level that owes a move now: the seat's own, or easy for a player out of time."""
        if self.mover is None or not self.running:
            return None
        return self.mover.level or (Level.EASY if self.match.clock.expired else None)

    def person(self, user_id: int) -> Person:
        """Someone's settings. Joining a live table sets their quiet hours and holiday aside."""
        person, match = self.people.get(user_id) or Person(user_id), self.match
        if self.plays_live and (match.status is not Status.LOBBY or user_id in match.lobby.here):
            return structs.replace(person, quiet=None, away_until=0)
        return person

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def player(self, user_id: int) -> Seat:
        """The person's seat in a match that is under way. Raises Refusal."""
        self.require_under_way()
        seat = self.seat_of(user_id)
        if seat is None:
            raise Refusal("not-a-player")
        return seat

    def require_under_way(self) -> None:
        if self.match.status is Status.LOBBY:
            raise Refusal("not-started")
        if not self.match.status.under_way:
            raise Refusal("match-over")

    def log(self, event: Event) -> int:
        """Add an event, and give its number."""
        self.events.append(event)
        return len(self.events)

    def tell(self, notice: Notice) -> None:
        self.notices.append(notice)
