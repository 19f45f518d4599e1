"""Statements on reviews, and on the practice matches that start from them."""

from collections.abc import Iterable

import msgspec

from bot.core.review import Judgement
from bot.storage.file.session import Session


async def judgements(session: Session, match_id: str) -> dict[int, Judgement | None]:
    """A match's judgements by the move's index, with None for a move that is still waiting."""
    rows = await session.all(
        "SELECT move, judgement FROM reviewed_moves WHERE match_id = ?", match_id
    )
    return {move: text and msgspec.json.decode(text, type=Judgement) for move, text in rows}


async def reviewed(session: Session, match_ids: list[str]) -> list[str]:
    """Those of these matches that have a review."""
    return await session.column(
        "SELECT value FROM json_each(?)"
        " WHERE EXISTS (SELECT 1 FROM reviewed_moves WHERE match_id = value)",
        msgspec.json.encode(match_ids).decode(),
    )


async def request(session: Session, match_id: str, indexes: Iterable[int]) -> None:
    await session.many(
        "INSERT OR IGNORE INTO reviewed_moves (match_id, move) VALUES (?, ?)",
        ((match_id, index) for index in indexes),
    )


async def next_waiting(session: Session) -> tuple[str, int] | None:
    """The match and the index of the move that has waited longest to be judged."""
    row = await session.one(
        "SELECT match_id, move FROM reviewed_moves WHERE judgement IS NULL ORDER BY id LIMIT 1"
    )
    return None if row is None else (row[0], row[1])


async def count_waiting(session: Session) -> int:
    count: int = await session.value("SELECT count(*) FROM reviewed_moves WHERE judgement IS NULL")
    return count


async def count_ahead(session: Session, match_id: str, index: int) -> int:
    """How many moves will be judged before this one."""
    count: int = await session.value(
        "SELECT count(*) FROM reviewed_moves WHERE judgement IS NULL"
        " AND id < (SELECT id FROM reviewed_moves WHERE match_id = ? AND move = ?)",
        match_id,
        index,
    )
    return count


async def save(session: Session, match_id: str, judgement: Judgement) -> None:
    """Store a judgement, unless its match has been erased meanwhile."""
    await session.run(
        "UPDATE reviewed_moves SET judgement = ? WHERE match_id = ? AND move = ?",
        msgspec.json.encode(judgement).decode(),
        match_id,
        judgement.index,
    )


async def give_up(session: Session, match_id: str) -> None:
    """Take a match's unjudged moves out of the queue, and keep the judgements already made."""
    await session.run(
        "DELETE FROM reviewed_moves WHERE match_id = ? AND judgement IS NULL", match_id
    )


async def note_practice(session: Session, match_id: str, seq: int) -> None:
    await session.run("INSERT INTO practice_starts VALUES (?, ?)", match_id, seq)


async def copied_events(session: Session, match_id: str) -> int:
    """How many of a match's first events come from another match."""
    return await session.value("SELECT seq FROM practice_starts WHERE match_id = ?", match_id) or 0


async def count_practising(session: Session, user_id: int) -> int:
    """How many practice matches a person has running."""
    count: int = await session.value(
        "SELECT count(*) FROM seats JOIN matches ON id = match_id"
        " WHERE user_id = ? AND live = 1 AND status = 'playing' AND kind = 'practice'",
        user_id,
    )
    return count
