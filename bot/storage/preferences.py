"""Statements on the settings of people and of servers."""

from collections.abc import Iterable

from bot.model.people import Person, Server
from bot.storage.file.columns import Row, from_row, to_row, upsert
from bot.storage.file.session import Session


async def person(session: Session, user_id: int) -> Person:
    rows = await session.all("SELECT * FROM people WHERE user_id = ?", user_id)
    return people_from(rows).get(user_id) or Person(user_id)


PEOPLE_AT = (
    "SELECT * FROM people WHERE user_id IN (SELECT user_id FROM seats WHERE match_id = ?1"
    " UNION ALL SELECT value FROM matches, json_each(invited) WHERE matches.id = ?1"
    " UNION ALL SELECT json_extract(value, '$.asker_id') FROM matches, json_each(votes)"
    " WHERE matches.id = ?1)"
)


async def people_at(session: Session, match_id: str) -> dict[int, Person]:
    """The settings of a match's players, guests and newcomers, for those who have changed any."""
    return people_from(await session.all(PEOPLE_AT, match_id))


def people_from(rows: Iterable[Row]) -> dict[int, Person]:
    return {row["user_id"]: from_row(Person, row, ("quiet",)) for row in rows}


async def save_person(session: Session, chosen: Person) -> None:
    await session.many(upsert("people", Person.__struct_fields__, "user_id"), [to_row(chosen)])


async def server(session: Session, guild_id: int) -> Server:
    row = await session.one("SELECT * FROM servers WHERE guild_id = ?", guild_id)
    return Server(guild_id) if row is None else from_row(Server, row, ("channels",))


async def save_server(session: Session, chosen: Server) -> None:
    await session.many(upsert("servers", Server.__struct_fields__, "guild_id"), [to_row(chosen)])
