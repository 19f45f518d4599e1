"""Released functions that the bot has no more use for. `bot._moved` keeps them in reach."""

from bot.core.phrases import Phrase
from bot.games.hutan.effects import areas_completed, trees_grown
from bot.games.hutan.forest import Forest
from bot.games.hutan.notation import Move
from bot.games.hutan.wording import animal_on_cell
from bot.matches import kinds
from bot.matches.play import time_zones
from bot.storage.database import Session
from bot.storage.outbox import Letter, letter_from
from bot.storage.rows import Match


def is_sealed(match: Match, user_id: int | None, now: int) -> bool:
    """Whether this is somebody else's try, of which only the total may be shown as yet."""
    return kinds.sealed_until(match, user_id, now) is not None


def read_zone(typed: str) -> str:
    """The likeliest zone for a name or an offset; `time_zones.find` gives all. Raises Refusal."""
    return time_zones.find(typed)[0].zone


async def name_of(session: Session, guild_id: int, user_id: int) -> str | None:
    name: str | None = await session.value(
        "SELECT name FROM players WHERE user_id = ? AND guild_id = ?", user_id, guild_id
    )
    return name


async def soonest(session: Session, limit: int) -> list[Letter]:
    """The first letters of their lanes, by when they are due."""
    rows = await session.all(
        "SELECT * FROM outbox WHERE due IS NOT NULL ORDER BY due, id LIMIT ?",
        limit,
    )
    return [letter_from(row) for row in rows]


def gains(before: Forest, after: Forest, move: Move) -> tuple[Phrase, ...]:
    """What a move brings, as things to list: "2 new trees", "1 complete area"."""
    found = []
    if trees := trees_grown(before, after):
        found.append(Phrase("hutan-gain-trees", count=len(trees)))
    if areas := areas_completed(before, after):
        found.append(Phrase("hutan-gain-areas", count=len(areas)))
    if move.animal is not None:
        found.append(animal_on_cell(after, move.animal))
    return tuple(found)


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"
