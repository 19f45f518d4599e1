"""Changing a league: its terms, who is in it, its closing day, and calling it off."""

from contextlib import suppress

from bot.core.errors import Refusal
from bot.core.options import Option
from bot.matches.durations import DAY
from bot.matches.leagues import pings, schedule
from bot.matches.leagues.season import Season
from bot.matches.log import DamagedMatch
from bot.matches.play import leaving
from bot.matches.store import Store
from bot.model.events import Ending, Seating
from bot.model.leagues import Occasion, Stage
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


def set_pace(season: Season, pace: int) -> None:
    season.require_sign_up()
    season.league.pace = pace


def extend(season: Season, days: int) -> None:
    """Put off the close of the sign-up or, after the start, of the season."""
    league = season.league
    season.require_live()
    if league.closes_at + days * DAY - league.began_at > schedule.MOST_DAYS * DAY:
        raise Refusal("league-too-long", limit=schedule.MOST_DAYS)
    league.closes_at += days * DAY
    league.warned = False
    for entrant in season.entrants:
        if entrant.call is Occasion.WARNING:
            entrant.call = None


async def drop(
    store: Store, session: Session, season: Season, user_id: int, cause: Seating
) -> None:
    """Take a player out. After the start their finished tables stand, and they leave the rest."""
    season.require_live()
    entrant = season.entrant(user_id)
    if entrant is None or entrant.gone:
        raise Refusal("league-not-in" if cause is Seating.RESIGNED else "league-they-are-not-in")
    if season.league.stage is Stage.SIGN_UP:
        season.entrants.remove(entrant)
        return
    entrant.gone, entrant.call = True, None
    for fixture in season.unfinished:
        if fixture.match_id and entrant.number in fixture.entrants:
            with suppress(DamagedMatch):
                async with store.change_in(session, fixture.match_id) as table:
                    if table.match.status.under_way and (seat := table.seat_of(user_id)):
                        leaving.vacate(table, seat, cause)


async def cancel(store: Store, session: Session, season: Season) -> None:
    """Its unfinished matches end with no result, and it has no champion."""
    season.require_live()
    for match_id in (fixture.match_id for fixture in season.unfinished if fixture.match_id):
        with suppress(DamagedMatch):
            async with store.change_in(session, match_id) as table:
                if table.match.status.under_way:
                    leaving.abandon(table, Ending.ADMIN)
    if season.league.stage is Stage.SIGN_UP:
        season.entrants = []
    pings.call(season.entrants, Occasion.END)
    season.league.stage = Stage.CANCELLED
