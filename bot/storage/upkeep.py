"""Statements for backups and for `arboleda check`, which look at the whole database."""

from bot.storage.file.session import Session


async def first_opened(session: Session) -> int | None:
    opened: int | None = await session.value("SELECT min(created_at) FROM matches")
    return opened


async def match_ids(session: Session) -> list[str]:
    return await session.column("SELECT id FROM matches ORDER BY rowid")


async def log_has_gaps(session: Session, match_id: str) -> bool:
    sql = "SELECT count(*) != max(seq) FROM events WHERE match_id = ?"
    return bool(await session.value(sql, match_id))


async def drop_notices_after(session: Session, match_id: str, seq: int) -> None:
    """Delete letters about events that the log lacks, which would hold up all that follow them."""
    await session.run(
        "DELETE FROM outbox WHERE match_id = ? AND json_valid(notice)"
        " AND json_extract(notice, '$.seq') > ?",
        match_id,
        seq,
    )


async def discard(session: Session, match_id: str) -> None:
    await session.run("DELETE FROM matches WHERE id = ?", match_id)


async def live_match_ids(session: Session) -> list[str]:
    return await session.column("SELECT id FROM matches WHERE status IN ('lobby', 'playing')")


async def late_letters(session: Session, now: int) -> dict[int, int]:
    """When each of the oldest letters that should have gone is due, by its id.

    Those of a thread that is locked or deleted are left out: the bot's owner cannot help them.
    """
    rows = await session.all(
        "SELECT outbox.id, outbox.due FROM outbox LEFT JOIN matches ON matches.id = match_id"
        " WHERE outbox.due IS NOT NULL AND (outbox.due <= ? OR attempts > 0)"
        " AND coalesce(obstacle, 'failing') = 'failing' ORDER BY outbox.id LIMIT 100",
        now,
    )
    return {row[0]: row[1] for row in rows}
