"""Statements that find, and remove, all that is kept about a person or a server."""

import json
from collections.abc import Sequence
from typing import Any

from bot.model.match import SHARED
from bot.storage.file.session import Session

# By table, the column that names a row's owner. A test checks that these lists cover the schema.
# These rows go with their person.
OWN_ROWS = {
    "lessons": "user_id",
    "outbox": "user_id",
    "people": "user_id",
    "players": "user_id",
    "puzzle_attempts": "user_id",
    "ratings": "user_id",
    "removers": "user_id",
    "sheet_drafts": "user_id",
    "tallies": "user_id",
}
# These stay for the other players, with the person's id and their words taken out.
SHARED_ROWS = {
    "daily_posts": ("manager_id",),
    "entrants": ("user_id", "name"),
    "events": ("user_id", "name"),
    "leagues": ("organiser_id", "title"),
    "matches": ("host_id", "title"),
    "placings": ("user_id", "name"),
    "saved_sheets": ("user_id", "name"),
    "scorecard_players": ("user_id", "name"),
    "scorecards": ("author_id",),
    "seats": ("user_id", "name"),
    "tries": ("user_id",),
}
# These go with their server, and take the rows that refer to them along.
SERVER_ROWS = (
    "daily_posts",
    "leagues",
    "matches",
    "outbox",
    "players",
    "plays",
    "public_threads",
    "puzzle_attempts",
    "ratings",
    "saved_sheets",
    "scorecards",
    "tallies",
    # Last, since it says that the erasure is due, should that be interrupted.
    "servers",
)
# The most rows of a table that one transaction erases, so that nobody's move waits for long.
BATCH = 100
# Those of `SHARED_ROWS` that grow with a person's history, and how each names its match.
_BY_MATCH = {
    "events": "match_id",
    "matches": "id",
    "placings": "match_id",
    "seats": "match_id",
    "tries": "match_id",
}
_LISTED = "(SELECT value FROM json_each(?2))"
# A data copy must not give away the cards to come, or other people's ids.
_COPIED_COLUMNS = {
    "matches": "id, game, kind, title, guild_id, channel_id, created_at, status",
    "outbox": "lane, due",
}
# A league's later seasons keep the title that its first organiser wrote, whoever runs them.
_SEASONS_NAMED = """WITH RECURSIVE seasons (id) AS (
    SELECT id FROM leagues WHERE organiser_id = ?1 AND previous_id IS NULL AND title != ''
    UNION SELECT leagues.id FROM leagues JOIN seasons ON previous_id = seasons.id
) SELECT id FROM seasons"""
_TABLES_NAMED = f"SELECT match_id FROM fixtures WHERE league_id IN ({_SEASONS_NAMED})"
_OWNERS = OWN_ROWS | {table: column for table, (column, *_) in SHARED_ROWS.items()}
# What a data copy holds besides moves and reviews, by its name there.
COPIED = {
    table: f"SELECT {_COPIED_COLUMNS.get(table, '*')} FROM {table} WHERE {column} = ?1"
    for table, column in _OWNERS.items()
} | {
    "rivalries": "SELECT guild_id, game, rival, ahead, level, behind"
    " FROM players JOIN rivalries ON player = id WHERE user_id = ?1",
    # What they entered for the others at a real table. Of the names, they wrote only the guests'.
    "scorecard_entries": "SELECT card_id, number, iif(user_id IS NULL, name, NULL) AS guest, typed"
    " FROM scorecards JOIN scorecard_players ON card_id = id"
    " WHERE author_id = ?1 AND user_id IS NOT ?1",
    "invitations": "SELECT matches.id, game,"
    " json_extract(lobby, '$.names.\"' || ?1 || '\"') AS name"
    " FROM matches, json_each(invited) WHERE status = 'lobby' AND value = ?1",
}


async def rows_about(
    session: Session, user_id: int, name: str, first: int, most: int
) -> list[dict[str, Any]]:
    """A page of a person's rows, from one part of `COPIED`."""
    rows = await session.all(f"{COPIED[name]} LIMIT ?2 OFFSET ?3", user_id, most, first)
    return [dict(row) for row in rows]


