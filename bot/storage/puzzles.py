"""Statements on people's attempts at the puzzles."""

from enum import StrEnum

from msgspec import Struct

from bot.storage.file.columns import from_row, to_row, upsert
from bot.storage.file.session import Session


class Spoilt(StrEnum):
    """Why an attempt can no longer count."""

    SHOWN = "shown"
    # They had begun it before they erased their data.
    ERASED = "erased"


class Attempt(Struct, kw_only=True):
    """How far a person has come with one day's puzzle of one game."""

    user_id: int
    day: str
    game: str
    guild_id: int | None = None
    name: str = ""
    # Their right moves, with the rival's replies. It only grows.
    line: tuple[str, ...] = ()
    misses: int = 0
    spoilt: Spoilt | None = None
    solved_at: int | None = None
    # The days in a row that solving it made. It is 0 unless it was solved, unspoilt, on its day.
    streak: int = 0

    @property
    def first_try(self) -> bool:
        return self.streak > 0 and not self.misses


_SAVE = upsert("puzzle_attempts", Attempt.__struct_fields__, "user_id, day, game")


async def attempt(session: Session, user_id: int, day: str, game: str) -> Attempt | None:
    row = await session.one(
        "SELECT * FROM puzzle_attempts WHERE user_id = ? AND day = ? AND game = ?",
        user_id,
        day,
        game,
    )
    return None if row is None else from_row(Attempt, row, ("line",))


async def save(session: Session, attempt: Attempt) -> None:
    await session.many(_SAVE, [to_row(attempt)])


async def days_solved(session: Session, user_id: int, game: str, since: str) -> list[str]:
    return await session.column(
        "SELECT day FROM puzzle_attempts"
        " WHERE user_id = ? AND day >= ? AND game = ? AND solved_at IS NOT NULL",
        user_id,
        since,
        game,
    )


async def streak(session: Session, user_id: int, first: str, last: str) -> int:
    """The longest streak that a person had on any of these days."""
    days: int = await session.value(
        "SELECT coalesce(max(streak), 0) FROM puzzle_attempts"
        " WHERE user_id = ? AND day BETWEEN ? AND ?",
        user_id,
        first,
        last,
    )
    return days


async def totals(session: Session, user_id: int, guild_id: int | None) -> tuple[int, int, int]:
    """Count a person's puzzles that counted, their first tries, and those solved in a server."""
    (row,) = await session.all(
        "SELECT count(*), count(*) FILTER (WHERE misses = 0), count(*) FILTER (WHERE guild_id = ?2)"
        " FROM puzzle_attempts WHERE user_id = ?1 AND streak > 0",
        user_id,
        guild_id,
    )
    return row[0], row[1], row[2]


async def counted_in(session: Session, guild_id: int, first: str, last: str) -> list[Attempt]:
    """The attempts that counted in a server on these days, in the order of their solving."""
    rows = await session.all(
        "SELECT * FROM puzzle_attempts WHERE guild_id = ? AND day BETWEEN ? AND ? AND streak > 0"
        " ORDER BY solved_at, user_id",
        guild_id,
        first,
        last,
    )
    return [from_row(Attempt, row, ("line",)) for row in rows]
