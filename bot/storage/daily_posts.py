"""Statements on the daily posts, and on the week that a round-up tells of."""

from msgspec import Struct

from bot.model.people import DailyPost
from bot.model.results import Earned, Skill
from bot.storage.file.columns import from_row, to_row, upsert
from bot.storage.file.session import Session
from bot.storage.visibility import SEEN, Sight

_SAVE = upsert("daily_posts", DailyPost.__struct_fields__, "guild_id")


async def load(session: Session, guild_id: int) -> DailyPost | None:
    row = await session.one("SELECT * FROM daily_posts WHERE guild_id = ?", guild_id)
    return None if row is None else from_row(DailyPost, row)


async def save(session: Session, post: DailyPost) -> None:
    await session.many(_SAVE, [to_row(post)])


async def next_due(session: Session) -> tuple[int, int] | None:
    """The server whose post is due first, and when."""
    row = await session.one(
        "SELECT guild_id, due FROM daily_posts WHERE due IS NOT NULL ORDER BY due LIMIT 1"
    )
    return None if row is None else (row[0], row[1])


async def assume_posted(session: Session, now: int) -> None:
    """Take today's posts as made, when a restore or the host's clock has left that in doubt."""
    await session.run(
        "UPDATE daily_posts SET posted_at = ?1, due = min(due, ?1), set_at = min(set_at, ?1),"
        " week_began_at = min(week_began_at, ?1)",
        now,
    )


async def anyone_moved(session: Session, guild_id: int, since: int) -> bool:
    """Whether a person has chosen a move in a server. A clock's or a computer's does not count."""
    return bool(
        await session.value(
            "SELECT 1 FROM matches CROSS JOIN events ON match_id = id"
            " WHERE guild_id = ?1 AND active_at >= ?2"
            " AND events.kind = 'moved' AND cause IN ('person', 'plan') AND at >= ?2",
            guild_id,
            since,
        )
    )


async def anyone_tried_a_puzzle(session: Session, guild_id: int, since: str) -> bool:
    found = "SELECT 1 FROM puzzle_attempts WHERE guild_id = ? AND day >= ?"
    return bool(await session.value(found, guild_id, since))


class Played(Struct, frozen=True):
    """What one person took from one match, under the name that they have now."""

    user_id: int
    name: str
    game: str
    seat: int
    # By seat, the places of a finished match.
    places: tuple[int, ...] | None
    earned: Earned | None
    before: Skill | None
    after: Skill | None


async def played(session: Session, sight: Sight, period: range) -> list[Played]:
    """List the placings of the matches in sight that ended in a period, solo ones aside."""
    rows = await session.all(
        "SELECT placings.user_id, players.name, placings.game, seat, earned, before, after,"
        " json_extract(verdict, '$.places') AS places"
        " FROM matches CROSS JOIN results ON results.match_id = matches.id"
        " CROSS JOIN placings ON placings.match_id = matches.id"
        " CROSS JOIN players ON players.user_id = placings.user_id AND players.guild_id = ?1"
        f" WHERE matches.guild_id = ?1 AND active_at >= ?6 AND {SEEN}"
        " AND finished_at >= ?6 AND finished_at < ?7 AND NOT solo ORDER BY results.number",
        *sight.values,
        period.start,
        period.stop,
    )
    return [from_row(Played, row, ("places", "earned", "before", "after")) for row in rows]


async def league_in_the_news(session: Session, sight: Sight, since: int) -> str | None:
    """Of the seasons in sight played since a moment, one that has finished or else the busiest."""
    found: str | None = await session.value(
        "SELECT league_id FROM leagues CROSS JOIN fixtures ON league_id = leagues.id"
        " CROSS JOIN matches ON matches.id = match_id"
        " WHERE leagues.guild_id = ?1 AND leagues.channel_id IN (SELECT value FROM json_each(?4))"
        " AND stage IN ('running', 'finished') AND active_at >= ?6"
        " GROUP BY league_id ORDER BY stage = 'finished' DESC, count(*) DESC LIMIT 1",
        *sight.values,
        since,
    )
    return found
