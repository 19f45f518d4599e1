"""A server's lobbies and running matches, for those who manage it."""

from msgspec import Struct

from bot.storage.columns import from_row
from bot.storage.database import Session
from bot.storage.rows import SHARED
from bot.storage.visibility import IN_SIGHT, Sight


class Unfinished(Struct):
    """As much of a match as a search needs."""

    id: str
    game: str
    title: str
    serial: int | None
    names: str


async def by_idle_time(session: Session, sight: Sight, *, everything: bool) -> list[Unfinished]:
    """Those in sight, or `everything`: the longest idle first, and the shelved ones last."""
    rows = await session.all(
        "SELECT id, game, title, serial,"
        " (SELECT coalesce(group_concat(name, ' '), '') FROM seats WHERE match_id = id) AS names"
        " FROM matches WHERE guild_id = ?1 AND status IN ('lobby', 'playing', 'shelved')"
        f" AND {SHARED} AND (?6 OR {IN_SIGHT}) ORDER BY status = 'shelved', active_at, rowid",
        *sight.values,
        everything,
    )
    return [from_row(Unfinished, row, ()) for row in rows]
