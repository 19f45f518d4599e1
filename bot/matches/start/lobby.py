"""A match before its first turn: who sits down, and the start."""

from collections.abc import Iterable
from random import Random

from bot.core.errors import Refusal
from bot.core.game import Level
from bot.matches.play import pings
from bot.matches.start import starting
from bot.matches.table import Table, User
from bot.storage.notices import Call, News, ShowLobby, Topic
from bot.storage.rows import Seat, Status


def gather(table: Table, host: User, invited: Iterable[int], computers: Iterable[Level]) -> None:
    """Seat the host and any computers of a new lobby, and keep seats for those invited."""
    table.seats.append(Seat(number=0, user_id=host.id, name=host.name))
    table.seats += (Seat(number=n, level=level) for n, level in enumerate(computers, 1))
    guests = [user_id for user_id in dict.fromkeys(invited) if user_id != host.id]
    table.match.invited = guests[: free_seats(table)]


def free_seats(table: Table) -> int:
    """The seats that are neither taken nor kept."""
    return (table.match.size or max(table.game.seats)) - len(table.seats) - len(table.match.invited)


def join(table: Table, user: User) -> None:
    _require_open(table)
    if table.seat_of(user.id):
        raise Refusal("already-seated")
    if user.id in table.match.invited:
        table.match.invited.remove(user.id)
    _sit(table, Seat(number=len(table.seats), user_id=user.id, name=user.name))
    host = table.match.host_id
    if len(table.seats) == max(table.game.seats) and not table.match.size and host is not None:
        table.tell(News(Topic.FULL, pings.call(table, [host], Call.NEWS)))


def leave(table: Table, user_id: int) -> None:
    """Give up a seat, or decline an invitation."""
    _require_open(table)
    if user_id == table.match.host_id:
        raise Refusal("host-cannot-leave")
    if user_id in table.match.invited:
        table.match.invited.remove(user_id)
        table.tell(ShowLobby())
    else:
        _stand(table, table.seat_of(user_id))


def add_computer(table: Table, host_id: int, level: Level) -> None:
    _require_host(table, host_id)
    _sit(table, Seat(number=len(table.seats), level=level))


def remove(table: Table, host_id: int, who: int | Level) -> None:
    """Remove a person, by their id, or a computer, by its level."""
    _require_host(table, host_id)
    if isinstance(who, Level):
        _stand(table, next((seat for seat in table.seats if seat.level is who), None))
    else:
        leave(table, who)


def cancel(table: Table, host_id: int) -> None:
    _require_host(table, host_id)
    close(table)


def close(table: Table) -> None:
    table.match.status = Status.CANCELLED
    table.tell(ShowLobby())


def start(table: Table, host_id: int, rng: Random) -> None:
    """Draw the seats, deal, and post the first turn."""
    _require_host(table, host_id)
    _deal(table, rng)


def start_if_full(table: Table, rng: Random) -> None:
    """A table whose size was chosen needs nobody to press Start."""
    if table.match.status is Status.LOBBY and len(table.seats) == table.match.size:
        _deal(table, rng)


def _deal(table: Table, rng: Random) -> None:
    match, game = table.match, table.game
    if len(table.seats) not in game.seats:
        raise Refusal("too-few-seats", least=min(game.seats))
    rng.shuffle(table.seats)
    starting.begin(table, game.dealer.deal(match.options, len(table.seats), rng))


def _require_open(table: Table) -> None:
    if table.match.status is not Status.LOBBY:
        raise Refusal("lobby-closed")


def _require_host(table: Table, user_id: int) -> None:
    _require_open(table)
    if user_id != table.match.host_id:
        raise Refusal("host-only")


def _sit(table: Table, seat: Seat) -> None:
    if free_seats(table) <= 0:
        raise Refusal("seats-kept" if table.match.invited else "table-full")
    table.seats.append(seat)
    table.tell(ShowLobby())


def _stand(table: Table, seat: Seat | None) -> None:
    if seat is None:
        raise Refusal("not-seated")
    table.seats.remove(seat)
    for number, other in enumerate(table.seats):
        other.number = number
    table.tell(ShowLobby())
