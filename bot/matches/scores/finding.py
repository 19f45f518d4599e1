"""Finding the matches that a reader may see: by place, by player, or by what they typed.

A list's statements need not agree with each other, so they run outside a transaction.
"""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from bot.storage import listings, tallies, visibility
from bot.storage.file.session import Session
from bot.storage.listings import LONGEST, Listing, Search
from bot.storage.results import NOWHERE
from bot.storage.visibility import Sight

if TYPE_CHECKING:
    from bot.matches.store import Store

_NAMESAKES = 4
_MATCH_ID = re.compile(r"[0-9a-f]{12}")


async def in_channels(session: Session, search: Search, channels: Sequence[int]) -> list[str]:
    running = await search.running_in(session, channels)
    return _joined(running, await search.latest_in(session, channels))


async def of_people(session: Session, search: Search, user_ids: Sequence[int]) -> list[str]:
    running = await search.running_of(session, user_ids)
    return _joined(running, await search.finished_by(session, user_ids))


async def in_channel(store: "Store", sight: Sight, channel_id: int) -> list[str]:
    async with store.database.reading(consistent=False) as session:
        return await _all_in(session, Search(sight), [channel_id])


async def of_person(store: "Store", sight: Sight, user_id: int) -> list[str]:
    async with store.database.reading(consistent=False) as session:
        return await of_people(session, Search(sight), [user_id])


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
    found, sight = await in_channels(session, search, channels), search.sight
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
    played = await of_people(session, search, people) if people else []
    return _joined(running, [*titled, *played])


def _joined(running: Sequence[str], others: Sequence[str]) -> list[str]:
    """Join two lists, with the running matches first but some room left for the rest."""
    first = running[: LONGEST - min(len({*others} - {*running}), LONGEST // 3)]
    return list(dict.fromkeys([*first, *(m for m in others if m not in running)]))[:LONGEST]
