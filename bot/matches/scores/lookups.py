"""What the lookups read: the matches that a reader may see, a leaderboard, or a person's totals."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import replace as changed
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.core.errors import Refusal
from bot.core.game import Level
from bot.matches import kinds
from bot.matches.table import Table
from bot.model.leagues import League
from bot.model.results import NOWHERE, Placing, Skill
from bot.storage import leaderboards, leagues, listings, results, tallies, visibility
from bot.storage.file.session import Session
from bot.storage.leaderboards import Board, Line
from bot.storage.listings import LONGEST, Listing, Search
from bot.storage.tallies import Rivalry, Tally
from bot.storage.visibility import Sight

if TYPE_CHECKING:
    from bot.matches.store import Store


class Sealed(Refusal):
    """The reader may see only the match's totals, until a moment."""

    def __init__(self, until: int) -> None:
        super().__init__("daily-sealed", when=f"<t:{until}:R>")


@dataclass(frozen=True)
class Page:
    """One page of a leaderboard, numbered from 0, and the reader's own line wherever it is."""

    lines: list[Line]
    number: int
    pages: int
    size: int
    own: Line | None


@dataclass(frozen=True)
class Career:
    tallies: list[Tally]
    # By game, the most played first.
    skills: dict[str, Skill | None]
    # The usual turn of each of the latest matches, in seconds.
    turns: list[int]
    # The reader's, against this person.
    rivalries: list[Rivalry]
    # The seasons of which they are champion, the newest first.
    titles: list[League]
    # By game: the strongest computer that they have beaten, and their latest placings in sight.
    beaten: dict[str, Level | None]
    latest: dict[str, list[Placing]]


async def table(store: "Store", sight: Sight, match_id: str, *, totals_only: bool = False) -> Table:
    """Load a match for a reader. Raises Refusal if it is out of their sight, or sealed.

    With `totals_only`, a sealed match is given without its deal and its moves.
    """
    async with store.database.reading() as session:
        if not await visibility.sees(session, sight, match_id):
            raise Refusal("share-hidden" if sight.user_id is None else "no-such-match")
        found = await store.load(session, match_id)
    until = kinds.sealed_until(found.match, sight.user_id, found.now)
    if until is None:
        return found
    if not totals_only:
        raise Sealed(until)
    return changed(found, match=replace(found.match, setup={}), events=[], outcome=None)


async def channels_used(store: "Store", guild_id: int) -> list[int]:
    async with store.database.reading(consistent=False) as session:
        return await visibility.channels_used(session, guild_id)


async def most_played(store: "Store", guild_id: int) -> list[str]:
    async with store.database.reading(consistent=False) as session:
        return await tallies.most_played(session, guild_id)


async def page(store: "Store", board: Board, user_id: int, number: int, length: int) -> Page:
    """Read one page of a leaderboard. A number past either end gives the page at that end."""
    async with store.database.reading() as session:
        size = await board.size(session)
        pages = -(-size // length)
        at = max(min(number, pages - 1), 0)
        shown = await board.page(session, at * length, length)
        return Page(shown, at, pages, size, await board.line_of(session, user_id))


async def career(store: "Store", sight: Sight, user_id: int) -> Career:
    guild_id = sight.guild_id or NOWHERE
    async with store.database.reading() as session:
        totals = await tallies.of(session, sight, user_id)
        played = [game for game in dict.fromkeys(t.game for t in totals) if game in store.games]
        latest = await Search(sight).finished_by(session, [user_id])
        return Career(
            totals,
            {game: await leaderboards.skill(session, guild_id, game, user_id) for game in played},
            await listings.turn_times(session, user_id, latest),
            # Head-to-head records may include hidden matches, so a shared copy has none.
            await tallies.between(session, guild_id, sight.user_id or 0, user_id),
            await leagues.won_by(session, sight, user_id),
            {game: await results.level_beaten(session, sight, user_id, game) for game in played},
            {game: await _placings(session, Search(sight, game), user_id) for game in played},
        )


async def _placings(session: Session, search: Search, user_id: int) -> list[Placing]:
    return await results.placings_of(session, user_id, await search.finished_by(session, [user_id]))


if TYPE_CHECKING:
    from bot.matches.store import Store

_NAMESAKES = 4
_MATCH_ID = re.compile(r"[0-9a-f]{12}")


async def _of_people(session: Session, search: Search, user_ids: Sequence[int]) -> list[str]:
    running = await search.running_of(session, user_ids)
    return _joined(running, await search.finished_by(session, user_ids))


async def in_channel(store: "Store", sight: Sight, channel_id: int) -> list[str]:
    async with store.database.reading(consistent=False) as session:
        return await _all_in(session, Search(sight), [channel_id])


async def of_person(store: "Store", sight: Sight, user_id: int) -> list[str]:
    async with store.database.reading(consistent=False) as session:
        return await _of_people(session, Search(sight), [user_id])


async def running_of(store: "Store", sight: Sight, user_id: int) -> list[str]:
    async with store.database.reading(consistent=False) as session:
        return await Search(sight).running_of(session, [user_id])


async def latest_of(store: "Store", sight: Sight, user_id: int) -> str | None:
    """The match that a person last finished or, failing that, one that they are playing."""
    async with store.database.reading(consistent=False) as session:
        found = await Search(sight).finished_by(session, [user_id])
    return next(iter(found or await running_of(store, sight, user_id)), None)


async def listed(store: "Store", match_ids: Sequence[str]) -> list[Listing]:
    async with store.database.reading(consistent=False) as session:
        return await listings.load(session, match_ids)


async def fitting(store: "Store", search: Search, text: str) -> list[Listing]:
    """The matches with this id or number, or with this text in a title or a player's name."""
    sight = search.sight
    async with store.database.reading(consistent=False) as session:
        if _MATCH_ID.fullmatch(text) and await visibility.sees(session, sight, text):
            found = [text]
        elif text:
            found = await _called(session, search, text)
        else:
            found = await _all_in(session, search, sight.channels)
        return await listings.load(session, found)


async def _all_in(session: Session, search: Search, channels: Sequence[int]) -> list[str]:
    """The matches of these channels and, in a DM, those that its person is playing elsewhere."""
    running, sight = await search.running_in(session, channels), search.sight
    found = _joined(running, await search.latest_in(session, channels))
    if sight.guild_id is None and sight.user_id is not None:
        return _joined(await search.running_of(session, [sight.user_id]), found)
    return found


async def _called(session: Session, search: Search, text: str) -> list[str]:
    sight = search.sight
    if numbered := await search.numbered(session, text):
        return numbered
    running = await search.running_in(session, sight.channels, text)
    titled = await search.titled(session, text)
    people = await tallies.called(session, sight.guild_id or NOWHERE, text, _NAMESAKES)
    played = await _of_people(session, search, people) if people else []
    return _joined(running, [*titled, *played])


def _joined(running: Sequence[str], others: Sequence[str]) -> list[str]:
    """Join two lists, with the running matches first but some room left for the rest."""
    first = running[: LONGEST - min(len({*others} - {*running}), LONGEST // 3)]
    return list(dict.fromkeys([*first, *(m for m in others if m not in running)]))[:LONGEST]
