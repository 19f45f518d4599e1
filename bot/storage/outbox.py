"""Statements on the outbox, which holds each notice from its commit until Discord has it.

A letter is addressed to a match, a channel or a person. The letters to one address share a lane,
and go out in order. A match's nudge has a lane of its own, so that it can wait for the morning
without holding up the posts; but it does not set off before them, since it points to the last one.
The note that a match has stopped has a lane too, and waits for nothing.
"""

import json
import secrets
import sqlite3
from collections.abc import Collection

import msgspec
from msgspec import Struct

from bot.model.notices import ChannelNotice, Notice, Ping, PingReason, Stopped
from bot.storage.file.session import Session

_NOTICE: "msgspec.json.Decoder[Notice]" = msgspec.json.Decoder(Notice)


class ToChannel(msgspec.Struct, frozen=True):
    guild_id: int
    channel_id: int


class ToPerson(msgspec.Struct, frozen=True):
    user_id: int


class OutboxRow(msgspec.Struct, frozen=True):
    """A row of the outbox."""

    id: int
    # Empty in a letter to a channel or a person.
    match_id: str
    lane: str
    text: str
    nonce: str
    attempts: int
    due: int
    # The earliest that it may have reached Discord unnoticed, if it may have.
    tried_at: int | None
    address: ToChannel | ToPerson | None = None

    @property
    def notice(self) -> Notice:
        """The letter's notice. It is decoded only here, so that a damaged row fails alone."""
        return _NOTICE.decode(self.text)

    @property
    def tells_of_stop(self) -> bool:
        return self.lane == _stop_lane(self.match_id)


def _stop_lane(match_id: str) -> str:
    return f"{match_id}:stopped"


def _ping_lane(match_id: str, user_id: int, about: str) -> str:
    return f"{match_id}:{user_id}:{about}"


async def add(session: Session, match_id: str, notice: Notice, now: int) -> None:
    lane = after = match_id
    if isinstance(notice, Ping):
        about = notice.vote or ("news" if notice.call is PingReason.NEWS else "turn")
        lane = _ping_lane(match_id, notice.user_id, about)
    elif isinstance(notice, Stopped):
        lane = after = _stop_lane(match_id)
    if lane != match_id:
        # The newer one says it all, so these never pile up.
        await session.run("DELETE FROM outbox WHERE lane = ?", lane)
    await session.run(
        "INSERT INTO outbox (match_id, lane, notice, nonce, due) VALUES (?1, ?2, ?3, ?4,"
        " CASE WHEN NOT EXISTS (SELECT 1 FROM outbox WHERE lane = ?6) THEN ?5 END)",
        match_id,
        lane,
        msgspec.json.encode(notice).decode(),
        secrets.token_hex(12),
        now,
        after,
    )


async def add_bulletin(
    session: Session, address: ToChannel | ToPerson, bulletin: ChannelNotice, now: int
) -> None:
    """Queue a letter to a channel or a person, unless the same one is waiting behind another."""
    if isinstance(address, ToChannel):
        columns: tuple[int | None, ...] = (address.guild_id, address.channel_id, None)
        lane = f"channel:{address.channel_id}"
    else:
        columns, lane = (None, None, address.user_id), f"person:{address.user_id}"
    await session.run(
        "INSERT INTO outbox (lane, notice, nonce, due, guild_id, channel_id, user_id) SELECT"
        " ?1, ?2, ?3, CASE WHEN NOT EXISTS (SELECT 1 FROM outbox WHERE lane = ?1) THEN ?4 END,"
        " ?5, ?6, ?7"
        " WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE lane = ?1 AND notice = ?2 AND due IS NULL)",
        lane,
        msgspec.json.encode(bulletin).decode(),
        secrets.token_hex(12),
        now,
        *columns,
    )


def letter_from(row: sqlite3.Row) -> OutboxRow:
    address: ToChannel | ToPerson | None = None
    if row["match_id"] is None and row["user_id"] is not None:
        address = ToPerson(row["user_id"])
    elif row["match_id"] is None:
        address = ToChannel(row["guild_id"], row["channel_id"])
    return OutboxRow(
        row["id"],
        row["match_id"] or "",
        row["lane"],
        row["notice"],
        row["nonce"],
        row["attempts"],
        row["due"],
        row["tried_at"],
        address,
    )


async def remove(session: Session, letter: OutboxRow, now: int) -> None:
    """Take a letter out and let the next of its lane go."""
    await session.run("DELETE FROM outbox WHERE id = ?", letter.id)
    if letter.lane == letter.match_id:
        await release(session, letter.match_id, now)
    elif letter.address is not None:
        await session.run(
            "UPDATE outbox SET due = ? WHERE id = (SELECT min(id) FROM outbox WHERE lane = ?)",
            now,
            letter.lane,
        )


async def clear(session: Session, match_id: str) -> None:
    await session.run("DELETE FROM outbox WHERE match_id = ?", match_id)


