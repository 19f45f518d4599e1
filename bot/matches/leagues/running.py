"""What happens to a league with nobody asking: results come in, and its days pass.

A league has one timer, `due`, which the schema's triggers also set when one of its matches ends
or one of its people is erased. A tick does whatever is due by then, and is harmless at any time.
"""

import logging
from contextlib import suppress

from bot.core.errors import Refusal
from bot.matches.computer.thinker import Thinker
from bot.matches.downtime import TO_TRY_AGAIN
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.leagues import pings, play_out, sign_up, standings
from bot.matches.leagues import season as seasons
from bot.matches.leagues.season import Season
from bot.matches.log import DamagedMatch
from bot.matches.store import Store
from bot.model.leagues import Finish, Fixture, League, Occasion, Stage
from bot.model.results import Part
from bot.storage import leagues, preferences, results
from bot.storage.file.database import StorageFailure
from bot.storage.file.session import Session

log = logging.getLogger(__name__)

# The standings and the first ping wait for the tables' messages, so as not to be buried by them.
_WAIT_FOR_TABLES = 15 * MINUTE
# Or a quarter of a shorter season.
_WARNING = 3 * DAY


async def run(store: Store, thinker: Thinker) -> int | None:
    """Do one piece of the work, and give the time at which to be called again, if any."""
    if store.downtime.running:
        return store.downtime.resumes_at
    async with store.database.reading(consistent=False) as session:
        first = await leagues.next_due(session)
    if first is None or first[1] > store.now():
        return first and first[1]
    await store.downtime.check_api()
    if store.downtime.running:
        # The clocks' chore watches for the API's return.
        store.on_change()
        return None
    league_id = first[0]
    try:
        if overdue := await _tick(store, league_id):
            await _play_out(store, thinker, league_id, overdue)
    except StorageFailure:
        raise
    except Exception:
        log.exception("League %s is set aside for an hour", league_id)
        async with store.writing() as session:
            await leagues.put_off(session, league_id, store.now() + HOUR)
    return store.now()


async def _tick(store: Store, league_id: str) -> Fixture | None:
    """Gives a table for the computer to finish, if the closing day has come."""
    async with store.writing() as session:
        season = await seasons.load(store, session, league_id)
        league, before = season.league, season.league.stage
        await _wait_for_server(session, season)
        if league.stage is Stage.SIGN_UP:
            await _tick_sign_up(store, session, season)
        if league.stage.under_way:
            await _tick_season(session, season)
        if league.changed and league.stage is not Stage.STARTING:
            league.changed = False
            await season.post(session, seasons.STANDINGS if season.fixtures else seasons.SIGN_UP)
        ended = league.stage is Stage.FINISHED and before is not Stage.FINISHED
        next_call = await pings.send(store, session, season, seasons.CHAMPION if ended else None)
        times = (next_call, _next_moment(season))
        league.due = min((time for time in times if time is not None), default=None)
        if league.due and store.downtime.running_in(league.guild_id):
            league.due = max(league.due, season.now + TO_TRY_AGAIN)
        await leagues.save(session, league, season.entrants)
    closing = league.stage.under_way and season.now >= league.closes_at
    return season.unfinished[0] if closing else None


async def _wait_for_server(session: Session, season: Season) -> None:
    """Nobody can play while the bot is out of the server, so nothing closes."""
    league = season.league
    due = league.stage.live and season.now >= league.closes_at
    if due and (await preferences.server(session, league.guild_id)).left_at is not None:
        league.closes_at, league.warned = season.now + _WARNING, False


async def _tick_sign_up(store: Store, session: Session, season: Season) -> None:
    """When it closes, the season starts with those who can play, or else lapses."""
    league = season.league
    season.entrants = [entrant for entrant in season.entrants if entrant.user_id is not None]
    if season.now < league.closes_at:
        return
    for entrant in await sign_up.without_room(session, season):
        season.entrants.remove(entrant)
    league.changed = True
    try:
        await sign_up.start(store, session, season)
    except Refusal:
        league.stage, season.entrants = Stage.LAPSED, []


async def _tick_season(session: Session, season: Season) -> None:
    league = season.league
    for entrant in season.entrants:
        entrant.gone |= entrant.user_id is None
    await _note_results(session, season)
    if not season.unfinished:
        league.stage = Stage.FINISHED
        for champion in standings.champions(season.divisions[0]):
            champion.champion = True
        pings.call(season.entrants, Occasion.END)
    elif league.stage is Stage.STARTING:
        waited = season.now >= league.began_at + _WAIT_FOR_TABLES
        if waited or not await leagues.any_without_thread(session, league.id):
            league.stage, league.changed = Stage.RUNNING, True
            pings.call(season.entrants, Occasion.START)
    elif not league.warned and _warning_at(league) <= season.now < league.closes_at:
        league.warned = True
        playing = {number for fixture in season.unfinished for number in fixture.entrants}
        pings.call((each for each in season.entrants if each.number in playing), Occasion.WARNING)


async def _note_results(session: Session, season: Season) -> None:
    ended = [season.fixtures[n - 1] for n in await leagues.newly_ended(session, season.league.id)]
    for fixture in ended:
        fixture.outcome = await _outcome(session, fixture.match_id or "")
        season.league.changed = True
    await leagues.save_fixtures(session, season.league.id, ended)


async def _outcome(session: Session, match_id: str) -> tuple[Finish, ...]:
    """A seat counts for whoever began in it, and never for a substitute."""
    result = await results.load(session, match_id)
    if result is None:
        return ()
    return tuple(
        Finish(placing.place, result.verdict.scores[placing.seat], placing.part is Part.LEFT)
        for placing in await results.placings(session, match_id)
        if placing.part is not Part.SUBSTITUTE
    )


def _warning_at(league: League) -> int:
    # A clock that was set back can put the close before the start.
    length = max(league.closes_at - league.began_at, 0)
    return league.closes_at - min(_WARNING, length // 4)


def _next_moment(season: Season) -> int | None:
    league = season.league
    if league.stage is Stage.STARTING:
        return league.began_at + _WAIT_FOR_TABLES
    if league.stage is Stage.RUNNING and not league.warned and season.now < league.closes_at:
        return _warning_at(league)
    # No earlier than now, so that other leagues have their turn while this one is played out.
    return max(league.closes_at, season.now) if league.stage.live else None


async def _play_out(store: Store, thinker: Thinker, league_id: str, fixture: Fixture) -> None:
    try:
        # A refusal means that the match was erased a moment ago.
        with suppress(Refusal):
            await play_out.finish(store, thinker, fixture.match_id or "")
    except DamagedMatch as error:
        log.error("%s. It has no result in its league. Run `arboleda check`.", error)
        fixture.outcome = ()
        async with seasons.change(store, league_id) as (session, _):
            await leagues.save_fixtures(session, league_id, [fixture])
