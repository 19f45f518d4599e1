"""Finding the matches that a reader may see, in a time that does not grow with their number."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from bot.model.events import Event
from bot.model.match import Kind, Seat, Status
from bot.model.results import NOWHERE
from bot.storage import matches, text_search
from bot.storage.file.columns import from_row
from bot.storage.file.session import Session
from bot.storage.visibility import SEEN, Sight

LONGEST = 25
# How many of the latest matches are looked through for those that fit, over all channels.
_LOOKED_THROUGH = 600


class Listing(Struct):
    """As much of a match as a line of a list needs."""

    id: str
    game: str
    status: Status
    daily: str | None
    thread_id: int
    active_at: int
    places: list[int] | None
    seats: list[Seat]
    kind: Kind = Kind.ORDINARY
    title: str = ""
    serial: int | None = None
    # Only if a seat has been left, to tell who played it.
    events: Sequence[Event] = ()


@dataclass(frozen=True)
class Search:
    """Each search gives the ids of up to `LONGEST` matches, the latest first."""

    sight: Sight
    game: str | None = None
    # Only matches in which nothing has happened since this moment.
    before: int = 2**62

    async def running_in(
        self, session: Session, channels: Sequence[int], name: str = ""
    ) -> list[str]:
        """The matches running in some channels, or those with `name` in their title or players."""
        running = "status = 'playing' AND channel_id IN (SELECT value FROM json_each({}))"
        if not name:
            found = f"SELECT id FROM matches WHERE {running.format('?8')} ORDER BY active_at DESC"
            return await self._sift(session, found, json.dumps(channels))
        rows = await session.all(
            f"SELECT id, {text_search.TEXTS} FROM matches WHERE {running.format('?1')}"
            f" AND ({text_search.might_fit('title', '?2')} OR EXISTS"
            "  (SELECT 1 FROM seats WHERE match_id = id"
            f"  AND {text_search.might_fit('name', '?2')}))"
            " ORDER BY active_at DESC",
            json.dumps(channels),
            text_search.pattern(name),
        )
        return await self._sift_ids(session, text_search.fitting(name, rows))

    async def titled(self, session: Session, text: str) -> list[str]:
        """Of the server's latest matches with a title, those whose title has this text."""
        rows = await session.all(
            "SELECT (SELECT id FROM matches WHERE rowid = number), title FROM"
            " (SELECT rowid AS number, title FROM matches WHERE guild_id IS ?1 AND title != ''"
            f"  AND active_at < ?2 ORDER BY active_at DESC LIMIT {_LOOKED_THROUGH})"
            f" WHERE {text_search.might_fit('title', '?3')}",
            self.sight.guild_id,
            self.before,
            text_search.pattern(text),
        )
        return await self._sift_ids(session, text_search.fitting(text, rows))

    async def numbered(self, session: Session, text: str) -> list[str]:
        if (serial := text_search.serial(text)) is None:
            return []
        found = "SELECT id FROM matches WHERE guild_id IS ?1 AND serial = ?8"
        return await self._sift(session, found, serial)

    async def latest_in(self, session: Session, channels: Sequence[int]) -> list[str]:
        within = "channel_id = channel.value AND active_at < ?7"
        found = (
            "SELECT matches.id FROM json_each(?8) AS channel CROSS JOIN matches"
            f" WHERE {within} AND active_at >= {_edge('active_at', 'matches', within)}"
            " ORDER BY active_at DESC"
        )
        return await self._sift(session, found, json.dumps(channels), _depth(len(channels)))

    async def running_of(self, session: Session, user_ids: Sequence[int]) -> list[str]:
        found = (
            "SELECT match_id AS id FROM seats WHERE live = 1"
            " AND user_id IN (SELECT value FROM json_each(?8)) ORDER BY active_at DESC"
        )
        return await self._sift(session, found, json.dumps(user_ids))

    async def finished_by(self, session: Session, user_ids: Sequence[int]) -> list[str]:
        channels = (*self.sight.channels, NOWHERE)
        within = (
            f"user_id = person.value AND guild_id = coalesce(?1, {NOWHERE})"
            " AND channel_id = channel.value AND finished_at < ?7"
        )
        found = (
            "SELECT match_id AS id FROM json_each(?10) AS person"
            " CROSS JOIN json_each(?8) AS channel CROSS JOIN placings"
            f" WHERE {within} AND finished_at >= {_edge('finished_at', 'placings', within)}"
            " ORDER BY finished_at DESC"
        )
        depth = _depth(len(channels) * len(user_ids))
        return await self._sift(session, found, json.dumps(channels), depth, json.dumps(user_ids))

    async def _sift_ids(self, session: Session, match_ids: Sequence[str]) -> list[str]:
        found = "SELECT value AS id FROM json_each(?8)"
        return await self._sift(session, found, json.dumps(match_ids)) if match_ids else []

    async def _sift(self, session: Session, found: str, *values: object) -> list[str]:
        """The first matches of the query `found` that fit. The OFFSET keeps SQLite to its order."""
        return await session.column(
            "SELECT id FROM (SELECT matches.id, active_at, matches.rowid AS number"
            f" FROM ({found} LIMIT -1 OFFSET 0) AS found CROSS JOIN matches USING (id)"
            f" WHERE game = coalesce(?6, game) AND active_at < ?7 AND {SEEN} LIMIT {LONGEST})"
            " ORDER BY active_at DESC, number DESC",
            *self.sight.values,
            self.game,
            self.before,
            *values,
        )


