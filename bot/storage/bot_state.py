"""What the bot remembers about itself, such as when it was last alive."""

from typing import Any

import msgspec

from bot.storage.file.session import Session


async def read(session: Session, name: str) -> Any:
    return await session.value("SELECT value FROM notes WHERE name = ?", name)


async def write(session: Session, name: str, value: int | str) -> None:
    await session.run("REPLACE INTO notes (name, value) VALUES (?, ?)", name, value)


async def write_alive(session: Session, now: int, downtime: int) -> None:
    """Note that the bot is alive, and its downtime. Every write does it, so it is one statement."""
    await session.run("REPLACE INTO notes VALUES ('alive', ?), ('downtime', ?)", now, downtime)


async def server_downtime(session: Session) -> dict[int, int]:
    stored = await read(session, "server-downtime")
    return msgspec.json.decode(stored or "{}", type=dict[int, int])


async def write_server_downtime(session: Session, seconds: dict[int, int]) -> None:
    await write(session, "server-downtime", msgspec.json.encode(seconds).decode())
