"""A match before its first turn: who sits down, and the start."""

from collections.abc import Iterable
from random import Random

from bot.core.errors import Refusal
from bot.core.game import Level
from bot.matches.play import lobby_clock
from bot.matches.sheets import choosing
from bot.matches.start import roll_call, starting
from bot.matches.store import Store
from bot.matches.table import Table, User
from bot.model.events import Seated, Seating
from bot.model.match import Reason, Seat, Status
from bot.model.notices import ShowLobby


def gather(table: Table, host: User, invited: Iterable[int], computers: Iterable[Level]) -> None:
    """Seat the host and any computers of a new lobby, and keep seats for those invited."""
    table.seats.append(Seat(number=0, user_id=host.id, name=host.name))
    table.seats += (Seat(number=n, level=level) for n, level in enumerate(computers, 1))
    guests = [user_id for user_id in dict.fromkeys(invited) if user_id != host.id]
    if table.match.size and len(guests) > free_seats(table):
        raise Refusal("size-too-small", least=len(table.seats) + len(guests))
    table.match.invited = guests[: free_seats(table)]
    roll_call.note_here(table, host.id)
    _forget_those_gone(table)


def free_seats(table: Table) -> int:
    """The seats that are neither taken nor kept."""
    size = table.match.size or max(table.game.seats)
    return size - len(table.seats) - len(table.match.invited)


def join(table: Table, user: User) -> None:
    """Take a free seat, accept an invitation or, at a live table, say that one is still there."""
    _require_open(table)
    roll_call.note_here(table, user.id)
    if table.seat_of(user.id):
        if table.plays_live:
            return
        raise Refusal("already-seated")
    if invited := user.id in table.match.invited:
        table.match.invited.remove(user.id)
    _sit(table, Seat(number=len(table.seats), user_id=user.id, name=user.name))
    if len(table.seats) == max(table.game.seats):
        _call_host(table, Reason.FULL)
    elif invited and not table.match.invited:
        _call_host(table, Reason.ANSWERED)


def leave(table: Table, user_id: int) -> None:
    """Give up a seat, or decline an invitation.

    If the host leaves, the next person hosts or, if there is none, the lobby closes.
    """
    _require_open(table)
    match = table.match
    if table.user_ids == [user_id]:
        close(table)
        return
    invited = user_id in match.invited
    _drop(table, user_id)
    if user_id == match.host_id:
        # A title is its host's own words, and is erased with their data.
        match.host_id, match.title = table.user_ids[0], ""
        _call_host(table, Reason.NEW_HOST)
    elif invited and not match.invited:
        _call_host(table, Reason.ANSWERED)


def add_computer(table: Table, host_id: int, level: Level) -> None:
    require_host(table, host_id)
    roll_call.note_here(table, host_id)
    _sit(table, Seat(number=len(table.seats), level=level))


def remove(table: Table, host_id: int, who: int | Level) -> None:
    """Remove a person, by their id, or a computer, by its level."""
    require_host(table, host_id)
    if isinstance(who, Level):
        _stand(table, next((seat for seat in table.seats if seat.level is who), None))
    elif who == host_id:
        leave(table, who)
    else:
        _drop(table, who)


def cancel(table: Table, host_id: int) -> None:
    require_host(table, host_id)
    close(table)


def close(table: Table) -> None:
    lobby_clock.close(table, Status.CANCELLED)
    table.tell(ShowLobby())


def may_start(table: Table, user_id: int) -> bool:
    match = table.match
    return user_id == match.host_id or (match.lobby.anyone_starts and user_id in table.user_ids)


def strands_guests(table: Table) -> bool:
    """Whether a start would leave one person playing without any of those whom they invited."""
    return len(table.user_ids) == 1 and bool(table.match.invited) and lobby_clock.has_enough(table)


def would_be_solo(table: Table) -> bool:
    """Whether a start would make a solo match of a table that was opened for several."""
    return len(table.seats) == 1 < (table.match.size or 0) and lobby_clock.has_enough(table)


def start(table: Table, host_id: int, rng: Random) -> None:
    """Start on the word of the host or, after a day, of anyone seated."""
    _require_open(table)
    if not may_start(table, host_id):
        raise Refusal("start-first" if table.match.lobby.anyone_starts else "start-host-only")
    roll_call.note_here(table, host_id)
    deal(table, rng)


