"""The work that nobody asks for: clocks that run out, and computers that are to move.

Each function does one piece of it and gives the time at which to call it again, if any.
"""

import logging
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.core.errors import Refusal
from bot.matches.computer.thinker import RandomMove, Thinker
from bot.matches.downtime import LONGEST_UNWATCHED, TO_TRY_AGAIN
from bot.matches.durations import DAY, MINUTE
from bot.matches.outbox import stops
from bot.matches.play import alarms, turns
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.match import Match
from bot.storage import due, leagues, matches
from bot.storage.file.database import StorageFailure
from bot.storage.file.session import Session

log = logging.getLogger(__name__)

# After a kill, or when the API fails, at most this much running time is mistaken for downtime.
_HEARTBEAT = 15 * MINUTE


async def run_clocks(store: Store) -> int | None:
    """Act on the match whose timer is due first, unless nobody can play."""
    downtime = store.downtime
    downtime.expect(None)
    if downtime.writes_fail:
        await store.note_alive()
        downtime.note_writes_work()
    if downtime.set_back:
        await store.note_alive()
    if downtime.running:
        await downtime.check_api()
        if downtime.running:
            downtime.expect(downtime.resumes_at)
            return downtime.resumes_at
        store.on_change()
    next_at = await _tick(store)
    downtime.expect(next_at)
    return next_at


def clocks_needed_by(store: Store, saved: Match) -> int:
    """The latest moment at which `run_clocks` may next run, now that a match has changed."""
    if store.downtime.running or store.downtime.set_back or saved.due is None:
        return 0
    return min(saved.due, store.now() + _HEARTBEAT) if saved.deadline else saved.due


async def _tick(store: Store) -> int | None:
    async with store.database.reading(consistent=False) as session:
        first = await matches.next_on(session, "due")
        beat = await _heartbeat(session)
    downtime, now = store.downtime, store.now()
    is_due = first is not None and first[1] <= now
    if is_due or (beat and downtime.probed_at + beat <= now):
        await downtime.check_api()
        if downtime.running:
            return now
    if first and is_due:
        await _ring(store, first[0])
        return store.now()
    if not beat:
        return first and first[1]
    if store.alive_at + beat <= store.now():
        await store.note_alive()
    next_beat = min(store.alive_at, downtime.probed_at) + beat
    return min(first[1], next_beat) if first else next_beat


async def _heartbeat(session: Session) -> int | None:
    """Say how often the bot must make sure that people can play, given what is counting time."""
    if await matches.any_deadline(session):
        return _HEARTBEAT
    counting = await matches.any_vote(session) or await leagues.next_due(session)
    return LONGEST_UNWATCHED if counting else None


async def _ring(store: Store, match_id: str) -> None:
    async with _alone(store, match_id, "due"):
        async with store.change(match_id) as table:
            alarms.tick(table)
        # In a server that is down, a clock that had a second left would be due every second.
        match, later = table.match, store.now() + TO_TRY_AGAIN
        if match.due and match.due < later and store.downtime.running_in(match.guild_id):
            async with store.writing() as session:
                await matches.put_off(session, match_id, "due", later)


async def run_computers(store: Store, thinker: Thinker) -> int | None:
    """Make the computer's quickest moves among those that are due, or let its worker rest."""
    async with store.database.reading(consistent=False) as session:
        first = await matches.next_on(session, "think_at")
    if first is None or first[1] > store.now():
        rest = await thinker.rest()
        times = (rest and max(rest, store.now() + MINUTE), first and first[1])
        return min((time for time in times if time), default=None)
    async with store.database.reading(consistent=False) as session:
        quickest = await due.quickest(session, store.now())
    for match_id in quickest:
        async with _alone(store, match_id, "think_at"):
            await _move(store, thinker, await store.look(match_id))
    return store.now()


def seed_for(table: Table) -> int:
    """Seed the computer's move alike after a restart, and from nothing that is secret."""
    return zlib.crc32(f"{table.match.id}:{table.match.seq}".encode())


async def _move(store: Store, thinker: Thinker, seen: Table) -> None:
    level = seen.computer_to_move
    move = level and await thinker.choose(seen.game, seen.position.view, level, seed_for(seen))
    async with store.change(seen.match.id) as table:
        if move:
            at_random = isinstance(move, RandomMove)
            turns.play_for_computer(table, seen.match.seq, str(move), at_random=at_random)


@asynccontextmanager
async def _alone(store: Store, match_id: str, timer: matches.Timer) -> AsyncIterator[None]:
    """Keep one match's failure from stopping the others."""
    try:
        yield
    except StorageFailure:
        raise
    except Exception as error:
        # A refusal here means that the match was erased a moment ago.
        if not isinstance(error, Refusal):
            log.exception("Match %s is set aside for a day. Run `arboleda check`.", match_id)
        async with store.writing() as session:
            await stops.tell_of_damage(store, session, match_id)
            await matches.put_off(session, match_id, timer, store.now() + DAY)
