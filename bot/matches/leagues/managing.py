"""Changing a league: its terms, who is in it, its closing day, and calling it off.

Whoever does this may also play in it, and must then gain nothing by it.
"""

from contextlib import suppress
from functools import partial

from bot.core.errors import Refusal
from bot.core.options import Option
from bot.core.sheets import SHEET
from bot.matches.durations import DAY
from bot.matches.leagues import pings, schedule, sign_up, standings
from bot.matches.leagues import season as seasons
from bot.matches.leagues.season import Season
from bot.matches.log import DamagedMatch
from bot.matches.play import banks, leaving
from bot.matches.sheets import choosing
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.leagues import Entrant, Occasion, Stage
from bot.model.sheets import SavedSheet
from bot.storage import leagues
from bot.storage.file.session import Session


def variant_option(season: Season) -> Option | None:
    """The game's first option that has a fixed list of values."""
    return next((each for each in season.game.options if each.values and not each.free), None)


def set_variant(season: Season, value: str) -> None:
    season.require_sign_up()
    variant = variant_option(season)
    if variant is None or value not in variant.values:
        raise Refusal("unknown-button")
    season.game.dealer.check({variant.name: value})
    season.league.options = {variant.name: value}


def set_sheet(season: Season, source: SavedSheet | None, *, by: int) -> None:
    """Put a season on one of the server's sheets, or with None on the game's own."""
    season.require_sign_up()
    if source and choosing.is_sprung(source, by, (each.user_id for each in season.entrants)):
        raise Refusal("league-sheet-sprung")
    season.league.options.pop(SHEET, None)
    if source:
        season.league.options[SHEET] = source.sheet


def set_pace(season: Season, pace: int) -> None:
    season.require_sign_up()
    season.league.pace = pace


async def extend(store: Store, session: Session, season: Season, days: int, *, by: int) -> None:
    """Put off the close of the sign-up or the season. Every bank but one's own gets its share."""
    league = season.league
    season.require_live()
    if league.closes_at + days * DAY - league.began_at > schedule.MOST_DAYS * DAY:
        raise Refusal("league-too-long", limit=schedule.MOST_DAYS)
    league.closes_at += days * DAY

    def top_up(table: Table) -> None:
        for seat in table.seats:
            if seat.bank and seat.user_id != by:
                banks.add(seat, days * DAY // league.seats)

    await seasons.change_tables(store, session, season.unfinished, top_up)


async def drop(store: Store, session: Session, season: Season, user_id: int, *, by: int) -> None:
    """Take a player out, at their own word or another's. Their finished tables stand."""
    season.require_live()
    entrant = season.entrant(user_id)
    if entrant is None or entrant.gone:
        raise Refusal("league-not-in" if by == user_id else "league-they-are-not-in")
    if season.league.stage is Stage.SIGN_UP:
        await _take_off(session, season, [entrant], by)
        return
    if judge := await _judge_of_own_case(store, session, season, entrant, by):
        judge.aside = True
    entrant.gone, entrant.call = True, None

    def unseat(table: Table) -> None:
        if seat := table.seat_of(user_id):
            leaving.remove(table, seat, by=by)

    await seasons.change_tables(store, session, season.unfinished_of(entrant), unseat)


async def costs_own_place(store: Store, season: Season, removed: Entrant, *, by: int) -> bool:
    """Whether to remove a player would put the one who does it last in their division."""
    async with store.database.reading() as session:
        if season.league.stage is Stage.SIGN_UP:
            return await _picks_own_rivals(session, season, [removed], by)
        return await _judge_of_own_case(store, session, season, removed, by) is not None


async def cancelling_costs_own_place(store: Store, season: Season, *, by: int) -> bool:
    if season.league.stage is not Stage.SIGN_UP:
        return season.entrant(by) is not None
    if season.league.previous_id is None:
        # A first season is never opened again.
        return False
    async with store.database.reading() as session:
        return await _picks_own_rivals(session, season, season.entrants, by)


async def _take_off(session: Session, season: Season, removed: list[Entrant], by: int) -> None:
    """Take people off a sign-up, and note who did it, who may yet leave it or join it."""
    if await _picks_own_rivals(session, season, removed, by):
        await leagues.add_remover(session, season.league.id, by)
    season.entrants = [each for each in season.entrants if each not in removed]


async def _picks_own_rivals(
    session: Session, season: Season, removed: list[Entrant], by: int
) -> bool:
    """Whether any of those whom a person takes off a sign-up could have played against them."""
    for user_id in (each.user_id for each in removed):
        if user_id and user_id != by and await sign_up.has_room(session, season, user_id):
            return True
    return False


async def _judge_of_own_case(
    store: Store, session: Session, season: Season, removed: Entrant, by: int
) -> Entrant | None:
    """Give the remover, if they remove a rival. Someone silent and without points is none."""
    own = season.entrant(by)
    if own is None or own is removed or not (season.fixtures and _rivals(season, own, removed)):
        return None
    (line,) = (each for each in season.divisions[removed.division] if each.entrant is removed)
    unfinished = season.unfinished_of(removed)
    if line.points or (line.moved and not unfinished):
        return own
    for fixture in unfinished:
        with suppress(DamagedMatch, Refusal):
            table = await store.load(session, fixture.match_id or "")
            seat = table.seat_of(removed.user_id or 0)
            if seat and seat not in leaving.silent_seats(table):
                return own
    return None


def _rivals(season: Season, own: Entrant, other: Entrant) -> bool:
    """Whether two share a division, or fewer would go down from one's own without the other."""
    if other.division != own.division + 1:
        return other.division == own.division
    below = [each for each in season.entrants if each.division == other.division]
    return standings.going_up(below, without=other) < standings.going_up(below)


async def cancel(store: Store, session: Session, season: Season, *, by: int) -> None:
    """End a season with no champion, and its unfinished matches with no winner."""
    season.require_live()
    await seasons.change_tables(store, session, season.unfinished, partial(leaving.call_off, by=by))
    if season.league.stage is Stage.SIGN_UP:
        await _take_off(session, season, season.entrants, by)
    elif own := season.entrant(by):
        own.aside = True
    pings.call(season.entrants, Occasion.END)
    season.league.stage = Stage.CANCELLED


async def require_impartial(store: Store, match_id: str, user_id: int) -> None:
    """Refuse to let a manager end or alter one table of the division in which they play."""
    async with store.database.reading() as session:
        if await leagues.competes_with(session, match_id, user_id):
            raise Refusal("league-own-division")