async def matches_of(session: Session, user_id: int) -> list[str]:
    """Every match in which a person has sat, from the first."""
    return await session.column(
        "SELECT match_id FROM events WHERE user_id = ? GROUP BY match_id ORDER BY min(at)", user_id
    )


async def moves_of(
    session: Session, user_id: int, match_ids: Sequence[str]
) -> list[dict[str, Any]]:
    """The moves of these matches that were made from a seat while the person held it."""
    rows = await session.all(
        f"SELECT match_id, at, move, cause FROM events AS moved WHERE match_id IN {_LISTED}"
        " AND kind = 'moved' AND ?1 = ("
        "  SELECT user_id FROM events WHERE match_id = moved.match_id AND seat = moved.seat"
        "  AND kind = 'seated' AND seq < moved.seq ORDER BY seq DESC LIMIT 1)"
        " ORDER BY at, seq",
        user_id,
        json.dumps(match_ids),
    )
    return [dict(row) for row in rows]


async def known_people(session: Session) -> set[int]:
    """Everyone of whom anything is kept."""
    queries = [f"SELECT DISTINCT {column} FROM {table}" for table, column in _OWNERS.items()]
    queries.append("SELECT value FROM matches, json_each(invited)")
    queries.append("SELECT json_extract(value, '$.asker_id') FROM matches, json_each(votes)")
    return {each for query in queries for each in await session.column(query) if each}


async def waiting_on(session: Session, user_id: int) -> list[str]:
    """The matches in which a person is invited, or has asked for something."""
    return await session.column(
        "SELECT id FROM matches WHERE instr(invited, ?1) OR instr(votes, ?1)", str(user_id)
    )


async def matches_naming(session: Session, user_id: int) -> list[str]:
    """The matches that a person sat in or opened, or that bear a title of theirs."""
    return await session.column(
        "SELECT match_id FROM events WHERE user_id = ?1"
        " UNION SELECT match_id FROM seats WHERE user_id = ?1"
        " UNION SELECT id FROM matches WHERE host_id = ?1"
        f" UNION SELECT id FROM matches WHERE title != '' AND id IN ({_TABLES_NAMED})",
        user_id,
    )


async def ended(session: Session, match_ids: Sequence[str]) -> list[str]:
    """Those of these matches that are over."""
    return await session.column(
        "SELECT id FROM matches WHERE id IN (SELECT value FROM json_each(?))"
        " AND +status NOT IN ('lobby', 'playing', 'shelved')",
        json.dumps(match_ids),
    )


async def threads_naming(
    session: Session, user_id: int, match_ids: Sequence[str]
) -> list[tuple[int, int, str]]:
    """The server, thread and match of each of these that gave a thread a person's name or words."""
    rows = await session.all(
        f"SELECT guild_id, thread_id, id FROM matches AS named WHERE id IN {_LISTED}"
        " AND (EXISTS (SELECT 1 FROM events WHERE match_id = named.id AND user_id = ?1)"
        f" OR host_id = ?1 AND title != '' OR id IN ({_TABLES_NAMED}))"
        f" AND guild_id IS NOT NULL AND {SHARED} AND thread_id != channel_id"
        " AND rowid = (SELECT min(rowid) FROM matches WHERE thread_id = named.thread_id)",
        user_id,
        json.dumps(match_ids),
    )
    return [(row[0], row[1], row[2]) for row in rows]


async def erase_from(session: Session, user_id: int, match_ids: Sequence[str]) -> None:
    """Delete those of these matches that nobody else sat in, and unname the person in the rest."""
    values = (user_id, json.dumps(match_ids))
    await session.run(
        f"DELETE FROM matches WHERE id IN {_LISTED}"
        " AND EXISTS (SELECT 1 FROM events WHERE match_id = matches.id AND user_id = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM events WHERE match_id = matches.id AND user_id != ?1)",
        *values,
    )
    await session.run(
        f"UPDATE matches SET title = '' WHERE id IN {_LISTED} AND +id IN ({_TABLES_NAMED})", *values
    )
    for table, match in _BY_MATCH.items():
        await session.run(f"{_unnaming(table)} AND {match} IN {_LISTED}", *values)


