"""Statements for backups and for `arboleda check`, which look at the whole database."""

from bot.storage.database import Session


async def first_opened(session: Session) -> int | None:
    opened: int | None = await session.value("SELECT min(created_at) FROM matches")
    return opened


async def match_ids(session: Session) -> list[str]:
    return await session.column("SELECT id FROM matches ORDER BY rowid")


async def log_has_gaps(session: Session, match_id: str) -> bool:
    sql = "SELECT count(*) != max(seq) FROM events WHERE match_id = ?"
    return bool(await session.value(sql, match_id))


async def drop_notices_after(session: Session, match_id: str, seq: int) -> None:
    """A post about an event that the log does not have would hold up all that follow it."""
    await session.run(
        "DELETE FROM outbox WHERE match_id = ? AND json_valid(notice)"
        " AND json_extract(notice, '$.seq') > ?",
        match_id,
        seq,
    )


async def discard(session: Session, match_id: str) -> None:
    await session.run("DELETE FROM matches WHERE id = ?", match_id)
