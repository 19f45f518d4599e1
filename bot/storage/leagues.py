"""Statements on leagues."""

import json
from collections.abc import Iterable, Sequence

from bot.model.leagues import Entrant, Fixture, League
from bot.storage.file.columns import from_row, to_row, upsert
from bot.storage.file.session import Session
from bot.storage.visibility import Sight

_SAVE_LEAGUE = upsert("leagues", League.__struct_fields__, "id")
_SAVE_ENTRANT = upsert("entrants", ("league_id", *Entrant.__struct_fields__), "league_id, number")
_SAVE_FIXTURE = upsert("fixtures", ("league_id", *Fixture.__struct_fields__), "league_id, number")
_LIVE = "stage IN ('sign-up', 'starting', 'running')"
# A league is open to those who can view its channel, as its tables are.
_SEEN = "guild_id = ?1 AND channel_id IN (SELECT value FROM json_each(?2))"


async def load(session: Session, league_id: str) -> League | None:
    row = await session.one("SELECT * FROM leagues WHERE id = ?", league_id)
    return None if row is None else from_row(League, row, ("options",))


async def entrants(session: Session, league: League) -> list[Entrant]:
    """A league's entrants, under the names that they last had in the server."""
    rows = await session.all(
        "SELECT number, entrants.user_id, coalesce(players.name, entrants.name) AS name,"
        " division, gone, aside, champion, call FROM entrants"
        " LEFT JOIN players ON players.user_id = entrants.user_id AND guild_id = ?"
        " WHERE league_id = ? ORDER BY number",
        league.guild_id,
        league.id,
    )
    return [from_row(Entrant, row) for row in rows]


async def fixtures(session: Session, league_id: str) -> list[Fixture]:
    rows = await session.all(
        "SELECT * FROM fixtures WHERE league_id = ? ORDER BY number", league_id
    )
    return [from_row(Fixture, row, ("entrants", "outcome")) for row in rows]


async def save(session: Session, league: League, entered: Sequence[Entrant]) -> None:
    await session.many(_SAVE_LEAGUE, [to_row(league)])
    await session.run("DELETE FROM entrants WHERE league_id = ?", league.id)
    await session.many(_SAVE_ENTRANT, (to_row(each) | {"league_id": league.id} for each in entered))


async def save_fixtures(session: Session, league_id: str, tables: Iterable[Fixture]) -> None:
    await session.many(_SAVE_FIXTURE, (to_row(each) | {"league_id": league_id} for each in tables))


async def next_due(session: Session) -> tuple[str, int] | None:
    row = await session.one(
        "SELECT id, due FROM leagues WHERE due IS NOT NULL ORDER BY due LIMIT 1"
    )
    return None if row is None else (row[0], row[1])


async def put_off(session: Session, league_id: str, until: int) -> None:
    await session.run("UPDATE leagues SET due = ? WHERE id = ?", until, league_id)


async def show_again(session: Session) -> None:
    """Have each live season's message brought up to date."""
    await session.run(f"UPDATE leagues SET due = 0, changed = 1 WHERE {_LIVE}")


async def set_back(session: Session, seconds: int) -> None:
    """After the host's clock went back, leave each live season the time that it had left."""
    await session.run(f"UPDATE leagues SET closes_at = closes_at - ? WHERE {_LIVE}", seconds)
    await show_again(session)


async def newly_ended(session: Session, league_id: str) -> list[int]:
    """The numbers of the tables that have no outcome yet, and whose matches are over or gone."""
    return await session.column(
        "SELECT number FROM fixtures LEFT JOIN matches ON matches.id = match_id"
        " WHERE league_id = ? AND outcome IS NULL"
        " AND coalesce(status, '') NOT IN ('playing', 'shelved')",
        league_id,
    )


async def any_without_thread(session: Session, league_id: str) -> bool:
    return bool(
        await session.value(
            "SELECT 1 FROM fixtures JOIN matches ON matches.id = match_id"
            " WHERE league_id = ? AND thread_id IS NULL",
            league_id,
        )
    )


async def withdraw_pings(session: Session, match_id: str) -> None:
    """Take a match's own pings out of the outbox. Each has a lane apart from the posts'."""
    await session.run("DELETE FROM outbox WHERE match_id = ?1 AND lane != ?1", match_id)


