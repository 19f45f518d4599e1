"""Statements on results and their placings."""

import json
from collections.abc import AsyncIterator, Sequence

from bot.core.game import Level
from bot.model.results import NOWHERE, Outcome, Placing, Result
from bot.storage.file.columns import from_row, to_row, upsert
from bot.storage.file.session import Session
from bot.storage.visibility import SEEN, Sight

_BATCH = 500
_JSON = ("before", "after", "earned")
_ADD_RESULT = (
    "INSERT INTO results (match_id, guild_id, game, verdict, rated, unrated)"
    " VALUES (:match_id, :guild_id, :game, :verdict, :rated, :unrated)"
)
_ADD_PLACING = upsert("placings", Placing.__struct_fields__, "match_id, number")


async def add(session: Session, result: Result, placed: Sequence[Placing]) -> None:
    """Store a result with its placings. The table refuses a second one for a match."""
    await session.many(_ADD_RESULT, [to_row(result)])
    await session.many(_ADD_PLACING, map(to_row, placed))


async def load(session: Session, match_id: str) -> Result | None:
    row = await session.one("SELECT * FROM results WHERE match_id = ?", match_id)
    return None if row is None else from_row(Result, row, ("verdict",))


async def outcome(session: Session, match_id: str) -> Outcome | None:
    result = await load(session, match_id)
    return None if result is None else Outcome(result, await placings(session, match_id))


async def placings(session: Session, match_id: str) -> list[Placing]:
    rows = await session.all("SELECT * FROM placings WHERE match_id = ? ORDER BY number", match_id)
    return [from_row(Placing, row, _JSON) for row in rows]


async def rated(session: Session) -> AsyncIterator[list[Placing]]:
    """The placings of each rated match, in the order in which the matches were counted."""
    number = 0
    while batch := await session.all(
        "SELECT number, match_id FROM results WHERE rated AND number > ? ORDER BY number LIMIT ?",
        number,
        _BATCH,
    ):
        number = batch[-1]["number"]
        for row in batch:
            yield await placings(session, row["match_id"])


async def server_best(session: Session, placing: Placing) -> int | None:
    """The record that this placing's score is up against."""
    best: int | None = await session.value(
        "SELECT max(score) FROM placings"
        " WHERE guild_id = ? AND game = ? AND variant = ? AND solo = ?",
        placing.guild_id,
        placing.game,
        placing.variant,
        placing.solo,
    )
    return best


async def placings_of(session: Session, user_id: int, match_ids: Sequence[str]) -> list[Placing]:
    """A person's placings in these matches, the earliest first."""
    rows = await session.all(
        "SELECT placings.* FROM placings JOIN results USING (match_id)"
        " WHERE match_id IN (SELECT value FROM json_each(?)) AND +user_id = ?"
        " ORDER BY results.number",
        json.dumps(match_ids),
        user_id,
    )
    return [from_row(Placing, row, _JSON) for row in rows]


async def level_beaten(session: Session, sight: Sight, user_id: int, game: str) -> Level | None:
    """The strongest computer that the reader has beaten, or that another has in their sight."""
    for level in reversed(Level):
        if await session.value(
            "SELECT 1 FROM (SELECT match_id FROM placings WHERE user_id = ?6"
            f" AND guild_id = coalesce(?1, {NOWHERE}) AND game = ?7 AND beaten = ?8)"
            f" CROSS JOIN matches ON id = match_id WHERE ?6 = ?2 OR {SEEN} LIMIT 1",
            *sight.values,
            user_id,
            game,
            level,
        ):
            return level
    return None
