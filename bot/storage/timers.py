"""Statements on the stored times of reminders, deadlines and retries."""

from bot.storage.database import Session

_REMINDER = """lane = ({match} || ':' || ?1 || ':turn')
    AND CASE WHEN json_valid(notice) THEN json_extract(notice, '$.call') END = 'reminder'"""


async def make_all_due(session: Session, now: int) -> None:
    """Have every timer and every waiting letter looked at now."""
    await session.run("UPDATE matches SET due = ?1 WHERE due > ?1", now)
    await session.run("UPDATE matches SET think_at = ?1 WHERE think_at > ?1", now)
    await session.run("UPDATE outbox SET due = ?1 WHERE due > ?1", now)


async def may_need_reminding(session: Session, user_id: int, before: int) -> dict[str, bool]:
    """A person's turns with a timer before a moment, and whether a reminder is in the outbox."""
    rows = await session.all(
        "SELECT id, EXISTS (SELECT 1 FROM outbox WHERE"
        f" {_REMINDER.format(match='matches.id')} AND json_extract(notice, '$.seq') = matches.seq)"
        " AS queued FROM seats JOIN matches ON id = match_id WHERE user_id = ?1 AND live = 1"
        " AND status = 'playing' AND mover = number AND (queued OR due < ?2)",
        user_id,
        before,
    )
    return {row["id"]: bool(row["queued"]) for row in rows}


async def drop_reminder(session: Session, user_id: int, match_id: str) -> None:
    await session.run(f"DELETE FROM outbox WHERE {_REMINDER.format(match='?2')}", user_id, match_id)
