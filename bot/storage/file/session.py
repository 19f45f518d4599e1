"""The statements of one transaction, or of one look at the database."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import aiosqlite

Values: TypeAlias = Sequence[object] | Mapping[str, object]


class Session:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def one(self, sql: str, *values: object) -> sqlite3.Row | None:
        return next(iter(await self.all(sql, *values)), None)

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.all(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        return next(iter(await self.column(sql, *values)), None)

    async def run(self, sql: str, *values: object) -> None:
        await self.all(sql, *values)

    async def many(self, sql: str, rows: Iterable[Values]) -> None:
        """Run a statement once for each row of values."""
        match list(rows):
            # Closing a cursor takes a second trip to SQLite's thread, which one row can do without.
            case [only]:
                await self._connection.execute_fetchall(sql, only)
            case [_, *_] as several:
                await (await self._connection.executemany(sql, several)).close()
