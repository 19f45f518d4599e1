"""Opening a lobby, within the limits that keep one person or server from crowding out the rest."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from bot.core.errors import Refusal
from bot.core.game import Level
from bot.matches.durations import MINUTE
from bot.matches.play import pings, votes
from bot.matches.sheets import choosing
from bot.matches.start import lobby, starting
from bot.matches.store import Store
from bot.matches.table import Table, User
from bot.model.match import Match, Seat, Status
from bot.model.notices import PingReason
from bot.storage import lobbies, matches, preferences
from bot.storage.file.session import Session

MATCHES_PER_PERSON = 200
MATCHES_PER_SERVER = 2000


async def open_in(
    store: Store,
    session: Session,
    match: Match,
    host: User,
    invited: Iterable[int],
    computers: Iterable[Level],
) -> tuple[Table, tuple[int, ...]]:
    """Open and save a lobby. Gives it, and those whom its message may ping. Raises Refusal."""
    table = store.new_table(match)
    table.game.dealer.check(match.options)
    lobby.gather(table, host, invited, computers)
    await _admit(store, session, match, host.id)
    await choosing.open_lobby(session, table)
    match.serial = await lobbies.next_serial(session, match)
    await _note_beginners(session, table)
    for guest in match.invited:
        table.people[guest] = await preferences.person(session, guest)
    called = pings.call(table, match.invited, PingReason.INVITATION)
    await store.save(session, table)
    return table, called


@asynccontextmanager
async def changing(
    store: Store, match_id: str, message_id: int | None = None, newcomer: int | None = None
) -> AsyncIterator[Table]:
    """Change a lobby in a transaction, and start its match if that fills it. Raises Refusal.

    `message_id` is the lobby's own message, if that was pressed. `newcomer` wants a seat.
    """
    async with store.writing() as session, store.change_in(session, match_id) as table:
        match = table.match
        if message_id is not None and match.status is Status.LOBBY:
            match.lobby_id = message_id
        if newcomer is not None:
            await require_room(session, newcomer)
            table.people[newcomer] = await preferences.person(session, newcomer)
        yield table
        lobby.start_if_ready(table, store.rng)
        if match.status is Status.LOBBY:
            await _note_beginners(session, table)
        # Somebody may have made a thread of the lobby's message, and be playing in it.
        if match.status is Status.PLAYING and match.thread_id is not None:
            other = await matches.occupying(session, match.thread_id)
            if other not in (None, match_id):
                raise Refusal("lobby-thread-in-use")


async def start_alone(
    store: Store, match: Match, player: User, computers: Iterable[Level]
) -> Table:
    """Start a match of one person, solo or against computers, with no lobby. Raises Refusal."""
    seats = [Seat(number=0, user_id=player.id, name=player.name)]
    seats += (Seat(number=number, level=level) for number, level in enumerate(computers, 1))
    async with store.writing() as session:
        await _admit(store, session, match, player.id)
        return await starting.start(store, session, match, seats)


async def _note_beginners(session: Session, table: Table) -> None:
    match = table.match
    people = [*table.user_ids, *match.invited]
    match.lobby.has_beginner = await lobbies.any_beginner(session, match.game, people)


async def _admit(store: Store, session: Session, match: Match, host_id: int) -> None:
    await require_room(session, host_id)
    if match.guild_id is not None:
        await require_allowed(session, match.guild_id, match.channel_id)
        if await matches.count_in(session, match.guild_id) >= MATCHES_PER_SERVER:
            raise Refusal("server-limit", limit=MATCHES_PER_SERVER)
    if match.thread_id is not None:
        await _require_free(store, session, match.thread_id)


async def ask_for_seat(store: Store, match_id: str, newcomer: User, seat: int) -> bool:
    """Ask the players to let a newcomer take a seat. True if no vote was needed. Raises Refusal."""
    async with store.writing() as session, store.change_in(session, match_id) as table:
        await require_room(session, newcomer.id)
        return votes.ask_take_over(table, newcomer, seat)


async def require_room(session: Session, user_id: int) -> None:
    if await matches.count_of(session, user_id) >= MATCHES_PER_PERSON:
        raise Refusal("person-limit", limit=MATCHES_PER_PERSON)


async def require_channel(store: Store, guild_id: int, channel_id: int) -> None:
    """Check that matches may start in a channel, outside a transaction. Raises Refusal."""
    async with store.database.reading(consistent=False) as session:
        await require_allowed(session, guild_id, channel_id)


async def require_allowed(session: Session, guild_id: int, channel_id: int) -> None:
    allowed = (await preferences.server(session, guild_id)).channels
    if allowed and channel_id not in allowed:
        raise Refusal("channel-not-allowed", channels=tuple(f"<#{each}>" for each in allowed))


async def _require_free(store: Store, session: Session, thread_id: int) -> None:
    other = await matches.occupying(session, thread_id)
    if other is None:
        return
    async with store.change_in(session, other) as table:
        match = table.match
        # A crash can leave a lobby whose message was never sent, and which nobody can cancel.
        unseen = match.status is Status.LOBBY and match.lobby_id is None
        if not (unseen and table.now > match.created_at + MINUTE):
            raise Refusal("thread-in-use")
        lobby.close(table)
