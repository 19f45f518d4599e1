"""The queue of letters: which go next, and what a try does to a letter and to its match."""

import logging
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress

from bot.core.errors import Refusal
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.log import DamagedMatch
from bot.matches.outbox import stops, threads
from bot.matches.play import clocks, votes
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.match import Obstacle
from bot.storage import matches, outbox
from bot.storage.file.session import Session
from bot.storage.outbox import Due, OutboxRow

log = logging.getLogger(__name__)

# How many letters may be on their way at once. Posts are counted apart from other letters, and by
# server, so that neither reminders nor one busy server can hold up a turn.
_POSTS_AT_ONCE = 32
_POSTS_OF_A_SERVER = 10
_OTHERS_AT_ONCE = 16
# Discord remembers a nonce for a few minutes only, so the first retries come soon.
_RETRIES = (2, 5, 15, 30, MINUTE, 2 * MINUTE, 5 * MINUTE)
# How many retries fit in an hour, at the pauses above.
_TRIES_IN_AN_HOUR = 18
# After the first hour a letter that no match waits for is tried hourly.
_TRIES_IN_A_WEEK = _TRIES_IN_AN_HOUR + 7 * 24
# A permission can come back with no word from Discord. After these tries, a player has to ask.
_PROBES = (10 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY)


async def next_letters(store: Store, under_way: Collection[Due], lanes: Iterable[str]) -> list[Due]:
    """Choose as many letters as there is room for, due or not, but none of these lanes."""
    # Note what is busy before the query, or a letter delivered during it could be sent again.
    posts = sum(due.is_post for due in under_way)
    room = max(_POSTS_AT_ONCE - posts, 0), _OTHERS_AT_ONCE - (len(under_way) - posts)
    busy_lanes = {*lanes, *(due.letter.lane for due in under_way)}
    busy_destinations = {due.destination for due in under_way}
    busy_servers = _full_servers(under_way)
    async with store.database.reading(consistent=False) as session:
        return await outbox.choose(
            session,
            *room,
            busy_lanes=busy_lanes,
            busy_destinations=busy_destinations,
            busy_servers=busy_servers,
        )


def has_room(due: Due, under_way: Collection[Due]) -> bool:
    taken = any(other.destination == due.destination for other in under_way)
    return not taken and not (due.is_post and due.guild_id in _full_servers(under_way))


def _full_servers(under_way: Collection[Due]) -> set[int]:
    posts = Counter(due.guild_id for due in under_way if due.is_post)
    return {server for server, count in posts.items() if server and count >= _POSTS_OF_A_SERVER}


async def delivered(
    store: Store,
    letter: OutboxRow,
    seen: Table,
    post_id: int | None = None,
    *,
    in_thread: bool = False,
    with_board: bool = True,
) -> None:
    """Remove a sent letter, and resume a match that its failure had paused."""
    match, notice = seen.match, letter.notice
    clear = match.obstacle is Obstacle.FAILING or (seen.unreachable and letter.attempts > 0)
    mended = in_thread and bool(match.clock.told)
    changes_match = clear or mended or clocks.bears_on_clock(seen, notice)
    # The courier looks for the next letter by itself.
    async with store.writing(makes_work=changes_match) as session:
        await outbox.remove(session, letter, store.now())
        if post_id is not None and match.thread_id is not None:
            await matches.set_post(session, letter.match_id, match.thread_id, post_id)
        if not changes_match:
            return
        with suppress(Refusal):
            async with store.change_in(session, letter.match_id) as table:
                # A worse obstacle may have come while the letter was on its way.
                if clear and table.match.obstacle is match.obstacle:
                    table.match.obstacle = None
                    await outbox.release(session, letter.match_id, table.now)
                if mended and not table.unreachable:
                    table.match.clock.told = ""
                clocks.note_arrival(table, notice, with_board=with_board)


async def vote_posted(store: Store, letter: OutboxRow, vote_id: str, post_id: int) -> None:
    """Remember where a vote's buttons are, to take them off when it closes."""
    with suppress(Refusal):
        async with store.writing() as session, store.change_in(session, letter.match_id) as table:
            if vote := votes.find(table, vote_id):
                vote.post_id = post_id
            else:
                await store.retire_in(session, table.match, post_id)


async def lobby_posted(store: Store, letter: OutboxRow, message_id: int) -> None:
    async with store.writing() as session:
        await matches.set_lobby(session, letter.match_id, message_id)
        await outbox.remove(session, letter, store.now())
        if letter.attempts:
            with suppress(Refusal):
                await threads.reopen_in(store, session, letter.match_id)


