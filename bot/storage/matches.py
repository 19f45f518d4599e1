"""Statements on matches, their seats and their logs."""

from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec

from bot.model.events import Event
from bot.model.match import SHARED, Kind, Match, Obstacle, Seat, Status
from bot.model.people import Person
from bot.storage import preferences, text_search
from bot.storage.file.columns import Row, as_json, from_row, to_row, upsert
from bot.storage.file.session import Session

Timer = Literal["due", "think_at"]

_MATCH_JSON = ("options", "invited", "setup", "votes", "clock", "lobby")
_SAVE_MATCH = upsert("matches", Match.__struct_fields__, "id")
_SAVE_SEAT = upsert("seats", ("match_id", "live", *Seat.__struct_fields__), "match_id, number")
_EVENT_COLUMNS = ("kind", "at", "seat", "cause", "move", "took", "keep", "user_id", "name", "level")
# The primary key refuses a second event with the same number, whatever raced to write it.
_ADD_EVENT = (
    f"INSERT INTO events (match_id, seq, {', '.join(_EVENT_COLUMNS)})"
    f" VALUES (?, ?{', ?' * len(_EVENT_COLUMNS)})"
)
_LIVE = "status IN ('lobby', 'playing', 'shelved')"
_PLAIN = (
    "id, game, language, title, serial, daily, host_id, created_at,"
    " guild_id, channel_id, lobby_id, thread_id"
)
_SEATS = "SELECT * FROM seats WHERE match_id = ?1 ORDER BY number"
_LOG = as_json(_EVENT_COLUMNS, "SELECT * FROM events WHERE match_id = ?1 ORDER BY seq")
_LOG_DECODER = msgspec.json.Decoder(list[Event])
# One statement, so that its parts agree even outside a transaction.
_WHOLE = (
    f"SELECT *, {as_json(Seat.__struct_fields__, _SEATS)} AS all_seats, {_LOG} AS all_events,"
    f" {as_json(Person.__struct_fields__, preferences.PEOPLE_AT)} AS all_people"
    " FROM matches WHERE id = ?1"
)


async def whole(
    session: Session, match_id: str
) -> tuple[Match, list[Seat], list[Event], dict[int, Person]] | None:
    """A match with its seats, its log and its people's settings, read at one moment."""
    row = await session.one(_WHOLE, match_id)
    if row is None:
        return None
    return (
        from_row(Match, row, _MATCH_JSON),
        _seats_from(msgspec.json.decode(row["all_seats"])),
        _LOG_DECODER.decode(row["all_events"]),
        preferences.people_from(msgspec.json.decode(row["all_people"])),
    )


async def load(session: Session, match_id: str) -> Match | None:
    row = await session.one("SELECT * FROM matches WHERE id = ?", match_id)
    return None if row is None else from_row(Match, row, _MATCH_JSON)


async def seats(session: Session, match_id: str) -> list[Seat]:
    return _seats_from(await session.all(_SEATS, match_id))


async def log(session: Session, match_id: str) -> list[Event]:
    return _LOG_DECODER.decode(await session.value(f"SELECT {_LOG}", match_id))


def _seats_from(rows: Iterable[Row]) -> list[Seat]:
    return [from_row(Seat, row, ("plan",)) for row in rows]


async def save(
    session: Session, match: Match, seated: Sequence[Seat], stored: Sequence[Row] = ()
) -> None:
    """Store a match and its seats. Given the seats' `stored` rows, write only what has changed."""
    await session.many(_SAVE_MATCH, [to_row(match)])
    await session.many(_SAVE_SEAT, (row for row in seat_rows(match, seated) if row not in stored))
    if not stored or len(stored) > len(seated):
        sql = "DELETE FROM seats WHERE match_id = ? AND number >= ?"
        await session.run(sql, match.id, len(seated))


def seat_rows(match: Match, seated: Iterable[Seat]) -> list[dict[str, object]]:
    shared = {"match_id": match.id, "live": match.status.live}
    return [to_row(seat) | shared for seat in seated]


async def append(session: Session, match_id: str, first_seq: int, events: Sequence[Event]) -> None:
    rows = enumerate(map(to_row, events), first_seq)
    await session.many(
        _ADD_EVENT, ((match_id, seq, *map(row.get, _EVENT_COLUMNS)) for seq, row in rows)
    )


async def set_post(session: Session, match_id: str, thread_id: int, post_id: int) -> None:
    await session.run(
        "UPDATE matches SET post_id = ? WHERE id = ? AND thread_id = ?",
        post_id,
        match_id,
        thread_id,
    )


async def set_lobby(session: Session, match_id: str, message_id: int) -> None:
    """Store the message that a match without a lobby starts from. Its thread takes that id."""
    await session.run(
        "UPDATE matches SET lobby_id = ?1, thread_id = ?1 WHERE id = ?2 AND thread_id IS NULL",
        message_id,
        match_id,
    )


