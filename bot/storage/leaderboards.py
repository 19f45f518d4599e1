"""Statements on the two kinds of leaderboard: a game's ratings, and the tries at a daily deal."""

from dataclasses import dataclass

from msgspec import Struct

from bot.model.results import SETTLED_AFTER, Skill
from bot.storage.file.columns import from_row
from bot.storage.file.session import Session


class Line(Struct, frozen=True):
    """A person on a leaderboard. Those with the same points share a place."""

    place: int
    user_id: int
    name: str
    points: int
    # On a board of ratings, the matches that were rated; on a daily deal's, the try.
    matches: int = 0
    match_id: str = ""


@dataclass(frozen=True)
class Board:
    """A game's ratings in a server or, given a day, the ranked tries at that day's deal."""

    guild_id: int
    game: str
    day: str | None = None

    async def size(self, session: Session) -> int:
        count: int = await session.value(f"SELECT count(*) FROM ({self._rows})", *self._values)
        return count

    async def page(self, session: Session, first: int, length: int) -> list[Line]:
        order = "merit DESC, " + ("match_id" if self.day else "matches DESC, user_id")
        chosen = f"SELECT * FROM ({self._rows}) ORDER BY {order} LIMIT ?4 OFFSET ?5"
        return await self._lines(session, chosen, f"ORDER BY {order}", length, first)

    async def line_of(self, session: Session, user_id: int) -> Line | None:
        chosen = f"SELECT * FROM ({self._rows}) WHERE user_id = ?4"
        return next(iter(await self._lines(session, chosen, "", user_id)), None)

    async def _lines(self, session: Session, chosen: str, order: str, *more: int) -> list[Line]:
        rows = await session.all(
            "SELECT line.*,"
            f" 1 + (SELECT count(*) FROM ({self._rows}) WHERE merit > line.merit) AS place,"
            " (SELECT name FROM players WHERE user_id = line.user_id AND guild_id = ?1) AS name"
            f" FROM ({chosen}) AS line {order}",
            *self._values,
            *more,
        )
        return [from_row(Line, row) for row in rows]

    @property
    def _rows(self) -> str:
        """The board's rows, with the merit that ranks them: settled ratings come first."""
        if self.day is None:
            return (
                "SELECT user_id, points, matches,"
                f" points + 1000000 * (matches >= {SETTLED_AFTER}) AS merit FROM ratings"
                " WHERE guild_id = ?1 AND game = ?2 AND ?3 IS NULL"
            )
        return (
            "SELECT user_id, score AS points, score AS merit, match_id FROM tries"
            " WHERE guild_id = ?1 AND game = ?2 AND day = ?3 AND score IS NOT NULL"
        )

    @property
    def _values(self) -> tuple[object, ...]:
        return self.guild_id, self.game, self.day


async def skill(session: Session, guild_id: int, game: str, user_id: int) -> Skill | None:
    row = await session.one(
        "SELECT * FROM ratings WHERE user_id = ? AND guild_id = ? AND game = ?",
        user_id,
        guild_id,
        game,
    )
    return None if row is None else from_row(Skill, row)


async def save_skill(
    session: Session, guild_id: int, game: str, user_id: int, new: Skill, points: int
) -> None:
    values = (user_id, guild_id, game, new.mu, new.sigma, new.matches, points)
    await session.run("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", *values)


async def clear_ratings(session: Session) -> None:
    await session.run("DELETE FROM ratings")


async def try_of(session: Session, board: Board, user_id: int) -> str | None:
    """The match that is a person's try at a daily deal, however it has gone."""
    found: str | None = await session.value(
        "SELECT match_id FROM tries WHERE user_id = ? AND guild_id = ? AND game = ? AND day = ?",
        user_id,
        board.guild_id,
        board.game,
        board.day,
    )
    return found


async def add_try(session: Session, board: Board, user_id: int, match_id: str) -> None:
    """Note a person's try at a daily deal. The table refuses a second one."""
    values = (match_id, user_id, board.guild_id, board.game, board.day)
    await session.run("INSERT INTO tries VALUES (?, ?, ?, ?, ?, NULL)", *values)


async def rank_try(session: Session, match_id: str, score: int) -> None:
    await session.run("UPDATE tries SET score = ? WHERE match_id = ?", score, match_id)
