"""The order in which the computer takes the turns that are waiting for it."""

from bot.storage.database import Session


async def quickest(session: Session, now: int) -> list[str]:
    """At the quickest level that has a turn waiting, each game's longest-waiting match.

    A level thinks about ten times as long as the one below, and games differ too. The clock's
    moves have no level, and are as quick as `easy`.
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