def _unnaming(table: str) -> str:
    column, *words = SHARED_ROWS[table]
    blanks = ", ".join([f"{column} = NULL", *(f"{each} = ''" for each in words)])
    return f"UPDATE {table} SET {blanks} WHERE {column} = ?1"


async def erase_person(session: Session, user_id: int) -> None:
    """Erase all that is left of a person once they have been erased from their matches."""
    await session.run("DELETE FROM outbox WHERE lane LIKE ?", f"%:{user_id}:%")
    await session.run(
        "UPDATE outbox SET notice = json_set(notice, '$.pings', json((SELECT"
        " json_group_array(value) FROM json_each(notice, '$.pings') WHERE value != ?1)))"
        " WHERE instr(notice, ?1)",
        user_id,
    )
    # A season that has a timer is made due, so that its message is edited.
    await session.run(
        "UPDATE leagues SET title = '', changed = due IS NOT NULL, due = min(due, 0)"
        f" WHERE id IN ({_SEASONS_NAMED})",
        user_id,
    )
    await _erase_scorecards(session, user_id)
    for table, column in OWN_ROWS.items():
        await session.run(f"DELETE FROM {table} WHERE {column} = ?", user_id)
    for table in SHARED_ROWS:
        await session.run(_unnaming(table), user_id)


async def _erase_scorecards(session: Session, user_id: int) -> None:
    """Delete an author's cards. One that counts for someone else stays, without guests' names."""
    await session.run(
        "DELETE FROM scorecards WHERE author_id = ?1 AND (kept_at IS NULL OR NOT EXISTS"
        " (SELECT 1 FROM scorecard_players WHERE card_id = id AND agreed AND user_id != ?1))",
        user_id,
    )
    await session.run(
        "UPDATE scorecard_players SET name = '' WHERE user_id IS NULL"
        " AND card_id IN (SELECT id FROM scorecards WHERE author_id = ?)",
        user_id,
    )


async def known_servers(session: Session) -> dict[int, int | None]:
    """Each server of which anything is kept, with the time at which the bot left it, if it has."""
    rows = await session.all(
        "WITH RECURSIVE seen (guild_id) AS (SELECT min(guild_id) FROM matches UNION ALL"
        " SELECT (SELECT min(guild_id) FROM matches WHERE guild_id > seen.guild_id) FROM seen"
        " WHERE guild_id IS NOT NULL)"
        " SELECT guild_id, NULL FROM seen WHERE guild_id IS NOT NULL"
    )
    for table in ("leagues", "puzzle_attempts", "saved_sheets", "scorecards"):
        rows += await session.all(
            f"SELECT DISTINCT guild_id, NULL FROM {table} WHERE guild_id IS NOT NULL"
        )
    rows += await session.all("SELECT guild_id, NULL FROM daily_posts")
    rows += await session.all("SELECT guild_id, left_at FROM servers")
    return {row[0]: row[1] for row in rows}


async def longest_gone(session: Session) -> tuple[int, int] | None:
    """The server that the bot left first, and when."""
    row = await session.one(
        "SELECT guild_id, left_at FROM servers WHERE left_at IS NOT NULL ORDER BY left_at LIMIT 1"
    )
    return None if row is None else (row[0], row[1])


async def erase_some(session: Session, guild_id: int, table: str) -> bool:
    """Delete a batch of a server's rows from one table. Gives whether more may be left."""
    columns = await session.column("SELECT name FROM pragma_table_info(?) WHERE pk", table)
    key = ", ".join(columns) or "rowid"
    await session.run(
        f"DELETE FROM {table} WHERE ({key}) IN"
        f" (SELECT {key} FROM {table} WHERE guild_id = ? LIMIT {BATCH})",
        guild_id,
    )
    return bool(await session.value("SELECT changes()") == BATCH)
