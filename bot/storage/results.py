"""What is stored of a finished match, once and for good."""

from collections.abc import AsyncIterator, Sequence
from enum import StrEnum

from msgspec import Struct

from bot.core.verdict import Verdict
from bot.storage.file.columns import from_row, to_row, upsert
from bot.storage.file.session import Session

# In place of a server's id for a match in a DM, and of a channel's for a daily deal.
NOWHERE = 0
_BATCH = 500


class Part(StrEnum):
    """How a person took part."""

    STAYED = "stayed"
    LEFT = "left"
    SUBSTITUTE = "substitute"


class Record(StrEnum):
    PERSONAL = "personal"
    SERVER = "server"


class Skill(Struct, frozen=True):
    """A rating as openskill has it, and the number of matches that it rests on."""

    mu: float
    sigma: float
    matches: int


class Result(Struct, kw_only=True):
    match_id: str
    guild_id: int
    game: str
    verdict: Verdict
    rated: bool


class Placing(Struct, kw_only=True):
    """How one person fared. Someone who has been erased has no id and no name."""

    match_id: str
    number: int
    guild_id: int
    channel_id: int
    game: str
    solo: bool
    finished_at: int
    user_id: int | None
    name: str
    seat: int
    part: Part
    # Those who left share a place after all the seats.
    place: int
    # None unless they held the seat from the first move to the last.
    score: int | None = None
    # The variant in which the score may set a record, if it may.
    variant: str | None = None
    # The median of the seconds that their moves took.
    turn: int | None = None
    record: Record | None = None
    before: Skill | None = None
    after: Skill | None = None


_ADD_RESULT = (
    "INSERT INTO results (match_id, guild_id, game, verdict, rated)"
    " VALUES (:match_id, :guild_id, :game, :verdict, :rated)"
)
_ADD_PLACING = upsert("placings", Placing.__struct_fields__, "match_id, number")


async def add(session: Session, result: Result, placed: Sequence[Placing]) -> None:
    """Store a result with its placings. The table refuses a second one for a match."""
    await session.many(_ADD_RESULT, [to_row(result)])
    await session.many(_ADD_PLACING, map(to_row, placed))


async def load(session: Session, match_id: str) -> Result | None:
    row = await session.one("SELECT * FROM results WHERE match_id = ?", match_id)
    return None if row is None else from_row(Result, row, ("verdict",))


async def placings(session: Session, match_id: str) -> list[Placing]:
    rows = await session.all("SELECT * FROM placings WHERE match_id = ? ORDER BY number", match_id)
    return [from_row(Placing, row, ("before", "after")) for row in rows]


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