async def awaiting_first_ping(session: Session, league_id: str, user_id: int) -> list[str]:
    """The league's matches whose first deadline is waiting for this person to be pinged."""
    return await session.column(
        "SELECT id FROM seats JOIN matches ON id = seats.match_id"
        " JOIN fixtures ON fixtures.match_id = id"
        " WHERE user_id = ? AND live = 1 AND league_id = ? AND mover = seats.number"
        " AND CASE WHEN json_valid(clock) THEN json_extract(clock, '$.unpinged') END"
        " AND NOT EXISTS (SELECT 1 FROM events WHERE match_id = id AND kind = 'moved')",
        user_id,
        league_id,
    )


async def played_in(session: Session, thread_id: int) -> str | None:
    """The league that has a table in a thread."""
    found: str | None = await session.value(
        "SELECT league_id FROM matches JOIN fixtures ON match_id = matches.id WHERE thread_id = ?",
        thread_id,
    )
    return found


async def count_live(session: Session, guild_id: int) -> int:
    count: int = await session.value(
        f"SELECT count(*) FROM leagues WHERE guild_id = ? AND {_LIVE}", guild_id
    )
    return count


async def successor(session: Session, league: League) -> League | None:
    """The season that follows this one, unless it lapsed or was cancelled."""
    row = await session.one(
        "SELECT * FROM leagues WHERE guild_id = ? AND previous_id = ?"
        f" AND ({_LIVE} OR stage = 'finished')",
        league.guild_id,
        league.id,
    )
    return None if row is None else from_row(League, row, ("options",))


async def stood_aside_after(session: Session, league: League) -> list[int]:
    """List who stood aside in a season that followed this one, which may have been cancelled."""
    return await session.column(
        "SELECT user_id FROM leagues JOIN entrants ON league_id = id"
        " WHERE guild_id = ? AND previous_id = ? AND aside",
        league.guild_id,
        league.id,
    )


async def add_remover(session: Session, league_id: str, user_id: int) -> None:
    await session.run("INSERT OR IGNORE INTO removers VALUES (?, ?)", league_id, user_id)


async def removers(session: Session, league: League) -> list[int]:
    """List who took others off this sign-up, or off an earlier one for the same season."""
    return await session.column(
        "SELECT user_id FROM leagues JOIN removers ON league_id = id"
        " WHERE guild_id = ? AND (id = ? OR previous_id = ?)",
        league.guild_id,
        league.id,
        league.previous_id,
    )


async def competes_with(session: Session, match_id: str, user_id: int) -> bool:
    """Whether a match is a table of the division in which a person plays."""
    return bool(
        await session.value(
            "SELECT 1 FROM fixtures JOIN entrants AS theirs USING (league_id)"
            " JOIN entrants AS own USING (league_id, division) WHERE match_id = ?"
            " AND theirs.number = json_extract(fixtures.entrants, '$[0]') AND own.user_id = ?",
            match_id,
            user_id,
        )
    )


async def channels(session: Session, guild_id: int) -> list[int]:
    return await session.column(
        "SELECT DISTINCT channel_id FROM leagues WHERE guild_id = ?", guild_id
    )


async def seen(session: Session, sight: Sight, limit: int) -> list[League]:
    """The seasons that a reader may see: their own live ones, other live ones, then finished."""
    rows = await session.all(
        f"SELECT * FROM leagues WHERE {_SEEN}"
        f" ORDER BY {_LIVE} DESC, {_LIVE} AND EXISTS"
        " (SELECT 1 FROM entrants WHERE league_id = id AND user_id = ?3) DESC,"
        " stage = 'sign-up', began_at DESC, rowid DESC LIMIT ?4",
        sight.guild_id,
        json.dumps(sight.channels),
        sight.user_id,
        limit,
    )
    return [from_row(League, row, ("options",)) for row in rows]


async def won_by(session: Session, sight: Sight, user_id: int) -> list[League]:
    """The seasons of which a person is champion, the newest first."""
    rows = await session.all(
        "SELECT leagues.* FROM entrants JOIN leagues ON id = league_id"
        f" WHERE user_id = ?3 AND champion AND {_SEEN} ORDER BY began_at DESC",
        sight.guild_id,
        json.dumps(sight.channels),
        user_id,
    )
    return [from_row(League, row, ("options",)) for row in rows]


async def set_message(
    session: Session, league_id: str, message_id: int, *, standings: bool
) -> None:
    column = "standings_id" if standings else "sign_up_id"
    await session.run(f"UPDATE leagues SET {column} = ? WHERE id = ?", message_id, league_id)
