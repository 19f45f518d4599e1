"""Statements on the people who play: what a server calls them, and the lessons they have done."""

import unicodedata

from bot.model.people import Player
from bot.model.results import NOWHERE
from bot.storage.file.columns import from_row
from bot.storage.file.session import Session

_IN_SERVER = f"(SELECT coalesce(guild_id, {NOWHERE}) FROM matches WHERE id = match_id) = ?2"
_PLAYERS = "SELECT user_id, guild_id, nickname, username, name FROM players WHERE guild_id = ?2"
_NAMESAKES = f"{_PLAYERS} AND user_id = ?1 UNION {_PLAYERS} AND folded = ?3 AND ?2 != {NOWHERE}"


def fold(text: str) -> str:
    """A text without case or accents, for comparing names."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(char for char in letters if not unicodedata.combining(char))


async def with_namesakes(session: Session, player: Player) -> list[Player]:
    """What is stored of a person, and of the others in their server who have their nickname."""
    return [from_row(Player, row) for row in await session.all(_NAMESAKES, *_sought(player))]


def _sought(player: Player) -> tuple[int, int, str]:
    return player.user_id, player.guild_id, fold(player.nickname)


async def is_seated(session: Session, player: Player) -> bool:
    """Whether they sit in one of the server's lobbies or unfinished matches."""
    found = f"SELECT 1 FROM seats WHERE user_id = ?1 AND live = 1 AND {_IN_SERVER} LIMIT 1"
    return bool(await session.value(found, player.user_id, player.guild_id))


async def save(session: Session, player: Player) -> None:
    """Store a person's names, and rename them in each of their matches in the server."""
    who = (player.user_id, player.guild_id, player.name)
    await session.run(
        "INSERT INTO players (user_id, guild_id, name, nickname, username, folded)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
        " ON CONFLICT DO UPDATE SET name = ?3, nickname = ?4, username = ?5, folded = ?6",
        *who,
        player.nickname,
        player.username,
        fold(player.nickname),
    )
    for table in ("seats", "events", "placings"):
        await session.run(
            f"UPDATE {table} SET name = ?3 WHERE user_id = ?1 AND name != ?3 AND {_IN_SERVER}", *who
        )
    await session.run(
        "UPDATE scorecard_players SET name = ?3 WHERE user_id = ?1"
        f" AND (SELECT coalesce(guild_id, {NOWHERE}) FROM scorecards WHERE id = card_id) = ?2",
        *who,
    )


async def lessons_done(session: Session, user_id: int, game: str) -> list[str]:
    return await session.column(
        "SELECT lesson FROM lessons WHERE user_id = ? AND game = ?", user_id, game
    )


async def add_lesson(session: Session, user_id: int, game: str, lesson: str) -> None:
    await session.run("INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", user_id, game, lesson)
