"""Statements on all of the matches at once, for backups and for `arboleda check`."""

from bot.storage.database import Session


async def first_opened(session: Session) -> int | None:
    opened: int | None = await session.value("SELECT min(created_at) FROM matches")
    return opened
