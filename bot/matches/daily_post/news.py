"""What a daily post tells of yesterday, and a round-up of the week, as all its readers may see it.

It is read when the post is sent, so whoever has been erased by then is not in it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.matches.durations import DAY, WEEK, end_of, shifted
from bot.matches.leagues import season as seasons
from bot.matches.leagues.season import Season
from bot.matches.learn import puzzles
from bot.matches.scores import lookups, ratings
from bot.matches.store import Store
from bot.storage import daily_posts
from bot.storage.daily_posts import Played
from bot.storage.leaderboards import Board
from bot.storage.visibility import Sight

# How many people each list names.
MOST_NAMED = 3


class Feat(NamedTuple):
    """A person and their figure: a score, wins, a change of rating or days in a row."""

    name: str
    figure: int
    game: str = ""


@dataclass(frozen=True)
class Yesterday:
    # Those who solved a puzzle, with those who needed the fewest tries first.
    solvers: list[str]
    # The best tries at the daily deals.
    deals: list[Feat]


@dataclass(frozen=True)
class Week:
    first: str
    last: str
    winners: list[Feat]
    movers: list[Feat]
    streaks: list[Feat]
    season: Season | None


async def yesterday(store: Store, guild_id: int, today: str) -> Yesterday:
    day, deals = shifted(today, -1), list[Feat]()
    solved = sorted(await puzzles.solved_in(store, guild_id, day, day), key=lambda a: a.misses)
    for game in store.games:
        page = await lookups.page(store, Board(guild_id, game, day), 0, 0, MOST_NAMED)
        deals += (Feat(line.name, line.points, game) for line in page.lines)
    return Yesterday(list({each.user_id: each.name for each in solved}.values()), deals)


async def week(store: Store, sight: Sight, today: str) -> Week:
    """The seven UTC days before today."""
    ends = end_of(today) - DAY
    async with store.database.reading() as session:
        played = await daily_posts.played(session, sight, range(ends - WEEK, ends))
        league_id = await daily_posts.league_in_the_news(session, sight, ends - WEEK)
        season = await seasons.load(store, session, league_id) if league_id else None
    streaks = await puzzles.streaks_in(store, sight.guild_id or 0, today)
    return Week(
        shifted(today, -7),
        shifted(today, -1),
        _winners(played),
        _movers(played),
        [Feat(each.name, each.streak) for each in streaks[:MOST_NAMED]],
        season,
    )


def _winners(played: Sequence[Played]) -> list[Feat]:
    """Count the wins as `/stats` does: first places that were earned."""
    wins = Counter(
        (each.user_id, each.name)
        for each in played
        if each.earned and not each.earned.why and each.places and each.places[each.seat] == 1
    )
    return [Feat(name, count) for (_, name), count in wins.most_common(MOST_NAMED)]


def _movers(played: Sequence[Played]) -> list[Feat]:
    """The ratings that these matches moved furthest, from the greatest gain down."""
    moved = Counter[tuple[int, str, str]]()
    for each in played:
        if each.before and each.after:
            change = ratings.points(each.after) - ratings.points(each.before)
            moved[each.user_id, each.name, each.game] += change
    feats = [Feat(name, change, game) for (_, name, game), change in moved.items() if change]
    furthest = sorted(feats, key=lambda feat: (-abs(feat.figure), -feat.figure))[:MOST_NAMED]
    return sorted(furthest, key=lambda feat: -feat.figure)
