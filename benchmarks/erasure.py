"""Copy a keen player's data, erase them, and erase their server, as `lookups.py` invents it.

Every match has its whole log. For each erasure it prints the longest that the writer was held,
which is the longest that anyone's move could have waited.
"""

import argparse
import asyncio
import sqlite3
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from lookups import CHANNELS, PEOPLE, Direct, invent

from bot.games.registry import GAMES
from bot.matches.manage import data_copy, privacy
from bot.matches.scores import counting
from bot.matches.store import Store
from bot.storage import erasure, matches
from bot.storage.file import schema
from bot.storage.file.database import Database
from bot.storage.file.session import Session

LIMIT_SECONDS, LIMIT_BYTES = 1, 10 * 2**20
KEEN, SERVER, NOW = PEOPLE, 1, 1_800_000_000


class Timed(Database):
    """It notes each use of the writer, in seconds by the clock and of CPU."""

    holds: list[tuple[float, float]]

    @asynccontextmanager
    async def _using_writer(self, begin: str | None) -> AsyncIterator[Session]:
        clock, cpu = time.perf_counter(), time.process_time()
        async with super()._using_writer(begin) as session:
            yield session
        self.holds.append((time.perf_counter() - clock, time.process_time() - cpu))

    def report(self, what: str) -> bool:
        clock, cpu = zip(*self.holds, strict=True)
        print(
            f"Erasing {what} takes {len(clock)} transactions and {sum(cpu):.1f} s of CPU. "
            f"The longest takes {max(clock):.2f} s, and the heaviest {max(cpu):.2f} s of CPU."
        )
        self.holds = []
        return bool(max(clock) < LIMIT_SECONDS)


async def fill(store: Store, size: int) -> None:
    channels = [SimpleNamespace(id=number + 1) for number in range(CHANNELS)]
    ask: Any = SimpleNamespace(
        user=SimpleNamespace(id=KEEN),
        store=store,
        guild_id=SERVER,
        channel_id=1,
        interaction=SimpleNamespace(guild=SimpleNamespace(text_channels=channels)),
    )
    schema.migrate(store.database.path)
    rng = Random(1)
    with closing(sqlite3.connect(store.database.path)) as connection, connection:
        connection.row_factory = sqlite3.Row
        connection.execute("PRAGMA cache_size = -200000")
        session = Direct(connection)
        for number in range(size, 0, -1):
            table = invent(ask, number, rng)
            # Real ids are random, which scatters a batch's rows over the file.
            table.match.id = f"{rng.getrandbits(48):012x}"
            await matches.save(session, table.match, table.seats)
            await matches.append(session, table.match.id, 1, table.events)
            await counting.count(session, table)


async def measure(store: Store, database: Timed, size: int) -> bool:
    async with database.reading() as session:
        played = len(await erasure.matches_of(session, KEEN))
    sizes = {name: len(data) async for name, data in data_copy.files(store, KEEN)}
    print(f"The copy of a person with {played:,} matches, in bytes: {sizes}")

    await privacy.erase_person(store, KEEN)
    person = database.report("them")

    await privacy.note_server(store, SERVER, present=False)
    store.now = lambda: NOW + privacy.KEPT_AFTER_REMOVAL
    await privacy.forget_servers(store)
    server = database.report(f"a server of {size:,} matches")
    async with database.reading() as session:
        assert not await erasure.known_servers(session)
    return person and server and max(sizes.values()) < LIMIT_BYTES


async def main(folder: Path, size: int) -> bool:
    database = Timed(folder / "arboleda.db")
    database.holds = []
    store = Store(database, GAMES, lambda: NOW)
    await fill(store, size)
    await store.open()
    try:
        return await measure(store, database, size)
    finally:
        await store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20_000)
    with TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(main(Path(scratch), parser.parse_args().matches)))
