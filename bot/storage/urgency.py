"""A person's unfinished matches, in the order in which they need attention."""

from bot.storage.database import Session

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
