"""Opening a season's sign-up, and joining it."""

from msgspec.structs import replace

from bot.core.errors import Refusal
from bot.matches.durations import DAY
from bot.matches.leagues import schedule
from bot.matches.leagues.season import Season
from bot.matches.start import admission
from bot.matches.store import Store
from bot.matches.table import User
from bot.model.leagues import Entrant, League, Stage
from bot.storage import leagues, matches
from bot.storage.file.session import Session

MOST_PLAYERS = 64
LEAGUES_PER_SERVER = 5
OPEN_FOR = 7 * DAY


async def open_league(store: Store, league: League) -> None:
    """Raises Refusal."""
    async with store.writing() as session:
        await _open(store, session, league)


async def open_next(store: Store, last: League, organiser_id: int) -> League:
    """The season after a finished one, with the same settings. Raises Refusal."""
    league = replace(last, id=store.new_id(), season=last.season + 1, previous_id=last.id)
    league.organiser_id = organiser_id
    league.sign_up_id = league.standings_id = None
    async with store.writing() as session:
        if await leagues.has_successor(session, last):
            raise Refusal("league-next-exists")
        await _open(store, session, league)
    return league


async def _open(store: Store, session: Session, league: League) -> None:
    await admission.require_allowed(session, league.guild_id, league.channel_id)
    if await leagues.count_live(session, league.guild_id) >= LEAGUES_PER_SERVER:
        raise Refusal("league-server-limit", limit=LEAGUES_PER_SERVER)
    now = store.now()
    league.stage, league.warned = Stage.SIGN_UP, False
    league.began_at, league.closes_at, league.downtime = now, now + OPEN_FOR, store.downtime.total
    league.changed, league.due = True, now
    await leagues.save(session, league, [])


async def join(session: Session, season: Season, user: User) -> None:
    season.require_sign_up()
    if season.entrant(user.id):
        raise Refusal("league-already-in")
    if len(season.entrants) >= MOST_PLAYERS:
        raise Refusal("league-full", limit=MOST_PLAYERS)
    number = max((each.number for each in season.entrants), default=-1) + 1
    season.entrants.append(Entrant(number=number, user_id=user.id, name=user.name))
    if not await has_room(session, season, user.id):
        limit, needed = admission.MATCHES_PER_PERSON, max(matches_each(season))
        raise Refusal("league-person-limit", limit=limit, matches=needed)


def matches_each(season: Season) -> list[int]:
    """For each division, if the season started with those who have joined, or the fewest it can."""
    seats = season.league.seats
    sizes = schedule.division_sizes(max(len(season.entrants), seats), seats)
    return [schedule.matches_each(size, seats) for size in sizes]


async def has_room(session: Session, season: Season, user_id: int) -> bool:
    unfinished = await matches.count_of(session, user_id)
    return unfinished + max(matches_each(season)) <= admission.MATCHES_PER_PERSON
