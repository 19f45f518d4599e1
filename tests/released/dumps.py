"""Databases that releases wrote, as SQL, brought into the simulated server."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.file import schema


def dump_of(release):
    return (Path(__file__).parent / f"{release}.sql").read_text()


def ids_in(dump):
    """The ids of the release's own simulated Discord, by the names in the dump's heading."""
    return dict(re.findall(r"--   (.+) = (\d+)", dump))


async def upgrade_from(world, dump, counterparts):
    """Restart the bot on a dump, in which each named id becomes that of its counterpart here."""
    ours = {"guild": world.guild, "channel": world.channel} | counterparts
    ours |= {person.name: person for person in world.people.values()}
    new_ids = {old_id: str(ours[name].id) for name, old_id in ids_in(dump).items()}
    world.database = world.database.with_name("released.db")
    with closing(sqlite3.connect(world.database)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript(re.sub(r"\d{19}", lambda old: new_ids.get(old[0], old[0]), dump))
    await world.restart(60)
    assert schema.version(world.database) == len(schema.MIGRATIONS)
