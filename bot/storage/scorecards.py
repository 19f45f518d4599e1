"""Statements on the scorecards of real tables."""

from typing import NamedTuple

from bot.model.scorecards import Scorecard, Scored
from bot.storage.file.columns import as_json, from_row, to_row, upsert
from bot.storage.file.session import Session
from bot.storage.listings import LONGEST
from bot.storage.visibility import SCORECARD_SEEN, Sight

_SAVE = upsert("scorecards", (f for f in Scorecard.__struct_fields__ if f != "players"), "id")
_SAVE_PLAYER = upsert(
    "scorecard_players", ("card_id", "number", *Scored.__struct_fields__), "card_id, number"
)
_PLAYERS = as_json(
    Scored.__struct_fields__,
    "SELECT * FROM scorecard_players WHERE card_id = scorecards.id ORDER BY number",
).replace("'typed', typed", "'typed', json(typed)")
_AGREED = "id IN (SELECT card_id FROM scorecard_players WHERE user_id = ?6 AND agreed)"


class Totals(NamedTuple):
    """How a person has done at real tables in one game."""

    game: str
    played: int
    wins: int
    latest: int


async def _where(session: Session, condition: str, *values: object) -> list[Scorecard]:
    """The latest cards that meet a condition."""
    rows = await session.all(
        f"SELECT *, {_PLAYERS} AS players FROM scorecards WHERE {condition}"
        f" ORDER BY kept_at DESC, rowid DESC LIMIT {LONGEST}",
        *values,
    )
    return [from_row(Scorecard, row, ("picks", "tie_order", "players")) for row in rows]


async def _one(session: Session, condition: str, *values: object) -> Scorecard | None:
    return next(iter(await _where(session, condition, *values)), None)


async def card(session: Session, card_id: str) -> Scorecard | None:
    return await _one(session, "id = ?", card_id)


async def seen(session: Session, sight: Sight, card_id: str) -> Scorecard | None:
    return await _one(session, f"id = ?6 AND {SCORECARD_SEEN}", *sight.values, card_id)


async def draft_of(session: Session, user_id: int, guild_id: int | None) -> Scorecard | None:
    """The new card that a person has begun in a server or in their DMs. There is at most one."""
    own = "author_id = ? AND kept_at IS NULL AND corrects IS NULL AND +guild_id IS ?"
    return await _one(session, own, user_id, guild_id)


async def correction_of(session: Session, card_id: str) -> Scorecard | None:
    return await _one(session, "corrects = ?", card_id)


async def in_channel(session: Session, sight: Sight, channel_id: int) -> list[Scorecard]:
    here = f"guild_id IS ?1 AND channel_id = ?6 AND {SCORECARD_SEEN}"
    return await _where(session, here, *sight.values, channel_id)


async def of_person(session: Session, sight: Sight, user_id: int) -> list[Scorecard]:
    return await _where(session, f"{_AGREED} AND {SCORECARD_SEEN}", *sight.values, user_id)


async def totals(session: Session, sight: Sight, user_id: int) -> list[Totals]:
    """Sum up the results that a person has agreed to. Their own totals cover the whole server."""
    rows = await session.all(
        # With max(), SQLite takes the score from that same row.
        "SELECT game, count(*), count(*) FILTER (WHERE place = 1 AND EXISTS"
        " (SELECT 1 FROM scorecard_players WHERE card_id = id AND number = 1)),"
        " score, max(scorecards.rowid) FROM scorecard_players JOIN scorecards ON id = card_id"
        " WHERE user_id = ?6 AND agreed AND kept_at IS NOT NULL"
        f" AND (?2 = ?6 AND guild_id = ?1 OR {SCORECARD_SEEN}) GROUP BY game",
        *sight.values,
        user_id,
    )
    return [Totals(*row[:4]) for row in rows]


async def kept_since(session: Session, user_id: int, since: int) -> list[int]:
    """When each of an author's cards since a moment was kept, the earliest first."""
    return await session.column(
        "SELECT kept_at FROM scorecards WHERE author_id = ? AND kept_at > ? ORDER BY kept_at",
        user_id,
        since,
    )


async def save(session: Session, saved: Scorecard) -> None:
    await session.many(_SAVE, [to_row(saved)])
    await session.run("DELETE FROM scorecard_players WHERE card_id = ?", saved.id)
    players = (
        to_row(player) | {"card_id": saved.id, "number": number}
        for number, player in enumerate(saved.players)
    )
    await session.many(_SAVE_PLAYER, players)


async def delete(session: Session, card_id: str) -> None:
    await session.run("DELETE FROM scorecards WHERE id = ?", card_id)
