"""Telling a match's players that it has stopped, when its own thread cannot be used for that."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.log import DamagedMatch
from bot.matches.play import pings
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.match import Obstacle, Status
from bot.model.notices import PingReason, Stopped
from bot.storage import matches, outbox, preferences, visibility
from bot.storage.file.database import StorageFailure
from bot.storage.file.session import Session

DAMAGED = Obstacle.DAMAGED


@dataclass(frozen=True)
class Surroundings:
    # Its channel's readers may not know of the match.
    private: bool
    # The bot is out of its server.
    removed: bool


def tell(table: Table, cause: str) -> None:
    """Queue the note that a match has stopped, once however many posts fail in the same way."""
    match = table.match
    # A DM that takes no posts would take no note either.
    reachable = cause == DAMAGED or not kinds.in_dm(match)
    if match.status.live and reachable and match.clock.told != cause:
        match.clock.told = cause
        table.tell(Stopped(cause))


async def tell_of_damage(store: Store, session: Session, match_id: str) -> None:
    """Tell the players, once, that their match cannot be read or replayed."""
    try:
        table = await store.load(session, match_id)
    except Refusal:
        return
    except DamagedMatch:
        if await matches.note_unreadable(session, match_id):
            await outbox.add(session, match_id, Stopped(DAMAGED), store.now())
        return
    tell(table, DAMAGED)
    if table.notices:
        with suppress(DamagedMatch):
            await store.save(session, table, logged=len(table.events))


async def listed(store: Store, match_ids: Iterable[str]) -> list[Table]:
    """Look at a person's matches for a list. One that cannot be read stays, and is told of."""
    tables = []
    for match_id in match_ids:
        with suppress(DamagedMatch, Refusal):
            tables.append(await store.look_even_if_damaged(match_id))
    for table in tables:
        if table.halt is DAMAGED:
            with suppress(StorageFailure):
                async with store.writing() as session:
                    await tell_of_damage(store, session, table.match.id)
    return tables


def still_stands(table: Table, note: Stopped) -> bool:
    match = table.match
    present = match.clock.told if note.cause == DAMAGED else match.obstacle
    return match.status.live and present == note.cause and bool(audience(table))


def audience(table: Table) -> list[int]:
    """A lobby's host, or a match's players with the mover first."""
    match, mover = table.match, table.mover
    if match.status is Status.LOBBY:
        return [match.host_id] if match.host_id else table.user_ids
    return sorted(table.user_ids, key=lambda each: not (mover and mover.user_id == each))


def welcome_at(table: Table) -> dict[int, int]:
    """For each of the audience, the first moment at which they may be pinged."""
    return {
        each: pings.welcome_at(table.person(each), PingReason.NEWS, table.now)
        for each in audience(table)
    }


async def surroundings(store: Store, table: Table) -> Surroundings:
    async with store.database.reading() as session:
        server = await preferences.server(session, table.match.guild_id or 0)
        private = await visibility.is_private(session, table.match.id)
    return Surroundings(private, removed=server.left_at is not None)
