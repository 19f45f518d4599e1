"""Statements on the stored times of reminders, deadlines and retries."""

from bot.storage.database import Session

_REMINDER = """lane = ({match} || ':' || ?1 || ':turn')
    AND CASE WHEN json_valid(notice) THEN json_extract(notice, '$.call') END = 'reminder'"""


async def make_all_due(session: Session, now: int) -> None:
    """Have every timer and every waiting letter looked at now."""
    await session.run("UPDATE matches SET due = ?1 WHERE due > ?1", now)
    await session.run("UPDATE matches SET think_at = ?1 WHERE think_at > ?1", now)
    await session.run("UPDATE outbox SET due = ?1 WHERE due > ?1", now)


async def may_need_reminding(session: Session, user_id: int, before: int) -> list[str]:
    """A person's turns that have a reminder in the outbox, or a timer before a moment."""
    return await session.column(
        "SELECT id FROM seats JOIN matches ON id = match_id WHERE user_id = ?1 AND live = 1"
        " AND status = 'playing' AND mover = number AND (due < ?2"
        f" OR EXISTS (SELECT 1 FROM outbox WHERE {_REMINDER.format(match='matches.id')}))",
        user_id,
        before,
    )


async def queued_reminder(session: Session, user_id: int, match_id: str) -> int | None:
    """The position that a reminder in the outbox is for, if there is one."""
    seq: int | None = await session.value(
        f"SELECT json_extract(notice, '$.seq') FROM outbox WHERE {_REMINDER.format(match='?2')}",
        user_id,
        match_id,
    )
    return seq


async def drop_reminder(session: Session, user_id: int, match_id: str) -> None:
    await session.run(f"DELETE FROM outbox WHERE {_REMINDER.format(match='?2')}", user_id, match_id)
