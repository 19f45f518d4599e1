"""Changing a person's settings, which bear on all of their matches."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.matches.club import Club
from bot.storage import matches, outbox, preferences
from bot.storage.preferences import Person


@asynccontextmanager
async def change(club: Club, user_id: int) -> AsyncIterator[Person]:
    async with club.writing() as session:
        person = await preferences.person(session, user_id)
        yield person
        await preferences.save_person(session, person)
        await matches.recheck_for(session, user_id, club.now())
        await outbox.release_nudges(session, user_id, club.now())
