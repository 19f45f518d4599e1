"""Statements on people's drafts of sheets, and on the sheets that servers have saved."""

from collections.abc import Iterable

from bot.model.sheets import Draft, SavedSheet
from bot.storage.file.columns import from_row, to_row, upsert
from bot.storage.file.session import Session


async def draft(session: Session, user_id: int, game: str) -> Draft | None:
    query = "SELECT * FROM sheet_drafts WHERE user_id = ? AND game = ?"
    row = await session.one(query, user_id, game)
    return None if row is None else from_row(Draft, row, ("typed",))


async def save_draft(session: Session, kept: Draft) -> None:
    statement = upsert("sheet_drafts", Draft.__struct_fields__, "user_id, game")
    await session.many(statement, [to_row(kept)])


async def saved_in(session: Session, guild_id: int | None, game: str) -> list[SavedSheet]:
    """A server's sheets, in the order in which they were first saved. A DM has none."""
    query = "SELECT * FROM saved_sheets WHERE guild_id = ? AND game = ? ORDER BY rowid"
    rows = await session.all(query, guild_id, game)
    return [from_row(SavedSheet, row, ("default_for",)) for row in rows]


async def save(session: Session, sheets: Iterable[SavedSheet]) -> None:
    statement = upsert("saved_sheets", SavedSheet.__struct_fields__, "id")
    await session.many(statement, map(to_row, sheets))


async def delete(session: Session, guild_id: int, sheet_id: str) -> None:
    await session.run("DELETE FROM saved_sheets WHERE guild_id = ? AND id = ?", guild_id, sheet_id)
