"""The statements of one transaction, sent to SQLite's thread in as few trips as they allow.

A trip costs several times what a statement does. So a statement that gives no rows waits for the
next one that does, or for the commit, and it is there that its failure is raised.
"""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from typing import Any, TypeAlias

import aiosqlite

Values: TypeAlias = Sequence[object] | Mapping[str, object]
Statement: TypeAlias = tuple[str, Values]

# A long transaction must not pile up in memory.
_MOST_WAITING = 200


class Session:
    def __init__(self, connection: aiosqlite.Connection, begin: str | None = None) -> None:
        """Without a statement to `begin` with there is no transaction, and nothing waits."""
        self._connection = connection
        self._in_transaction = begin is not None
        self._waiting: list[Statement] = [(begin, ())] if begin else []

    async def all(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return (await self._send([(sql, values)]))[-1]

    async def together(self, *queries: Statement) -> list[list[sqlite3.Row]]:
        """The rows of several queries, which agree with each other even outside a transaction."""
        if self._in_transaction:
            return (await self._send(queries))[-len(queries) :]
        return (await self._send([("BEGIN", ()), *queries, ("COMMIT", ())]))[1:-1]

    async def one(self, sql: str, *values: object) -> sqlite3.Row | None:
        return next(iter(await self.all(sql, *values)), None)

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.all(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        return next(iter(await self.column(sql, *values)), None)

    async def run(self, sql: str, *values: object) -> None:
        await self.many(sql, [values])

    async def many(self, sql: str, rows: Iterable[Values]) -> None:
        self._waiting += ((sql, values) for values in rows)
        if len(self._waiting) > _MOST_WAITING or not self._in_transaction:
            await self._send([])

    async def commit(self) -> None:
        if self._in_transaction:
            await self._send([("COMMIT", ())])

    async def _send(self, statements: Iterable[Statement]) -> list[list[sqlite3.Row]]:
        batch, self._waiting = [*self._waiting, *statements], []
        # aiosqlite has no public way to run several statements with values in one trip.
        connection: Any = self._connection
        rows: list[list[sqlite3.Row]] = await connection._execute(_run, connection._conn, batch)
        return rows


def _run(connection: sqlite3.Connection, batch: Sequence[Statement]) -> list[list[sqlite3.Row]]:
    # Left to be collected on the loop's thread, a cursor would reset a statement that is in use.
    with closing(connection.cursor()) as cursor:
        return [cursor.execute(sql, values).fetchall() for sql, values in batch]
