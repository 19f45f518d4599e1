"""A season's sign-up: opening it, joining it, and making its divisions and tables."""

from msgspec.structs import replace

from bot.core.errors import Refusal
from bot.core.phrases import UserText
from bot.matches.durations import DAY
from bot.matches.leagues import schedule
from bot.matches.leagues import season as seasons
from bot.matches.leagues.season import Season
from bot.matches.play import banks
from bot.matches.scores import ratings
from bot.matches.sheets import saved
from bot.matches.start import admission, starting
from bot.matches.store import Store
from bot.matches.table import User
from bot.model.leagues import Entrant, Fixture, League, Stage
from bot.model.match import Kind, Match, Seat
from bot.storage import leaderboards, leagues, matches
from bot.storage.file.session import Session
from bot.words import Words

MOST_PLAYERS = 64
LEAGUES_PER_SERVER = 5
OPEN_FOR = 7 * DAY
# How long last season's players have to join, before another player can start without them.
TO_COME_BACK = DAY


async def open_league(store: Store, league: League) -> None:
    """Raises Refusal."""
    league.options |= await saved.default(store, league.guild_id, league.game, league.seats)
    async with store.writing() as session:
        await _open(store, session, league)


async def open_next(store: Store, last: League, organiser_id: int) -> League:
    """Like `open_next_in`, as a transaction of its own."""
    async with store.writing() as session:
        return await open_next_in(store, session, last, organiser_id)


async def open_next_in(
    store: Store, session: Session, last: League, organiser_id: int | None
) -> League:
    """Open the season after a finished one, with the same settings. Raises Refusal."""
    if await leagues.successor(session, last):
        raise Refusal("league-next-exists")
    league = replace(last, id=store.new_id(), season=last.season + 1, previous_id=last.id)
    league.organiser_id = organiser_id
    league.sign_up_id = league.standings_id = None
    await _open(store, session, league)
    return league


async def _open(store: Store, session: Session, league: League) -> None:
    await admission.require_allowed(session, league.guild_id, league.channel_id)
    if await leagues.count_live(session, league.guild_id) >= LEAGUES_PER_SERVER:
        raise Refusal("league-server-limit", limit=LEAGUES_PER_SERVER)
    now = store.now()
    league.stage = Stage.SIGN_UP
    league.began_at, league.closes_at = now, now + OPEN_FOR
    league.downtime = store.downtime.total_in(league.guild_id)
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
    """Count each player's matches, by division, if the season started now."""
    return [schedule.matches_each(size, season.league.seats) for size in season.sizes]


async def has_room(session: Session, season: Season, user_id: int) -> bool:
    unfinished = await matches.count_of(session, user_id)
    return unfinished + max(matches_each(season)) <= admission.MATCHES_PER_PERSON


def require_time_to_come_back(season: Season, *, by: int) -> None:
    """Refuse to let a player hurry a season's start, and so shut last season's rivals out."""
    until = season.league.began_at + TO_COME_BACK
    awaited = season.earned.keys() - {each.user_id for each in season.entrants}
    if awaited and season.now < until and season.entrant(by):
        raise Refusal("league-start-too-soon", when=f"<t:{until}:R>")


# Discord does not publish its cap on a server's active threads. This is the figure reported.
MOST_THREADS = 1000
_UNRATED = 1000


async def start(store: Store, session: Session, season: Season, open_threads: int = 0) -> None:
    """Start a season, in one transaction, so that a crash or a second press makes all or nothing.

    The outbox then opens their threads, at the pace that Discord allows. Raises Refusal, and has
    changed nothing then.
    """
    league = season.league
    season.require_sign_up()
    season.entrants = [entrant for entrant in season.entrants if entrant.user_id is not None]
    await _require_room(session, season, open_threads)
    season.entrants = await _seeded(session, season)
    for entrant in season.entrants:
        entrant.aside = entrant.user_id in season.removers
    first = 0
    for division, size in enumerate(season.sizes):
        members = season.entrants[first : first + size]
        for number, entrant in enumerate(members, first):
            entrant.number, entrant.division = number, division
        for table in schedule.tables(size, league.seats, store.rng):
            await _make_table(store, session, season, [members[each] for each in table])
        first += size
    await leagues.save_fixtures(session, league.id, season.fixtures)
    league.stage, league.began_at, league.has_banks = Stage.STARTING, season.now, True
    league.closes_at = season.now + schedule.days(season.game, league) * DAY
    await season.post(session, seasons.SIGN_UP)


async def without_room(session: Session, season: Season) -> list[Entrant]:
    """Those who have started so many matches since joining that the league's would not fit."""
    return [
        entrant
        for entrant in season.entrants
        if entrant.user_id and not await has_room(session, season, entrant.user_id)
    ]


async def _require_room(session: Session, season: Season, open_threads: int) -> None:
    league, players = season.league, len(season.entrants)
    if players < league.seats:
        raise Refusal("league-too-few", least=league.seats, players=players)
    await admission.require_allowed(session, league.guild_id, league.channel_id)
    if crowded := await without_room(session, season):
        names = tuple(UserText(entrant.name) for entrant in crowded)
        raise Refusal("league-players-limit", names=names, limit=admission.MATCHES_PER_PERSON)
    count = schedule.table_count(season.sizes, league.seats)
    if await matches.count_in(session, league.guild_id) + count > admission.MATCHES_PER_SERVER:
        raise Refusal("league-matches-limit", tables=count, limit=admission.MATCHES_PER_SERVER)
    if open_threads + count > MOST_THREADS:
        raise Refusal("league-threads-limit", tables=count, open=open_threads, limit=MOST_THREADS)


async def _seeded(session: Session, season: Season) -> list[Entrant]:
    """Last season's players as promotion and relegation leave them, then the others by rating."""
    league, order = season.league, list(season.earned)
    seeds = {}
    for entrant in season.entrants:
        user_id = entrant.user_id or 0
        skill = await leaderboards.skill(session, league.guild_id, league.game, user_id)
        rung = order.index(user_id) if user_id in order else len(order)
        seeds[entrant.number] = (rung, -(ratings.points(skill) if skill else _UNRATED))
    return sorted(season.entrants, key=lambda entrant: seeds[entrant.number])


async def _make_table(
    store: Store, session: Session, season: Season, seated: list[Entrant]
) -> None:
    league, number = season.league, len(season.fixtures) + 1
    match = Match(
        id=store.new_id(),
        game=league.game,
        options=dict(league.options),
        language=league.language,
        kind=Kind.LEAGUE,
        title=_table_title(league, number),
        pace=league.pace,
        # The title holds the organiser's words, and a title is erased with its host.
        host_id=league.organiser_id,
        created_at=season.now,
        guild_id=league.guild_id,
        channel_id=league.channel_id,
    )
    seats = [Seat(number=n, user_id=each.user_id, name=each.name) for n, each in enumerate(seated)]
    for seat in seats:
        banks.add(seat, schedule.bank(season.game, league))
    await starting.start(store, session, match, seats, ping=False)
    # Each player gets one ping for the whole league. `calls.send` starts their deadlines with it.
    await leagues.withdraw_pings(session, match.id)
    numbers = tuple(entrant.number for entrant in seated)
    season.fixtures.append(Fixture(number=number, match_id=match.id, entrants=numbers))


def _table_title(league: League, number: int) -> str:
    say = Words(league.language)
    name = say("league-season", name=league.title or say("league-untitled"), season=league.season)
    return say("league-table-title", name=name, number=number)
