"""Statements that cover lobbies too: match numbers, tables with room, and who may see them."""

import json
from collections.abc import Sequence

from bot.model.match import SHARED, Match
from bot.storage.file.session import Session
from bot.storage.visibility import IN_SIGHT, Sight


async def next_serial(session: Session, match: Match) -> int:
    """The number for a new match, counted within its server or else its DM."""
    column, place = (
        ("guild_id", match.guild_id) if match.guild_id else ("channel_id", match.channel_id)
    )
    last = await session.value(f"SELECT max(serial) FROM matches WHERE {column} = ?", place)
    return int(last or 0) + 1


async def joinable(session: Session, sight: Sight, most: dict[str, int]) -> list[str]:
    """The matches in sight with a seat for the reader. `most` has the games, and their most seats.

    Invitations come first, then tables by how few seats they lack, and then vacant seats.
    """
    rows = await session.all(
        "SELECT id, game, size, status,"
        " (SELECT count(*) FROM seats WHERE match_id = id) + json_array_length(invited) AS taken,"
        " ?2 IN (SELECT value FROM json_each(invited)) AS invited"
        " FROM matches WHERE guild_id = ?1 AND status IN ('lobby', 'playing') AND obstacle IS NULL"
        " AND CASE status WHEN 'lobby' THEN lobby_id IS NOT NULL"
        "  ELSE EXISTS (SELECT 1 FROM seats WHERE match_id = id AND vacated"
        "   AND bank IS NOT 0) END"
        " AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = id AND +user_id = ?2)"
        f" AND {SHARED} AND {IN_SIGHT} ORDER BY created_at, rowid",
        *sight.values,
    )
    ranks = {}
    for match_id, game, size, status, taken, invited in rows:
        if game not in most:
            continue
        free = (size or most[game]) - taken
        if status != "lobby":
            ranks[match_id] = (3, 0)
        elif invited:
            ranks[match_id] = (0, 0)
        elif free > 0:
            ranks[match_id] = (1 if size else 2, free)
    return sorted(ranks, key=lambda match_id: ranks[match_id])


async def unfinished(session: Session, sight: Sight, *, everything: bool) -> list[str]:
    """A server's matches in sight, or `everything`: the longest idle first, the shelved last."""
    return await session.column(
        "SELECT id FROM matches WHERE guild_id = ?1 AND status IN ('lobby', 'playing', 'shelved')"
        f" AND {SHARED} AND (?6 OR {IN_SIGHT}) ORDER BY status = 'shelved', active_at, rowid",
        *sight.values,
        everything,
    )


async def sees(session: Session, sight: Sight, match_id: str) -> bool:
    """Whether a reader may see a match. Unlike `visibility.sees`, it covers lobbies."""
    found = f"SELECT 1 FROM matches WHERE id = ?6 AND {IN_SIGHT}"
    return bool(await session.value(found, *sight.values, match_id))


async def any_beginner(session: Session, game: str, user_ids: Sequence[int]) -> bool:
    """Whether any of these people has yet to finish a match of a game, anywhere."""
    found = await session.value(
        "SELECT 1 FROM json_each(?) AS person WHERE NOT EXISTS (SELECT 1 FROM seats"
        " CROSS JOIN matches ON matches.id = match_id WHERE user_id = person.value AND live = 0"
        " AND game = ? AND status = 'finished')",
        json.dumps(user_ids),
        game,
    )
    return bool(found)
