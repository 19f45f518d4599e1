"""Statements on what is due: timers, reminders, and the turns of people and of the computer."""

from bot.model.notices import Ping
from bot.storage.file.session import Session

# Person ?1's ping to a turn, for reason ?2. It is not due while it waits for the turn's post.
_PING = """lane = ({match} || ':' || ?1 || ':turn') AND (outbox.due NOT NULL OR ?2 = 'reminder')
    AND CASE WHEN json_valid(notice) THEN json_extract(notice, '$.call') END = ?2"""


async def make_all_due(session: Session, now: int) -> None:
    """Have every timer and every waiting letter looked at now."""
    await session.run("UPDATE matches SET due = ?1 WHERE due > ?1", now)
    await session.run("UPDATE matches SET think_at = ?1 WHERE think_at > ?1", now)
    await session.run("UPDATE outbox SET due = ?1 WHERE due > ?1", now)


async def may_need_ping(session: Session, ping: Ping, before: int) -> list[str]:
    """The matches awaiting a person's move that have such a ping queued, or a timer `before`."""
    return await session.column(
        "SELECT id FROM seats JOIN matches ON id = match_id WHERE user_id = ?1 AND live = 1"
        " AND status = 'playing' AND mover = number AND (due < ?3"
        f" OR EXISTS (SELECT 1 FROM outbox WHERE {_PING.format(match='matches.id')}))",
        *(ping.user_id, ping.call, before),
    )


async def queued_ping(session: Session, ping: Ping, match_id: str) -> int | None:
    """The position that such a ping in a match's outbox is for, if there is one."""
    seq: int | None = await session.value(
        f"SELECT json_extract(notice, '$.seq') FROM outbox WHERE {_PING.format(match='?3')}",
        *(ping.user_id, ping.call, match_id),
    )
    return seq


async def drop_ping(session: Session, ping: Ping, match_id: str) -> None:
    sql = f"DELETE FROM outbox WHERE {_PING.format(match='?3')}"
    await session.run(sql, ping.user_id, ping.call, match_id)


_THEIRS = (
    "SELECT id FROM seats JOIN matches ON id = match_id"
    " WHERE user_id = ?1 AND live = 1 AND (?2 IS NULL OR guild_id = ?2)"
)
_WAITING = (
    "status = 'playing' AND mover = number AND level IS NULL AND think_at IS NULL"
    " AND (obstacle IS NULL OR obstacle = 'failing')"
)
_SOONEST = "deadline IS NULL, deadline, matches.active_at, id"


async def waiting_for(session: Session, user_id: int, guild_id: int | None) -> list[str]:
    return await session.column(f"{_THEIRS} AND {_WAITING} ORDER BY {_SOONEST}", user_id, guild_id)


async def unfinished(session: Session, user_id: int, guild_id: int | None) -> list[str]:
    return await session.column(
        f"{_THEIRS} ORDER BY ({_WAITING}) DESC, status = 'shelved', {_SOONEST}", user_id, guild_id
    )


async def quickest(session: Session, now: int) -> list[str]:
    """The matches to think about next: each game's longest-waiting, at the quickest level due.

    A level thinks about ten times as long as the one below, and games differ too. The clock's moves
    have no level, and are as quick as `easy`.
    """
    rows = await session.all(
        "SELECT id, min(think_at) AS since,"
        " CASE level WHEN 'hard' THEN 2 WHEN 'normal' THEN 1 ELSE 0 END AS slowness"
        " FROM matches INDEXED BY matches_by_think_at"
        " LEFT JOIN seats ON match_id = id AND number = mover"
        " WHERE think_at <= ? GROUP BY slowness, game ORDER BY slowness, since",
        now,
    )
    return [row["id"] for row in rows if row["slowness"] == rows[0]["slowness"]]
