"""Statements that find, and remove, all that is kept about a person or a server."""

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
    "ratings": "user_id",
    "tallies": "user_id",
}
# These stay for the other players, with the person's id and their words taken out.
SHARED_ROWS = {
    "entrants": ("user_id", "name"),
    "events": ("user_id", "name"),
    "leagues": ("organiser_id", "title"),
    "matches": ("host_id", "title"),
    "placings": ("user_id", "name"),
    "seats": ("user_id", "name"),
    "tries": ("user_id",),
}
# These go with their server, and take the rows that refer to them along.
SERVER_ROWS = (
    "leagues",
    "matches",
    "outbox",
    "players",
    "plays",
    "public_threads",
    "ratings",
    "servers",
    "tallies",
)
# A data copy must not give away the cards to come, or other people's ids.
_COPIED = {
    "matches": "id, game, kind, title, guild_id, channel_id, created_at, status",
    "outbox": "lane, due",
}
# A league's later seasons keep the title that its first organiser wrote, whoever runs them.
_SEASONS_NAMED = """WITH RECURSIVE seasons (id) AS (
    SELECT id FROM leagues WHERE organiser_id = ?1 AND previous_id IS NULL AND title != ''
    UNION SELECT leagues.id FROM leagues JOIN seasons ON previous_id = seasons.id
) SELECT id FROM seasons"""
_TABLES_NAMED = f"SELECT match_id FROM fixtures WHERE league_id IN ({_SEASONS_NAMED})"


async def everything_about(session: Session, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """A person's rows, by table."""
    columns = OWN_ROWS | {table: column for table, (column, *_) in SHARED_ROWS.items()}
    queries = {
        table: f"SELECT {_COPIED.get(table, '*')} FROM {table} WHERE {column} = ?"
        for table, column in columns.items()
    }
    queries["rivalries"] = (
        "SELECT guild_id, game, rival, ahead, level, behind"
        " FROM players JOIN rivalries ON player = id WHERE user_id = ?"
    )
    queries["invitations"] = (
        "SELECT matches.id, game, json_extract(lobby, '$.names.\"' || ?1 || '\"') AS name"
        " FROM matches, json_each(invited) WHERE status = 'lobby' AND value = ?1"
    )
    return {
        table: [dict(row) for row in await session.all(query, user_id)]
        for table, query in queries.items()
    }


async def moves_of(session: Session, user_id: int) -> list[dict[str, Any]]:
    """The moves made from each seat while the person held it."""
    rows = await session.all(
        "SELECT moved.match_id, moved.at, moved.move, moved.cause FROM events AS sat"
        " JOIN events AS moved ON moved.match_id = sat.match_id AND moved.seat = sat.seat"
        " WHERE sat.user_id = ? AND moved.kind = 'moved' AND sat.seq = ("
        "  SELECT max(seq) FROM events WHERE match_id = moved.match_id AND seat = moved.seat"
        "  AND kind = 'seated' AND seq < moved.seq)"
        " ORDER BY moved.at, moved.seq",
        user_id,
    )
    return [dict(row) for row in rows]


async def waiting_on(session: Session, user_id: int) -> list[str]:
    """The matches in which a person is invited, or has asked for something."""
    return await session.column(
        "SELECT id FROM matches WHERE instr(invited, ?1) OR instr(votes, ?1)", str(user_id)
    )


async def threads_naming(session: Session, user_id: int) -> list[tuple[int, int, str]]:
    """The server, thread and match of each thread whose first match a person sat in or named."""
    rows = await session.all(
        "SELECT guild_id, thread_id, id FROM matches AS named"
        " WHERE (id IN (SELECT match_id FROM events WHERE user_id = ?1)"
        f" OR host_id = ?1 AND title != '' OR id IN ({_TABLES_NAMED}))"
        f" AND guild_id IS NOT NULL AND {SHARED} AND thread_id != channel_id"
        " AND rowid = (SELECT min(rowid) FROM matches WHERE thread_id = named.thread_id)",
        user_id,
    )
    return [(row[0], row[1], row[2]) for row in rows]


async def erase_person(session: Session, user_id: int) -> None:
    """Erase a person: delete the matches that only they sat in, and unname them in the rest."""
    await session.run(
        "DELETE FROM matches WHERE id IN (SELECT match_id FROM events WHERE user_id = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM events WHERE match_id = matches.id AND user_id != ?1)",
        user_id,
    )
    await session.run("DELETE FROM outbox WHERE lane LIKE ?", f"%:{user_id}:%")
    await session.run(
        "UPDATE outbox SET notice = json_set(notice, '$.pings', json((SELECT"
        " json_group_array(value) FROM json_each(notice, '$.pings') WHERE value != ?1)))"
        " WHERE instr(notice, ?1)",
        user_id,
    )
    await session.run(f"UPDATE matches SET title = '' WHERE id IN ({_TABLES_NAMED})", user_id)
    # A season that has a timer is made due, so that its message is edited.
    await session.run(
        "UPDATE leagues SET title = '', changed = due IS NOT NULL, due = min(due, 0)"
        f" WHERE id IN ({_SEASONS_NAMED})",
        user_id,
    )
    for table, column in OWN_ROWS.items():
        await session.run(f"DELETE FROM {table} WHERE {column} = ?", user_id)
    for table, (column, *words) in SHARED_ROWS.items():
        blanks = ", ".join([f"{column} = NULL", *(f"{each} = ''" for each in words)])
        await session.run(f"UPDATE {table} SET {blanks} WHERE {column} = ?", user_id)


async def known_servers(session: Session) -> dict[int, int | None]:
    """Each server of which anything is kept, with the time at which the bot left it, if it has."""
    rows = await session.all(
        "WITH RECURSIVE seen (guild_id) AS (SELECT min(guild_id) FROM matches UNION ALL"
        " SELECT (SELECT min(guild_id) FROM matches WHERE guild_id > seen.guild_id) FROM seen"
        " WHERE guild_id IS NOT NULL)"
        " SELECT guild_id, NULL FROM seen WHERE guild_id IS NOT NULL"
    )
    rows += await session.all("SELECT DISTINCT guild_id, NULL FROM leagues")
    rows += await session.all("SELECT guild_id, left_at FROM servers")
    return {row[0]: row[1] for row in rows}


async def longest_gone(session: Session) -> tuple[int, int] | None:
    """The server that the bot left first, and when."""
    row = await session.one(
        "SELECT guild_id, left_at FROM servers WHERE left_at IS NOT NULL ORDER BY left_at LIMIT 1"
    )
    return None if row is None else (row[0], row[1])


async def erase_server(session: Session, guild_id: int) -> None:
    for table in SERVER_ROWS:
        await session.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
