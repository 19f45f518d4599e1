"""Who may see a league, and who may run it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.chat.kit import places, visibility
from bot.chat.kit.ask import Ask
from bot.core.errors import Refusal
from bot.matches.leagues import season as seasons
from bot.matches.leagues.season import Season
from bot.storage.file.session import Session
from bot.storage.visibility import Sight


async def sight(ask: Ask) -> Sight:
    """The asker's. It has this channel too, where a sign-up may come before any match."""
    if ask.guild_id is None:
        raise Refusal("league-server-only")
    seen = await visibility.asker(ask)
    if ask.interaction.permissions.administrator:
        # They can view every channel, and someone must be able to cancel a league in a deleted one.
        return replace(seen, channels=await seasons.channels(ask.store, ask.guild_id))
    return replace(seen, channels=(*seen.channels, places.parent_id(ask)))


async def season(ask: Ask, league_id: str) -> Season:
    """Raises Refusal. To the asker, a league that is out of sight is one that does not exist."""
    found = await seasons.look(ask.store, league_id)
    channel_id = found.league.channel_id
    if channel_id != places.parent_id(ask) and channel_id not in (await sight(ask)).channels:
        raise Refusal("league-unknown")
    return found


def runs(ask: Ask, found: Season) -> bool:
    return ask.user.id == found.league.organiser_id or ask.manages


def require_runs(ask: Ask, found: Season) -> None:
    if not runs(ask, found):
        raise Refusal("league-organiser-only")


@asynccontextmanager
async def changing(ask: Ask, league_id: str) -> AsyncIterator[tuple[Session, Season]]:
    """For what only the organiser or a manager may do. Raises Refusal."""
    require_runs(ask, await season(ask, league_id))
    async with seasons.change(ask.store, league_id) as changed:
        yield changed
