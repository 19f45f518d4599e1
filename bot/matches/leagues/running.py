"""What happens to a league with nobody asking: results come in, and its days pass.

A league has one timer, `due`, which the schema's triggers also set when one of its matches ends
or one of its people is erased. A tick does whatever is due by then, and is harmless at any time.
"""

import logging
from contextlib import suppress

from bot.core.errors import Refusal
from bot.matches.downtime import TO_TRY_AGAIN
from bot.matches.durations import DAY, HOUR, MINUTE
from bot.matches.leagues import pings, sign_up, standings
from bot.matches.leagues import season as seasons
from bot.matches.leagues.season import Season
from bot.matches.log import DamagedMatch
from bot.matches.play import banks, leaving, turns
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.events import Ending
from bot.model.leagues import Finish, Occasion, Stage
from bot.model.match import Status
from bot.model.results import Part, Placing
from bot.storage import leagues, preferences, results
from bot.storage.file.database import StorageFailure
from bot.storage.file.session import Session

log = logging.getLogger(__name__)

# The standings and the first ping wait for the tables' messages, so as not to be buried by them.
_WAIT_FOR_TABLES = 15 * MINUTE
_WAIT_FOR_SERVER = 3 * DAY
# The least that a bank holds, in a season from version 0.1.0 that was about to close.
_LEAST_BANK = 2 * HOUR


async def run(store: Store) -> int | None:
    """Do one piece of the work, and give the time at which to be called again, if any."""
    # Clocks that are stopped for another reason put a close off, but a sign-up must still be shown.
    if store.downtime.cut_off:
        return store.downtime.resumes_at
    async with store.database.reading(consistent=False) as session:
        first = await leagues.next_due(session)
    if first is None or first[1] > store.now():
        return first and first[1]
    await store.downtime.check_api()
    if store.downtime.cut_off:
        # The clocks' chore watches for the API's return.
        store.on_change()
        return None
    league_id = first[0]
    try:
        await _tick(store, league_id)
    except StorageFailure:
        raise
    except Exception:
        log.exception("League %s is set aside for an hour", league_id)
        async with store.writing() as session:
            await leagues.put_off(session, league_id, store.now() + HOUR)
    return store.now()


async def _tick(store: Store, league_id: str) -> None:
    async with store.writing() as session:
        season = await seasons.load(store, session, league_id)
        league, before = season.league, season.league.stage
        await _wait_for_server(session, season)
        if league.stage is Stage.SIGN_UP:
            await _tick_sign_up(store, session, season)
        if league.stage.under_way:
            await _tick_season(store, session, season)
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
        if ended:
            await _renew(store, session, season)


async def _renew(store: Store, session: Session, season: Season) -> None:
    """Open the next sign-up, if anybody played this season.

    Nobody is entered without asking, so in a server that has gone quiet it lapses, and is the last.
    """
    league = season.league
    played = any(finish.moved for each in season.fixtures for finish in each.outcome or ())
    if league.renews and played:
        # The channel may no longer allow matches. Next season then says why.
        with suppress(Refusal):
            await sign_up.open_next_in(store, session, league, league.organiser_id)


async def _wait_for_server(session: Session, season: Season) -> None:
    """Put the close off while the bot is out of the server, since nobody can play."""
    league = season.league
    due = league.stage.live and season.now >= league.closes_at
    if due and (await preferences.server(session, league.guild_id)).left_at is not None:
        league.closes_at = season.now + _WAIT_FOR_SERVER


async def _tick_sign_up(store: Store, session: Session, season: Season) -> None:
    """At the sign-up's close, start the season with those who can play, or let it lapse."""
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


async def _tick_season(store: Store, session: Session, season: Season) -> None:
    league = season.league
    for entrant in season.entrants:
        entrant.gone |= entrant.user_id is None
    if not league.has_banks:
        await _share_what_is_left(store, session, season)
    if season.now >= league.closes_at:
        await _close(store, session, season)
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


async def _share_what_is_left(store: Store, session: Session, season: Season) -> None:
    """Give banks to the tables of a season that began without them, and post their turns anew."""
    season.league.has_banks = True

    def share(table: Table) -> None:
        people = [seat for seat in table.seats if seat.user_id]
        for seat in people:
            banks.add(seat, max((season.league.closes_at - season.now) // len(people), _LEAST_BANK))
        if len(people) > 1:
            table.match.status, table.match.pause = Status.PLAYING, None
            turns.post_again(table, 0)

    await seasons.change_tables(store, session, season.unfinished, share)


async def _close(store: Store, session: Session, season: Season) -> None:
    """Put the close off for any table that was held up, whose banks have time left in them."""
    league = season.league
    league.changed = True
    for fixture in (each for each in season.unfinished if each.match_id):
        try:
            async with store.change_in(session, fixture.match_id or "") as table:
                league.closes_at = max(league.closes_at, season.now + _go_on_or_end(table))
        except DamagedMatch as error:
            log.error("%s. It has no result in its league. Run `arboleda check`.", error)
            fixture.outcome = ()
            await leagues.save_fixtures(session, league.id, [fixture])


def _go_on_or_end(table: Table) -> int:
    """Give the seconds that a table still needs, or end it if it cannot be played."""
    if not table.match.status.under_way or table.position.to_move is None:
        return 0
    if not (needed := banks.time_needed(table)):
        leaving.abandon(table, Ending.SEASON_OVER)
    return needed


async def _note_results(session: Session, season: Season) -> None:
    ended = [season.fixtures[n - 1] for n in await leagues.newly_ended(session, season.league.id)]
    for fixture in ended:
        fixture.outcome = await _outcome(session, fixture.match_id or "")
        season.league.changed = True
    await leagues.save_fixtures(session, season.league.id, ended)


async def _outcome(session: Session, match_id: str) -> tuple[Finish, ...]:
    """Read what each person who began at a table earned there. A substitute does not count."""
    outcome = await results.outcome(session, match_id)
    if outcome is None:
        return ()
    scores = outcome.result.verdict.scores
    began = (each for each in outcome.placings if each.part is not Part.SUBSTITUTE)
    return tuple(_finish(placing, scores[placing.seat]) for placing in began)


def _finish(placing: Placing, score: int) -> Finish:
    place, left, earned = placing.place, placing.part is Part.LEFT, placing.earned
    if earned is None:
        return Finish(place, score, left)
    return Finish(place, score, left, earned.beat, earned.tied, moved=earned.own_moves > 0)


def _next_moment(season: Season) -> int | None:
    league = season.league
    if league.stage is Stage.STARTING:
        return league.began_at + _WAIT_FOR_TABLES
    return league.closes_at if league.stage.live else None
