"""A league's pings: one for each player, when and where they like to be pinged."""

from collections.abc import Iterable
from contextlib import suppress

from bot.matches.leagues.season import Season
from bot.matches.log import DamagedMatch
from bot.matches.play import clocks, pings
from bot.matches.store import Store
from bot.model.leagues import Entrant, Occasion
from bot.model.notices import ChannelNotice, Ping, PingReason
from bot.storage import leagues, outbox, preferences
from bot.storage.file.session import Session
from bot.storage.outbox import ToPerson


def topic(occasion: Occasion) -> str:
    return f"league-call-{occasion}"


def call(entrants: Iterable[Entrant], occasion: Occasion) -> None:
    """Have these players pinged, in place of any earlier ping that is still being held."""
    for entrant in entrants:
        entrant.call = None if entrant.gone else occasion


async def send(
    store: Store, session: Session, season: Season, beside: str | None = None
) -> int | None:
    """Send the pings that are welcome now, and give the time at which the next will be.

    Those for the channel go in one message: the one with the topic `beside`, if that is given.
    """
    here: dict[str, list[int]] = {beside: []} if beside else {}
    later = []
    for entrant in season.entrants:
        if entrant.call is None or entrant.user_id is None:
            continue
        person = await preferences.person(session, entrant.user_id)
        # Banks do not wait for someone who is away, so neither does the news that they run.
        why = PingReason.BANK if entrant.call is Occasion.START else PingReason.NEWS
        if (welcome := pings.welcome_at(person, why, season.now)) > season.now:
            later.append(welcome)
            continue
        if person.by_dm:
            bulletin = ChannelNotice(topic(entrant.call), season.league.id)
            await outbox.add_bulletin(session, ToPerson(person.user_id), bulletin, season.now)
        else:
            here.setdefault(beside or topic(entrant.call), []).append(person.user_id)
        entrant.call = None
        await _start_deadlines(store, session, season, person.user_id)
    for each, user_ids in here.items():
        await season.post(session, each, tuple(user_ids))
    return min(later, default=None)


async def _start_deadlines(store: Store, session: Session, season: Season, user_id: int) -> None:
    """A first turn cannot run out before its player has been pinged. This ping stands for all."""
    for match_id in await leagues.awaiting_first_ping(session, season.league.id, user_id):
        with suppress(DamagedMatch):
            async with store.change_in(session, match_id) as table:
                clocks.note_arrival(table, Ping(user_id, PingReason.TURN, table.match.seq))