async def in_thread(session: Session, thread_id: int) -> str | None:
    """The match being played in a thread, or else the last that was."""
    found: str | None = await session.value(
        "SELECT id FROM matches WHERE thread_id = ? AND status NOT IN ('cancelled', 'expired')"
        f" ORDER BY {_LIVE} DESC, active_at DESC, rowid DESC LIMIT 1",
        thread_id,
    )
    return found


async def occupying(session: Session, thread_id: int) -> str | None:
    """The match that keeps another from starting in a thread."""
    found: str | None = await session.value(
        f"SELECT id FROM matches WHERE thread_id = ? AND {_LIVE} AND {SHARED}", thread_id
    )
    return found


async def posting_under(session: Session, channel_id: int) -> list[str]:
    """The matches with anything still to post in a thread, or in any thread of a channel."""
    return await session.column(
        "SELECT id FROM matches WHERE (thread_id = ?1 OR channel_id = ?1)"
        f" AND ({_LIVE} OR EXISTS (SELECT 1 FROM outbox WHERE match_id = matches.id))",
        channel_id,
    )


async def live_in(session: Session, guild_id: int, name: str = "") -> list[str]:
    """A server's unfinished matches, the longest silent first.

    With a name, only the match of that number, or else those with it in a title or a player's name.
    """
    rows = await session.all(
        f"SELECT id, {text_search.TEXTS}, serial FROM matches"
        f" WHERE guild_id = ? AND {_LIVE} AND {SHARED} ORDER BY active_at",
        guild_id,
    )
    serial = text_search.serial(name)
    numbered = [row[0] for row in rows if serial and row[2] == serial]
    return numbered or text_search.fitting(name, rows)


async def live_of(session: Session, user_id: int) -> list[str]:
    """A person's lobbies and unfinished matches."""
    return await session.column(
        "SELECT match_id FROM seats WHERE user_id = ? AND live = 1", user_id
    )


async def count_of(session: Session, user_id: int) -> int:
    """How many lobbies and running matches a person sits in."""
    count: int = await session.value(
        "SELECT count(*) FROM seats JOIN matches ON id = match_id"
        " WHERE user_id = ? AND live = 1 AND status != 'shelved'",
        user_id,
    )
    return count


async def count_in(session: Session, guild_id: int) -> int:
    """How many lobbies and running matches a server has."""
    count: int = await session.value(
        "SELECT count(*) FROM matches"
        f" WHERE guild_id = ? AND status IN ('lobby', 'playing') AND {SHARED}",
        guild_id,
    )
    return count


async def next_on(session: Session, timer: Timer) -> tuple[str, int] | None:
    """The match that a timer wants first, and when."""
    row = await session.one(
        f"SELECT id, {timer} FROM matches WHERE {timer} IS NOT NULL ORDER BY {timer} LIMIT 1"
    )
    return None if row is None else (row[0], row[1])


async def put_off(session: Session, match_id: str, timer: Timer, until: int) -> None:
    await session.run(f"UPDATE matches SET {timer} = ? WHERE id = ?", until, match_id)


async def recheck_for(session: Session, user_id: int, now: int) -> None:
    """Have the timers look at a person's matches again."""
    await session.run(
        "UPDATE matches SET due = ?2"
        " WHERE id IN (SELECT match_id FROM seats WHERE user_id = ?1 AND live = 1)",
        user_id,
        now,
    )


async def any_deadline(session: Session) -> bool:
    return bool(await session.value("SELECT 1 FROM matches WHERE deadline IS NOT NULL LIMIT 1"))


async def any_vote(session: Session) -> bool:
    return bool(await session.value("SELECT 1 FROM matches WHERE votes != '[]' LIMIT 1"))


async def remains(session: Session, match_id: str) -> tuple[Match, list[Seat]] | None:
    """Of an unfinished match that cannot be read, give what names it, its place and its people."""
    row = await session.one(f"SELECT {_PLAIN} FROM matches WHERE id = ?", match_id)
    seated = await session.all(
        "SELECT number, user_id FROM seats WHERE match_id = ? AND live = 1 ORDER BY number",
        match_id,
    )
    if row is None or not seated:
        return None
    match = Match(**row, options={}, status=Status.PLAYING, obstacle=Obstacle.DAMAGED)
    match.kind = Kind.DAILY if match.daily else Kind.ORDINARY
    match.clock.told = Obstacle.DAMAGED
    return match, [Seat(**seat) for seat in seated]


async def note_unreadable(session: Session, match_id: str) -> bool:
    """Mark a match as unreadable, and say whether that is news."""
    news = await session.value("SELECT NOT unreadable FROM matches WHERE id = ?", match_id)
    await session.run("UPDATE matches SET unreadable = 1 WHERE id = ?", match_id)
    return bool(news)
