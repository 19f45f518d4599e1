"""Statements on the outbox, which holds each notice from its commit until Discord has it.

A match's posts share a lane, and go out in order. A nudge has a lane of its own, so that it can
wait for the morning without holding up the posts; but it does not set off before them, since it
points to the last one.
"""

import secrets

import msgspec

from bot.storage.database import Session
from bot.storage.notices import Call, Notice, Nudge

_NOTICE: "msgspec.json.Decoder[Notice]" = msgspec.json.Decoder(Notice)


class Letter(msgspec.Struct, frozen=True):
    """A row of the outbox."""

    id: int
    match_id: str
    lane: str
    text: str
    nonce: str
    attempts: int
    due: int

    @property
    def notice(self) -> Notice:
        """Decoded late, so that a damaged row fails alone."""
        return _NOTICE.decode(self.text)


async def add(session: Session, match_id: str, notice: Notice, now: int) -> None:
    lane = match_id
    if isinstance(notice, Nudge):
        about = notice.vote or ("news" if notice.call is Call.NEWS else "turn")
        lane = f"{match_id}:{notice.user_id}:{about}"
        # The newer one says it all, so nudges never pile up.
        await session.run("DELETE FROM outbox WHERE lane = ?", lane)
    await session.run(
        "INSERT INTO outbox (match_id, lane, notice, nonce, due) VALUES (?1, ?2, ?3, ?4,"
        " CASE WHEN NOT EXISTS (SELECT 1 FROM outbox WHERE lane IN (?1, ?2)) THEN ?5 END)",
        match_id,
        lane,
        msgspec.json.encode(notice).decode(),
        secrets.token_hex(12),
        now,
    )


async def soonest(session: Session, limit: int) -> list[Letter]:
    """The first letters of their lanes, by when they are due."""
    rows = await session.all(
        "SELECT id, match_id, lane, notice, nonce, attempts, due FROM outbox"
        " WHERE due IS NOT NULL ORDER BY due, id LIMIT ?",
        limit,
    )
    return [Letter(*row) for row in rows]


async def remove(session: Session, letter: Letter, now: int) -> None:
    """Take a letter out and, if it was a post, let the next go."""
    await session.run("DELETE FROM outbox WHERE id = ?", letter.id)
    if letter.lane == letter.match_id:
        await release(session, letter.match_id, now)


async def clear(session: Session, match_id: str) -> None:
    await session.run("DELETE FROM outbox WHERE match_id = ?", match_id)


async def posts_of(session: Session, match_id: str) -> list[Notice]:
    texts = await session.column("SELECT notice FROM outbox WHERE lane = ?", match_id)
    return [_NOTICE.decode(text) for text in texts]


async def put_off(session: Session, letter: Letter, until: int | None, attempts: int) -> None:
    """Try a letter again later or, with no time given, not until `release`."""
    await session.run(
        "UPDATE outbox SET due = ?, attempts = ? WHERE id = ?", until, attempts, letter.id
    )


async def hasten_retries(session: Session, now: int) -> None:
    await session.run("UPDATE outbox SET due = ?1 WHERE due > ?1 AND attempts > 0", now)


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
        " WHERE guild_id = ? AND lane = match_id",
        guild_id,
    )
    return count
