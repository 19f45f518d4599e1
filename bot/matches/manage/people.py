"""Changing a person's settings, which bear on all of their matches."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.matches.store import Store
from bot.model.people import Person
from bot.storage import matches, outbox, preferences


@asynccontextmanager
async def change(store: Store, user_id: int) -> AsyncIterator[Person]:
    async with store.writing() as session:
        person = await preferences.person(session, user_id)
        yield person
        await preferences.save_person(session, person)
        await matches.recheck_for(session, user_id, store.now())
        await outbox.release_nudges(session, user_id, store.now())
