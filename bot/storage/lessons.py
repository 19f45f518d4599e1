"""Statements on people's progress through the lessons."""

from bot.storage.database import Session


async def done(session: Session, user_id: int, game: str) -> list[str]:
    return await session.column(
        "SELECT lesson FROM lessons WHERE user_id = ? AND game = ?", user_id, game
    )


async def add(session: Session, user_id: int, game: str, lesson: str) -> None:
    await session.run("INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", user_id, game, lesson)
