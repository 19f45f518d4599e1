"""What is left of an erasure: a mark, which holds no id but can be tested against one."""

import secrets
from hashlib import blake2b

from bot.storage.file.session import Session

# In the place of a server's id for a puzzle, which is the same in all of them.
_EVERYWHERE = -1


def mark_of(subject: str) -> str:
    """Make a salted hash, so that two marks of one subject cannot be told to belong together."""
    salt = secrets.token_hex(8)
    return f"{salt}-{_digest(salt, subject)}"


def is_of(mark: str, subject: str) -> bool:
    salt, _, digest = mark.partition("-")
    return digest == _digest(salt, subject)


def _digest(salt: str, subject: str) -> str:
    return blake2b(f"{salt} {subject}".encode(), digest_size=8).hexdigest()


async def carried_out(session: Session) -> set[str]:
    """The marks of the erasures that this database has had."""
    return set(await session.column("SELECT mark FROM erasures"))


async def add(session: Session, *marks: str) -> None:
    await session.many("INSERT OR IGNORE INTO erasures VALUES (?)", ((each,) for each in marks))


async def keep_tries(session: Session, user_id: int, day: str) -> None:
    """Mark a person's tries at this day's deals and puzzles as used, before they are erased."""
    tried = (
        "SELECT guild_id, game FROM tries WHERE user_id = ?1 AND day = ?2 UNION ALL"
        f" SELECT {_EVERYWHERE}, game FROM puzzle_attempts WHERE user_id = ?1 AND day = ?2"
    )
    for guild_id, game in await session.all(tried, user_id, day):
        mark = mark_of(f"{user_id} {guild_id} {game}")
        await session.run("INSERT INTO erased_tries VALUES (?, ?)", day, mark)


async def has_tried(session: Session, user_id: int, guild_id: int, game: str, day: str) -> bool:
    """Whether a person had a try at this deal, and has erased it."""
    marks = await session.column("SELECT mark FROM erased_tries WHERE day = ?", day)
    return any(is_of(mark, f"{user_id} {guild_id} {game}") for mark in marks)


async def has_begun_puzzle(session: Session, user_id: int, game: str, day: str) -> bool:
    """Whether a person had an attempt at this puzzle on its day, and has erased it."""
    return await has_tried(session, user_id, _EVERYWHERE, game, day)


async def first_day(session: Session) -> str | None:
    """The earliest day of which a try is still marked."""
    day: str | None = await session.value("SELECT min(day) FROM erased_tries")
    return day


async def forget_tries(session: Session, day: str) -> None:
    await session.run("DELETE FROM erased_tries WHERE day = ?", day)