def _edge(moment: str, table: str, within: str) -> str:
    """SQL for the time of a channel's row that has as many newer ones as parameter ?9 says."""
    return (
        f"coalesce((SELECT {moment} FROM {table} WHERE {within}"
        f" ORDER BY {moment} DESC LIMIT 1 OFFSET ?9), 0)"
    )


def _depth(histories: int) -> int:
    return max(_LOOKED_THROUGH // max(histories, 1), LONGEST)


async def load(session: Session, match_ids: Sequence[str]) -> list[Listing]:
    rows = await session.all(
        "SELECT matches.id, matches.game, status, daily, thread_id, active_at, kind, title, serial,"
        " json_extract(verdict, '$.places') AS places, (SELECT json_group_array(json_object("
        "  'number', number, 'user_id', user_id, 'name', name, 'level', level, 'score', score,"
        "  'vacated', json(iif(vacated, 'true', 'false'))))"
        "  FROM seats WHERE match_id = matches.id) AS seats"
        " FROM json_each(?) AS asked CROSS JOIN matches ON matches.id = asked.value"
        " LEFT JOIN results ON results.match_id = matches.id ORDER BY asked.key",
        json.dumps(match_ids),
    )
    listed = [from_row(Listing, row, ("places", "seats")) for row in rows]
    for match in listed:
        if any(seat.vacated for seat in match.seats):
            match.events = await matches.log(session, match.id)
    return listed


async def last_begun_in(session: Session, thread_id: int) -> str | None:
    """The match being played in a thread, or else the last that began there. Never a lobby."""
    found: str | None = await session.value(
        "SELECT id FROM (SELECT id, status, setup, active_at, rowid AS number FROM matches"
        f"  WHERE thread_id = ? ORDER BY active_at DESC, rowid DESC LIMIT {LONGEST})"
        " WHERE setup IS NOT NULL"
        " ORDER BY status IN ('playing', 'shelved') DESC, active_at DESC, number DESC LIMIT 1",
        thread_id,
    )
    return found


async def turn_times(session: Session, user_id: int, match_ids: Sequence[str]) -> list[int]:
    return await session.column(
        "SELECT turn FROM placings WHERE match_id IN (SELECT value FROM json_each(?))"
        " AND +user_id = ? AND turn IS NOT NULL",
        json.dumps(match_ids),
        user_id,
    )
