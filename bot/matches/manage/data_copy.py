"""A person's copy of their data, in files that Discord will carry."""

import asyncio
from collections.abc import AsyncIterator
from io import BytesIO
from itertools import count
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from bot.matches.learn import reviews
from bot.matches.store import Store
from bot.storage import erasure

# A file is closed once it passes this. What was added last still leaves it under Discord's 10 MiB.
FULL_BYTES = 6_000_000
_PAGE_ROWS = 2000
_PAGE_MATCHES = 100

_Rows = list[dict[str, Any]]


async def files(store: Store, user_id: int) -> AsyncIterator[tuple[str, bytes]]:
    """Give one JSON file, by name, or for a long history several, zipped in as few as will do."""
    archive, archives, number = BytesIO(), count(1), 0
    async for document, last in _documents(store, user_id):
        number += 1
        if last and number == 1:
            yield "my-data.json", document
            return
        await asyncio.to_thread(_add, archive, f"my-data-{number}.json", document)
        if last or archive.getbuffer().nbytes > FULL_BYTES:
            yield f"my-data-{next(archives)}.zip", archive.getvalue()
            archive = BytesIO()


def _add(archive: BytesIO, name: str, document: bytes) -> None:
    with ZipFile(archive, "a", ZIP_DEFLATED) as zipped:
        zipped.writestr(name, document)


async def _documents(store: Store, user_id: int) -> AsyncIterator[tuple[bytes, bool]]:
    """Give the rows by table, as JSON, a full file at a time, and whether it is the last."""
    tables: dict[str, list[msgspec.Raw]] = {}
    size = 0
    async for table, rows in _pages(store, user_id):
        if size > FULL_BYTES:
            yield _as_json(tables), False
            tables, size = {}, 0
        # Encoded, a row takes a fraction of the memory.
        tables.setdefault(table, []).extend(msgspec.Raw(msgspec.json.encode(row)) for row in rows)
        size += len(_as_json({table: rows}))
    yield _as_json(tables), True


def _as_json(tables: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(tables), indent=1)


async def _pages(store: Store, user_id: int) -> AsyncIterator[tuple[str, _Rows]]:
    """Read a page at a time, so that other people's requests get their turn in between."""
    for table in erasure.COPIED:
        for first in count(0, _PAGE_ROWS):
            async with store.database.reading(consistent=False) as session:
                rows = await erasure.rows_about(session, user_id, table, first, _PAGE_ROWS)
            yield table, rows
            if len(rows) < _PAGE_ROWS:
                break
    async with store.database.reading(consistent=False) as session:
        match_ids = await erasure.matches_of(session, user_id)
    for first in range(0, len(match_ids) or 1, _PAGE_MATCHES):
        page = match_ids[first : first + _PAGE_MATCHES]
        async with store.database.reading(consistent=False) as session:
            moves = await erasure.moves_of(session, user_id, page)
        yield "moves", moves
        judged = await reviews.about(store, user_id, page)
        for start in range(0, len(judged) or 1, _PAGE_ROWS):
            yield "reviews", judged[start : start + _PAGE_ROWS]
