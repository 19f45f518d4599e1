"""A match whose thread is out of reach: it waits with its clock stopped, and loses nothing."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from bot.core.errors import Refusal
from bot.matches.log import DamagedMatch
from bot.matches.outbox import stops
from bot.matches.play import clocks, turns
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.events import Seated
from bot.model.match import Obstacle, Status
from bot.model.notices import AddPlayers, MatchNotice, Notice, Topic, TurnPost
from bot.storage import matches, outbox
from bot.storage.file.session import Session


def obstruct(table: Table, obstacle: Obstacle, *, since_unknown: bool = False) -> None:
    match = table.match
    if obstacle is Obstacle.FAILING and match.obstacle is not None:
        return
    if since_unknown and not table.unreachable:
        # The thread may have been out of reach since the turn began, so the whole turn is given
        # back.
        clocks.give_back(table)
    if obstacle is not Obstacle.FAILING:
        # A warning from before a long pause will have been forgotten.
        match.clock.warned = False
        if not since_unknown and match.obstacle is not obstacle:
            # An event from Discord marks a new stop, of which the players must be told afresh.
            match.clock.told = ""
        stops.tell(table, obstacle)
    match.obstacle = obstacle


def clear_passing(table: Table) -> None:
    if table.match.obstacle is Obstacle.FAILING:
        table.match.obstacle = None


async def report(store: Store, channel_id: int, obstacle: Obstacle) -> None:
    """Pause the matches of a thread, or of a whole channel, on Discord's word."""
    await obstruct_all(store, await _under(store, channel_id), obstacle)


async def report_unlocked(store: Store, thread_id: int) -> None:
    await reopen_all(store, await _under(store, thread_id), Obstacle.LOCKED)


async def _under(store: Store, channel_id: int) -> list[str]:
    async with store.database.reading() as session:
        return await matches.posting_under(session, channel_id)


async def obstruct_all(store: Store, match_ids: Iterable[str], obstacle: Obstacle) -> None:
    for match_id in match_ids:
        with suppress(DamagedMatch):
            async with store.change(match_id) as table:
                obstruct(table, obstacle)


async def reopen_all(store: Store, match_ids: Iterable[str], obstacle: Obstacle) -> None:
    """Carry on with those of the matches that this obstacle had stopped."""
    for table in await store.look_at_all(match_ids):
        if table.match.obstacle is obstacle:
            await reopen(store, table.match.id)


async def reopen(store: Store, match_id: str) -> None:
    """Carry on, and send what is waiting. If the way is still barred, the match pauses again."""
    async with store.writing() as session:
        await reopen_in(store, session, match_id)


async def reopen_in(store: Store, session: Session, match_id: str) -> None:
    async with store.change_in(session, match_id) as table:
        table.match.obstacle = None
        await outbox.release(session, match_id, table.now)


async def note_lobby(store: Store, match_id: str, message_id: int) -> None:
    """Remember the new message of a lobby whose message was deleted."""
    with suppress(Refusal):
        async with store.change(match_id) as table:
            if table.match.status is Status.LOBBY:
                table.match.lobby_id = message_id


async def retry(store: Store, match_id: str, user_id: int) -> None:
    """Try a thread again for a player. The turn is posted, so no clock runs until it arrives."""
    async with store.writing() as session, store.change_in(session, match_id) as table:
        if table.seat_of(user_id) is None:
            raise Refusal("not-a-player")
        if not table.unreachable:
            raise Refusal("already-running")
        table.match.obstacle = None
        if table.match.status.under_way:
            _post_turn(table, await outbox.posts_of(session, match_id), user_id)
        await outbox.release(session, match_id, table.now)


def _post_turn(table: Table, waiting: Iterable[Notice], caller_id: int) -> None:
    if not any(isinstance(post, TurnPost) and post.seq == table.match.seq for post in waiting):
        turns.post_again(table, caller_id)


async def move(store: Store, match_id: str, user_id: int, channel_id: int, thread_id: int) -> None:
    """Carry a match on in another thread of its server."""
    async with store.writing() as session, store.change_in(session, match_id) as table:
        require_movable(table, user_id)
        if await matches.occupying(session, thread_id) not in (None, match_id):
            raise Refusal("thread-in-use")
        match = table.match
        match.channel_id, match.thread_id = channel_id, thread_id
        match.obstacle = match.lobby_id = match.post_id = None
        match.clock.told = ""
        if thread_id != channel_id:
            table.tell(AddPlayers())
        waiting = await outbox.posts_of(session, match_id)
        _post_turn(table, waiting, user_id)
        told = {replace(post, pings=()) for post in waiting if isinstance(post, MatchNotice)}
        table.notices += (news for news in _open_matters(table) if news not in told)
        await outbox.release(session, match_id, table.now)


def _open_matters(table: Table) -> Iterator[MatchNotice]:
    """The news whose buttons were left behind in the old thread, and are still needed."""
    match = table.match
    seatings = {e.seat: seq for seq, e in enumerate(table.events, 1) if isinstance(e, Seated)}
    for seat in table.seats:
        if seat.on_offer:
            yield MatchNotice(Topic.SEATED, seq=seatings[seat.number], seat=seat.number)
    for vote in match.votes:
        yield MatchNotice(Topic.VOTE, vote=vote.id)
    if match.status is Status.SHELVED:
        yield MatchNotice(Topic.SHELVED)
    elif match.pause is not None:
        yield MatchNotice(Topic.PAUSED)


def require_movable(table: Table, user_id: int) -> None:
    table.player(user_id)
    if not table.unreachable:
        raise Refusal("already-running")
