"""The one way in which a match starts, with a lobby or without."""

from collections.abc import Sequence

from bot.core.game import Setup
from bot.matches.play import lobby_clock, pings, turns
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.events import By, Moved, Seated, Seating
from bot.model.match import Match, Seat, Status
from bot.model.notices import OpenThread, PingReason, PostLobby, ShowLobby
from bot.storage import lobbies, preferences
from bot.storage.file.session import Session


async def start(
    store: Store,
    session: Session,
    match: Match,
    seats: Sequence[Seat],
    setup: Setup | None = None,
    moves: Sequence[str] = (),
    *,
    ping: bool = True,
) -> Table:
    """Start and save a new match inside the caller's transaction. The caller checks any limits.

    The seats play in the order given. With no setup it is dealt afresh, and with `moves` it begins
    after them. It is played in `match.thread_id` or, if that is None, in a new thread of its
    channel. Without `ping`, the caller tells the first player of their turn, unless that player
    has a deadline and cannot be pinged yet.
    """
    table = store.new_table(match)
    table.seats = list(seats)
    if not match.kind.personal:
        match.serial = await lobbies.next_serial(session, match)
    for user_id in table.user_ids:
        table.people[user_id] = await preferences.person(session, user_id)
    dealt = setup or table.game.dealer.deal(match.options, len(seats), store.rng)
    begin(table, dealt, moves, ping=ping)
    await store.save(session, table)
    return table


def begin(table: Table, setup: Setup, moves: Sequence[str] = (), *, ping: bool = True) -> None:
    """Log the table's seats in their present order, and have the first turn posted."""
    match = table.match
    for number, seat in enumerate(table.seats):
        seat.number, seat.active_at = number, table.now
        match.seq = table.log(
            Seated(table.now, number, Seating.START, seat.user_id, seat.name, seat.level)
        )
    match.setup = setup
    match.active_at = table.now
    lobby_clock.close(table, Status.PLAYING)
    for move in moves:
        mover = table.position.after(move).movers[-1]
        match.seq = table.log(Moved(table.now, mover, By.PERSON, move, took=0))
    if match.lobby_id is None and match.thread_id is None:
        table.tell(PostLobby())
    if match.lobby_id or match.thread_id or match.lobby.posted:
        table.tell(ShowLobby())
    if match.thread_id is None:
        # A thread that is started from a message takes that message's id.
        match.thread_id = match.lobby_id
        table.tell(OpenThread())
    first = table.position.to_move
    if ping or first is None or _needs_own_ping(table, table.seats[first]):
        turns.begin(table)
    else:
        # Nobody is pinged for a turn that follows their own move.
        turns.begin(table, (table.seats[first], By.PERSON))


def _needs_own_ping(table: Table, seat: Seat) -> bool:
    """Whether the first player's ping must be held back, so that their deadline waits for it."""
    if table.match.pace is None or seat.user_id is None:
        return False
    return pings.welcome_at(table.person(seat.user_id), PingReason.TURN, table.now) > table.now