async def tried(store: Store, letter: OutboxRow, *, again: bool, wait: int = 0) -> None:
    """Remove a letter that no match waits for, or put it off to be tried `again`."""
    async with store.writing() as session:
        if again and letter.attempts < _TRIES_IN_A_WEEK:
            pause = _pause(letter.attempts) if letter.attempts < _TRIES_IN_AN_HOUR else HOUR
            await outbox.put_off(
                session, letter, store.now() + max(pause, wait), letter.attempts + 1
            )
            return
        if again:
            log.warning("A letter to %s has failed for a week, and is dropped", letter.lane)
        await outbox.remove(session, letter, store.now())


async def unheard(store: Store, letter: OutboxRow) -> None:
    """Put off a note of a stop that reached nobody. It is tried again for four days."""
    async with store.writing() as session:
        if until := _probe(store.now(), letter.attempts):
            await outbox.put_off(session, letter, until, letter.attempts + 1)
        else:
            await outbox.remove(session, letter, store.now())


async def retry_now(store: Store) -> None:
    """Make every letter that has failed due now, since a restart is a likely cure."""
    async with store.writing() as session:
        await outbox.doubt_due(session, store.now())
        await outbox.hasten_retries(session, store.now())


async def hold(store: Store, letter: OutboxRow, until: int) -> None:
    async with store.writing() as session:
        await outbox.put_off(session, letter, until, letter.attempts)


async def release_pings(store: Store, user_id: int) -> None:
    """Look again at the pings that are being held for a person."""
    async with store.writing() as session:
        await outbox.release_nudges(session, user_id, store.now())


async def note_result_shown(store: Store, match_id: str, user_id: int) -> None:
    """Drop the ping that was held in case a person's panel could not show them the result."""
    async with store.writing(makes_work=False) as session:
        await outbox.drop_news(session, match_id, user_id)


async def hold_for_thread(store: Store, letter: OutboxRow) -> None:
    """Wait, without asking Discord, until the thread is back or the match has moved."""
    async with store.writing() as session:
        match = await matches.load(session, letter.match_id)
        if match is not None and match.obstacle not in (None, Obstacle.FAILING):
            await outbox.put_off(session, letter, None, letter.attempts)


async def refused(
    store: Store, letter: OutboxRow, obstacle: Obstacle | None, wait: int = 0
) -> None:
    """Keep the letter, and stop the match's clock. Discord may have asked for a `wait`.

    With no obstacle, even the plainest form of the letter was refused. The thread is then as good
    as closed.
    """
    async with store.writing() as session:
        try:
            async with store.change_in(session, letter.match_id) as table:
                until, tries = _obstruct(table, letter, obstacle or Obstacle.CLOSED, wait)
                await outbox.put_off(session, letter, until, tries + 1)
        except DamagedMatch:
            await _set_aside(store, session, letter)
        except Refusal:
            log.debug("Match %s was erased, and its letters with it", letter.match_id)


def _obstruct(
    table: Table, letter: OutboxRow, obstacle: Obstacle, wait: int
) -> tuple[int | None, int]:
    """Stop the match. Gives when to try again, if ever, and how many tries have counted."""
    if obstacle is Obstacle.FAILING:
        threads.obstruct(table, obstacle)
        long = letter.attempts >= _TRIES_IN_AN_HOUR or wait >= HOUR
        if long and letter.lane == letter.match_id and not table.unreachable:
            stops.tell(table, obstacle)
        return table.now + max(_pause(letter.attempts), wait), letter.attempts
    # Passing faults do not use up the probes.
    tries = letter.attempts if table.unreachable else 0
    threads.obstruct(table, obstacle, since_unknown=True)
    return None if obstacle is Obstacle.DELETED else _probe(table.now, tries), tries


async def spoilt(store: Store, letter: OutboxRow) -> None:
    """Set a damaged match's letter aside, in case the bot's owner mends the match."""
    async with store.writing() as session:
        await _set_aside(store, session, letter)


async def _set_aside(store: Store, session: Session, letter: OutboxRow) -> None:
    await stops.tell_of_damage(store, session, letter.match_id)
    until = _probe(store.now(), letter.attempts)
    await outbox.put_off(session, letter, until, letter.attempts + 1)


def _pause(tries: int) -> int:
    return _RETRIES[min(tries, len(_RETRIES) - 1)]


def _probe(now: int, tries: int) -> int | None:
    return now + _PROBES[tries] if tries < len(_PROBES) else None
