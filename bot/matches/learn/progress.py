"""Where a person has got to in a game's lessons. Nothing else is kept of a lesson."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bot.core.teaching import Lesson
from bot.matches.store import Store
from bot.storage import players
from bot.storage.file.database import StorageFailure


async def first_open(store: Store, user_id: int, game: str, course: Sequence[Lesson[Any]]) -> int:
    """The number of the first lesson not yet passed or skipped, or else the course's length."""
    async with store.database.reading(consistent=False) as session:
        done = await players.lessons_done(session, user_id, game)
    return next((n for n, lesson in enumerate(course) if lesson.name not in done), len(course))


async def note_done(store: Store, user_id: int, game: str, lesson: Lesson[Any]) -> None:
    # A full disk costs the learner their place, but need not stop the lesson.
    with suppress(StorageFailure):
        async with store.writing() as session:
            await players.add_lesson(session, user_id, game, lesson.name)