def start_if_ready(table: Table, rng: Random) -> None:
    """Start the match if all its seats are taken, or if it only awaits its roll call."""
    match = table.match
    ready = len(table.seats) == match.size or roll_call.under_way(table)
    if match.status is Status.LOBBY and ready:
        deal(table, rng)


def deal(table: Table, rng: Random) -> None:
    """Draw the seats, deal, and post the first turn. A live table has its roll call first."""
    _require_open(table)
    match, game = table.match, table.game
    if not lobby_clock.has_enough(table):
        raise Refusal("too-few-seats", least=min(game.seats))
    if not roll_call.take(table):
        return
    rng.shuffle(table.seats)
    # In a rematch, only newcomers keep the places that they drew, after the others.
    for who in reversed(match.lobby.order):
        if seat := next((s for s in reversed(table.seats) if who in (s.user_id, s.level)), None):
            table.seats.remove(seat)
            table.seats.insert(0, seat)
    match.options = dict(choosing.options(table, len(table.seats)))
    starting.begin(table, game.dealer.deal(match.options, len(table.seats), rng))


def for_rematch(last: Table) -> list[Seat | Seated]:
    """Who held each seat at the end or, if it was left empty, who resigned from it."""
    held = (_resigned_from(last, seat) if seat.vacated else seat for seat in last.seats)
    return [each for each in held if each and (each.user_id or each.level)]


def rotated(last: Table) -> list[int | Level]:
    """The order for a rematch: each moves up a seat, and the first goes last."""
    order = [who for each in for_rematch(last) if (who := each.user_id or each.level)]
    return order[1:] + order[:1]


def _resigned_from(last: Table, seat: Seat) -> Seated | None:
    """Who resigned from an empty seat. None if they were replaced, or have been erased."""
    *_, before, left = (e for e in last.events if isinstance(e, Seated) and e.seat == seat.number)
    gone = before.user_id is not None and before.user_id not in last.user_ids
    return before if gone and left.cause is Seating.RESIGNED else None


def require_host(table: Table, user_id: int) -> None:
    _require_open(table)
    if user_id != table.match.host_id:
        raise Refusal("host-only")


def _require_open(table: Table) -> None:
    if table.match.status is not Status.LOBBY:
        raise Refusal("lobby-closed")


def _call_host(table: Table, reason: Reason) -> None:
    match = table.match
    starts_by_itself = len(table.seats) == match.size or roll_call.under_way(table)
    if match.host_id is not None and not starts_by_itself:
        lobby_clock.call(table, reason, [match.host_id])


def _sit(table: Table, seat: Seat) -> None:
    if free_seats(table) <= 0:
        raise Refusal("seats-kept" if table.match.invited else "table-full")
    table.seats.append(seat)
    _changed(table)


def _drop(table: Table, user_id: int) -> None:
    if user_id in table.match.invited:
        table.match.invited.remove(user_id)
        _changed(table)
    else:
        _stand(table, table.seat_of(user_id))


def _stand(table: Table, seat: Seat | None) -> None:
    if seat is None:
        raise Refusal("not-seated")
    table.seats.remove(seat)
    for number, other in enumerate(table.seats):
        other.number = number
    roll_call.call_off(table)
    lobby = table.match.lobby
    if lobby.call is Reason.FULL or (lobby.call is Reason.ANYONE and len(table.user_ids) == 1):
        lobby.call = None
    _changed(table)


def _changed(table: Table) -> None:
    _forget_those_gone(table)
    table.tell(ShowLobby())


def _forget_those_gone(table: Table) -> None:
    lobby, invited = table.match.lobby, table.match.invited
    here = {*table.user_ids, *invited, *Level}
    lobby.names = {user_id: name for user_id, name in lobby.names.items() if user_id in invited}
    lobby.here = {user_id: at for user_id, at in lobby.here.items() if user_id in here}
    lobby.order = [who for who in lobby.order if who in here]
    lobby.pings = [user_id for user_id in lobby.pings if user_id in here]


async def note_posted(store: Store, match_id: str, posted: tuple[int, int] | None) -> None:
    """Store the start prompt's number and message id, or None once it is deleted."""
    async with store.change(match_id) as table:
        table.match.lobby.posted = posted
