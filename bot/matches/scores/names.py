"""Keeping players' names current, and telling apart those who share a nickname.

Discord tells the bot a person's nickname only when they use it, so each request brings its
asker's name up to date. Nothing is stored of someone who has never sat down.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from bot.model.people import Person, Player
from bot.storage import players, preferences
from bot.storage.file.database import StorageFailure
from bot.storage.file.session import Session

if TYPE_CHECKING:
    from bot.matches.store import Store

# Longer names are cut short in the chat, and the username must not be what is lost.
_ROOM = 24
_LEAST_OF_NICKNAME = 5


async def recognise(store: "Store", asker: Player) -> tuple[Person, list[Player]]:
    """The asker's settings, and what is stored of their name and their namesakes'."""
    async with store.database.reading(consistent=False) as session:
        person = await preferences.person(session, asker.user_id)
        return person, await players.with_namesakes(session, asker)


@asynccontextmanager
async def kept_current(
    store: "Store", asker: Player, stored: Sequence[Player], *, hurried: bool
) -> AsyncIterator[str]:
    """Gives the asker's name for one request. If it is `hurried`, no write comes before it."""
    wanted = _named(asker, stored)
    settled = set(wanted) == set(stored)
    if not (settled or hurried):
        settled = await _store(store, asker)
    yield wanted[0].name
    # The request may have seated them.
    if not settled:
        await _store(store, asker)


async def _store(store: "Store", asker: Player) -> bool:
    """Save the asker's name, or leave it for their next request. False if they do not play here."""
    with suppress(StorageFailure):
        async with store.database.reading(consistent=False) as session:
            if not await _changes(session, asker):
                return False
        async with store.writing(makes_work=False) as session:
            for player in await _changes(session, asker):
                await players.save(session, player)
    return True


async def _changes(session: Session, asker: Player) -> list[Player]:
    stored = await players.with_namesakes(session, asker)
    known = any(each.user_id == asker.user_id for each in stored)
    if not (known or await players.is_seated(session, asker)):
        return []
    return [player for player in _named(asker, stored) if player not in stored]


def _named(asker: Player, stored: Sequence[Player]) -> list[Player]:
    """The asker and then their namesakes, each with the name that they should have."""
    namesakes = [each for each in stored if each.user_id != asker.user_id]
    if not namesakes:
        return [replace(asker, name=asker.nickname)]
    return [replace(each, name=_with_username(each)) for each in (asker, *namesakes)]


def _with_username(player: Player) -> str:
    if not player.username:
        return player.nickname
    room = max(_ROOM - len(f" @{player.username}"), _LEAST_OF_NICKNAME)
    fits = len(player.nickname) <= room
    return f"{player.nickname if fits else player.nickname[: room - 1] + '…'} @{player.username}"
