"""Running totals, added to as each match finishes, so that no lookup reads a history."""

from collections.abc import Sequence
from itertools import permutations

from msgspec import Struct

from bot.model.results import NOWHERE, Placing, Result
from bot.storage.file.columns import from_row
from bot.storage.file.session import Session
from bot.storage.players import fold
from bot.storage.visibility import Sight


class Tally(Struct, frozen=True):
    """A person's matches in one variant of a game, either solo or in company."""

    game: str
    # Empty for matches whose scores cannot be compared.
    variant: str
    solo: bool
    matches: int
    wins: int
    # How many scores count towards the mean and the best, and their sum.
    scored: int
    points: int
    best: int | None
    stars: int | None


class Rivalry(Struct, frozen=True):
    """How often a person finished ahead of another, level with them, and behind."""

    game: str
    ahead: int
    level: int
    behind: int


_ADD_PLAY = "INSERT INTO plays VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET matches = matches + 1"
# A player with a username has a name that is kept current, and a seat's may be older.
_ADD_PLAYER = (
    "INSERT INTO players (user_id, guild_id, name, nickname, folded) VALUES (?1, ?2, ?3, ?3, ?4)"
    " ON CONFLICT DO UPDATE SET name = ?3, nickname = ?3, folded = ?4 WHERE username = ''"
)
_ADD_TALLY = (
    "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
    " matches = matches + 1, wins = wins + excluded.wins,"
    " scored = scored + excluded.scored, points = points + excluded.points,"
    " best = coalesce(max(best, excluded.best), best, excluded.best),"
    " stars = coalesce(max(stars, excluded.stars), stars, excluded.stars)"
)
_NO_SCORE = (0, 0, None, None)
_PLAYER = "(SELECT id FROM players WHERE guild_id = ?1 AND user_id = ?{})"
_ADD_RIVALRY = (
    f"INSERT INTO rivalries VALUES ({_PLAYER.format(2)}, {_PLAYER.format(3)},"
    " ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET ahead = ahead + excluded.ahead,"
    " level = level + excluded.level, behind = behind + excluded.behind"
)


async def add(
    session: Session, result: Result, placed: Sequence[Placing], *, private: bool
) -> None:
    guild_id, game = result.guild_id, result.game
    known = [placing for placing in placed if placing.user_id is not None]
    await session.run(_ADD_PLAY, guild_id, game)
    await session.many(_ADD_PLAYER, ((p.user_id, guild_id, p.name, fold(p.name)) for p in known))
    await session.many(_ADD_TALLY, (_tally(result, placing, private) for placing in known))
    await session.many(
        _ADD_RIVALRY,
        (
            (guild_id, one.user_id, other.user_id, game, *met)
            for one, other in permutations(known, 2)
            if any(met := _ahead_level_behind(one, other))
        ),
    )


def _ahead_level_behind(one: Placing, other: Placing) -> tuple[bool, bool, bool]:
    assert one.earned and other.earned
    rival = other.number
    return rival in one.earned.beat, rival in one.earned.tied, one.number in other.earned.beat


def _tally(result: Result, placing: Placing, private: bool) -> tuple[object, ...]:
    verdict = result.verdict
    who = (placing.user_id, result.guild_id)
    what = (result.game, verdict.variant or "", placing.solo)
    earned = placing.earned is not None and placing.earned.why is None
    won = earned and placing.seat in (verdict.winners or ()) and not placing.solo
    score = (1, placing.score, placing.score, verdict.stars) if placing.variant else _NO_SCORE
    return (*who, *what, placing.channel_id, private, won, *score)


async def personal_best(session: Session, placing: Placing) -> int | None:
    best: int | None = await session.value(
        "SELECT max(best) FROM tallies"
        " WHERE user_id = ? AND guild_id = ? AND game = ? AND variant = ? AND solo = ?",
        placing.user_id,
        placing.guild_id,
        placing.game,
        placing.variant,
        placing.solo,
    )
    return best


async def of(session: Session, sight: Sight, user_id: int) -> list[Tally]:
    """A person's totals: all of the reader's own, or another's from the channels in sight."""
    rows = await session.all(
        "SELECT game, variant, solo, sum(matches) AS matches, sum(wins) AS wins,"
        " sum(scored) AS scored, sum(points) AS points, max(best) AS best, max(stars) AS stars"
        f" FROM tallies WHERE user_id = ?6 AND guild_id = coalesce(?1, {NOWHERE}) AND ("
        f"  ?6 = ?2 OR +channel_id = {NOWHERE}"
        "   OR +channel_id IN (SELECT value FROM json_each(iif(private, ?5, ?4))))"
        " GROUP BY game, variant, solo ORDER BY sum(matches) DESC, variant",
        *sight.values,
        user_id,
    )
    return [from_row(Tally, row) for row in rows]


async def between(session: Session, guild_id: int, user_id: int, rival_id: int) -> list[Rivalry]:
    rows = await session.all(
        f"SELECT * FROM rivalries WHERE player = {_PLAYER.format(2)}"
        f" AND rival = {_PLAYER.format(3)}",
        guild_id,
        user_id,
        rival_id,
    )
    return [from_row(Rivalry, row) for row in rows]


async def most_played(session: Session, guild_id: int) -> list[str]:
    return await session.column(
        "SELECT game FROM plays WHERE guild_id = ? ORDER BY matches DESC, game", guild_id
    )


async def called(session: Session, guild_id: int, text: str, limit: int) -> list[int]:
    """The people whose names hold a text, the closest fits first."""
    return await session.column(
        "SELECT user_id FROM players WHERE guild_id = ?1 AND instr(folded, ?2)"
        " ORDER BY instr(folded, ?2), length(folded) LIMIT ?3",
        guild_id,
        fold(text),
        limit,
    )