async def drop_news(session: Session, match_id: str, user_id: int) -> None:
    await session.run("DELETE FROM outbox WHERE lane = ?", _ping_lane(match_id, user_id, "news"))


async def posts_of(session: Session, match_id: str) -> list[Notice]:
    texts = await session.column("SELECT notice FROM outbox WHERE lane = ?", match_id)
    return [_NOTICE.decode(text) for text in texts]


async def put_off(session: Session, letter: OutboxRow, until: int | None, attempts: int) -> None:
    """Try a letter again later or, with no time given, not until `release`."""
    await session.run(
        "UPDATE outbox SET due = ?1, attempts = ?2,"
        " tried_at = coalesce(tried_at, CASE WHEN ?2 > 0 THEN ?3 END) WHERE id = ?4",
        until,
        attempts,
        letter.due,
        letter.id,
    )


async def doubt_due(session: Session, now: int) -> None:
    """Note that each letter that is due may have been sent just before the bot stopped."""
    await session.run("UPDATE outbox SET tried_at = due WHERE due <= ? AND tried_at IS NULL", now)


async def hasten_retries(session: Session, now: int) -> None:
    """Make every failed letter due now, even one given up, unless its thread was deleted."""
    await session.run(
        "UPDATE outbox SET due = ?1 WHERE attempts > 0 AND (due > ?1 OR due IS NULL AND NOT EXISTS"
        " (SELECT 1 FROM matches WHERE id = match_id AND obstacle = 'deleted'))",
        now,
    )


async def release(session: Session, match_id: str, now: int) -> None:
    """Try a match's first post now or, if it has none, its nudges."""
    await session.run(
        "UPDATE outbox SET due = ?2, attempts = 0 WHERE match_id = ?1"
        " AND id = coalesce((SELECT min(id) FROM outbox WHERE lane = ?1), id)",
        match_id,
        now,
    )


async def release_nudges(session: Session, user_id: int, now: int) -> None:
    """Look again at the pings that are being held for a person."""
    await session.run(
        "UPDATE outbox SET due = ? WHERE due IS NOT NULL AND lane LIKE ?", now, f"%:{user_id}:%"
    )


async def count_in(session: Session, guild_id: int) -> int:
    """How many posts are waiting for a server."""
    count: int = await session.value(
        "SELECT count(*) FROM outbox CROSS JOIN matches ON matches.id = match_id"
        " WHERE matches.guild_id = ? AND lane = match_id",
        guild_id,
    )
    return count


class Due(Struct, frozen=True):
    letter: OutboxRow
    # The channel or thread that it goes to or, for a nudge or a DM, the person.
    destination: int
    guild_id: int | None

    @property
    def is_post(self) -> bool:
        """Whether it is one of a match's own posts, which go before all else."""
        return self.letter.lane == self.letter.match_id


_DESTINATION = """coalesce(CASE
    WHEN match_id IS NULL THEN coalesce(outbox.channel_id, outbox.user_id)
    WHEN json_valid(notice) THEN CASE json_extract(notice, '$.kind')
        WHEN 'nudge' THEN json_extract(notice, '$.user_id')
        WHEN 'turn' THEN thread_id WHEN 'news' THEN thread_id
        WHEN 'players' THEN thread_id WHEN 'archive' THEN thread_id
    END END, matches.channel_id)"""


def _soonest(condition: str, limit: str) -> str:
    return f"""SELECT * FROM (
        SELECT outbox.*, {_DESTINATION} AS destination,
            coalesce(matches.guild_id, outbox.guild_id) AS server
        FROM outbox LEFT JOIN matches ON matches.id = match_id
        WHERE outbox.due IS NOT NULL AND {condition}
            AND lane NOT IN (SELECT value FROM json_each(?1))
            AND destination NOT IN (SELECT value FROM json_each(?2))
        ORDER BY outbox.due, outbox.id LIMIT {limit})"""


_POSTS = "lane = match_id AND coalesce(server, 0) NOT IN (SELECT value FROM json_each(?3))"
# A league's tables open by the dozen, so their posts in its channel give way to other matches'.
_OPENS_TABLE = "(matches.kind = 'league' AND destination = matches.channel_id)"
_NEXT = " UNION ALL ".join(
    (
        _soonest(f"{_POSTS} AND {_OPENS_TABLE} IS NOT TRUE", "?4"),
        _soonest(f"{_POSTS} AND {_OPENS_TABLE}", "?4"),
        _soonest("lane IS NOT match_id", "?5"),
    )
)


async def choose(
    session: Session,
    posts: int,
    others: int,
    *,
    busy_lanes: Collection[str],
    busy_destinations: Collection[int],
    busy_servers: Collection[int],
) -> list[Due]:
    """The next letters to send: so many posts, as many of leagues, and so many others, by time.

    What is busy is left out here, so that no backlog can hide the letters behind it.
    """
    busy = (json.dumps(list(each)) for each in (busy_lanes, busy_destinations, busy_servers))
    rows = await session.all(_NEXT, *busy, posts, others)
    return [Due(letter_from(row), row["destination"], row["server"]) for row in rows]
