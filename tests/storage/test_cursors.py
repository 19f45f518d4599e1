import sqlite3

import aiosqlite
import pytest

from bot.storage.database import Database


async def test_no_open_cursor_is_left_for_the_event_loop_to_collect(tmp_path, monkeypatch):
    cursors, wrap = [], aiosqlite.Cursor.__init__

    def noting(self, connection, cursor):
        cursors.append(cursor)
        wrap(self, connection, cursor)

    monkeypatch.setattr(aiosqlite.Cursor, "__init__", noting)
    database = Database(tmp_path / "arboleda.db")
    await database.open()
    try:
        cursors.clear()
        async with database.writing() as session:
            await session.many("INSERT INTO notes VALUES (?, ?)", [("a", 1), ("b", 2)])
        (cursor,) = cursors
        with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
            cursor.fetchone()
    finally:
        await database.close()
