"""Finding a league's season, and holding it in memory for the length of one request."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.matches.downtime import counts_from
from bot.matches.leagues import schedule, standings
from bot.matches.leagues.standings import Line
from bot.matches.log import DamagedMatch
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.leagues import Entrant, Fixture, League, Stage
from bot.model.notices import ChannelNotice
from bot.storage import leagues, outbox
from bot.storage.file.session import Session
from bot.storage.outbox import ToChannel
from bot.storage.visibility import Sight

# The topics of the letters that post or edit a league's messages.
SIGN_UP = "league-sign-up"
STANDINGS = "league-standings"
CHAMPION = "league-champion"


@dataclass
class Season:
    game: AnyGame
    league: League
    entrants: list[Entrant]
    fixtures: list[Fixture]
    now: int
    # While it signs up: by user, the division that last season earned them, the best first.
    earned: dict[int, int] = field(default_factory=dict)
    # While it signs up: who took others off it, and so is placed last if they play.
    removers: list[int] = field(default_factory=list)
    # Once it has finished: the next season, while that is signing up.
    signing_up: League | None = None

    @property
    def divisions(self) -> list[list[Line]]:
        """The standings, from the top division down."""
        return [
            standings.of([e for e in self.entrants if e.division == division], self.fixtures)
            for division in sorted({entrant.division for entrant in self.entrants})
        ]

    @property
    def sizes(self) -> list[int]:
        """The divisions' sizes, if it started with those who have joined, or the fewest it can."""
        seats = self.league.seats
        owed = [self.earned[e.user_id] for e in self.entrants if e.user_id in self.earned]
        return schedule.division_sizes(max(len(self.entrants), seats), seats, owed)

    @property
    def unfinished(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.outcome is None]

    @property
    def channel(self) -> ToChannel:
        return ToChannel(self.league.guild_id, self.league.channel_id)

    def unfinished_of(self, entrant: Entrant) -> list[Fixture]:
        return [fixture for fixture in self.unfinished if entrant.number in fixture.entrants]

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def require_sign_up(self) -> None:
        self.require_live()
        if self.league.stage is not Stage.SIGN_UP:
            raise Refusal("league-already-started")

    def require_live(self) -> None:
        if not self.league.stage.live:
            raise Refusal("league-over")

    async def post(self, session: Session, topic: str, pings: tuple[int, ...] = ()) -> None:
        bulletin = ChannelNotice(topic, self.league.id, pings)
        await outbox.add_bulletin(session, self.channel, bulletin, self.now)


async def load(store: Store, session: Session, league_id: str) -> Season:
    """Load a season, with its close put off by the bot's downtime. Raises Refusal."""
    league = await leagues.load(session, league_id)
    if league is None or league.game not in store.games:
        raise Refusal("league-unknown")
    total = store.downtime.total_in(league.guild_id)
    if league.stage.live and total > league.downtime:
        league.closes_at = counts_from(league.closes_at, league.downtime, total)
        league.changed = True
    league.downtime = total
    entrants = await leagues.entrants(session, league)
    fixtures = await leagues.fixtures(session, league_id)
    season = Season(store.games[league.game], league, entrants, fixtures, store.now())
    if league.stage is Stage.SIGN_UP:
        season.removers = await leagues.removers(session, league)
    if league.stage is Stage.SIGN_UP and league.previous_id is not None:
        season.earned = await _earned_in(session, await load(store, session, league.previous_id))
    if league.stage is Stage.FINISHED and (following := await leagues.successor(session, league)):
        season.signing_up = following if following.stage is Stage.SIGN_UP else None
    return season


async def _earned_in(session: Session, last: Season) -> dict[int, int]:
    """Give the divisions that a season earned its players. To cancel the next one forfeits that."""
    aside = await leagues.stood_aside_after(session, last.league)
    return {
        entrant.user_id: division
        for division, entrants in enumerate(standings.ladder(last.divisions))
        for entrant in entrants
        if entrant.user_id and entrant.user_id not in aside
    }


async def change_tables(
    store: Store, session: Session, fixtures: Iterable[Fixture], change: Callable[[Table], None]
) -> None:
    """Change each of these tables that is under way and can be read."""
    for match_id in (fixture.match_id for fixture in fixtures if fixture.match_id):
        with suppress(DamagedMatch):
            async with store.change_in(session, match_id) as table:
                if table.match.status.under_way:
                    change(table)


async def look(store: Store, league_id: str) -> Season:
    async with store.database.reading() as session:
        return await load(store, session, league_id)


@asynccontextmanager
async def change(store: Store, league_id: str) -> AsyncIterator[tuple[Session, Season]]:
    """A season to change. Unless the block raises, it is saved and its message is edited."""
    async with store.writing() as session:
        season = await load(store, session, league_id)
        yield session, season
        season.league.changed, season.league.due = True, season.now
        await leagues.save(session, season.league, season.entrants)


async def note_posted(store: Store, league_id: str, topic: str, message_id: int) -> None:
    """Remember which message is the sign-up, or the standings."""
    async with store.writing() as session:
        await leagues.set_message(session, league_id, message_id, standings=topic == STANDINGS)


async def seen(store: Store, sight: Sight, limit: int) -> list[League]:
    """List the leagues that a reader may see, the likeliest to be meant first."""
    async with store.database.reading() as session:
        found = await leagues.seen(session, sight, limit)
        here = await leagues.played_in(session, sight.here)
    known = (league for league in found if league.game in store.games)
    return sorted(known, key=lambda league: league.id != here)


async def channels(store: Store, guild_id: int) -> tuple[int, ...]:
    """The channels of a server that have had a league, whether or not they still exist."""
    async with store.database.reading(consistent=False) as session:
        return tuple(await leagues.channels(session, guild_id))
