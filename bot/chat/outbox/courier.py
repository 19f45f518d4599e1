"""Sets off with the outbox's letters: posts first, and one at a time to any destination."""

import asyncio
import logging
import math
from collections.abc import Callable

import discord

from bot.chat.kit.services import Services
from bot.chat.outbox.channel_notices import POSTERS
from bot.chat.outbox.request_pace import RequestPace
from bot.chat.outbox.sending import Outcome, Sending
from bot.matches.durations import DAY
from bot.matches.outbox import queue
from bot.storage.file.database import StorageFailure
from bot.storage.outbox import Due, OutboxRow

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self,
        client: discord.Client,
        services: Services,
        wake: Callable[[], None],
        pace: RequestPace,
    ) -> None:
        self._client, self._services, self._store = client, services, services.store
        # Has `work` called again, when a place comes free.
        self._wake = wake
        self._pace = pace
        self._under_way: dict[asyncio.Task[None], Due] = {}
        # By lane, what could not be noted because the disk was full or locked. It is kept here so
        # that a letter is not sent again meanwhile.
        self._unnoted: dict[str, tuple[OutboxRow, Outcome]] = {}

    async def work(self) -> int | None:
        """Set off with each letter that is due. Gives the time at which to look again, if any."""
        for lane, (letter, note) in list(self._unnoted.items()):
            await self._write(letter, note)
            del self._unnoted[lane]
        now = self._store.now()
        if barred := self._pace.barred_for:
            return now + math.ceil(barred)
        times, under_way = [], self._under_way.values()
        for due in await queue.next_letters(self._store, under_way, self._unnoted):
            if due.letter.due > self._store.now():
                times.append(due.letter.due)
            elif queue.has_room(due, under_way):
                self._under_way[asyncio.create_task(self._carry(due))] = due
            else:
                # A letter sent in this pass took its place. Look again, for letters to other
                # places.
                times.append(now)
        return min(times, default=None)

    async def stop(self) -> None:
        tasks = list(self._under_way)
        if tasks:
            # A post that is cut off is sent again later, so a short wait spares a repeat.
            await asyncio.wait(tasks, timeout=2)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _write(self, letter: OutboxRow, note: Outcome) -> None:
        """Write a letter's outcome down. Raises StorageFailure."""
        try:
            await note()
        except StorageFailure:
            raise
        except Exception:
            # Left as it is, the letter would be sent over and over.
            log.exception("The outcome of a letter to %s cannot be noted", letter.lane)
            await queue.hold(self._store, letter, self._store.now() + DAY)

    async def _carry(self, due: Due) -> None:
        sending = Sending(self._client, self._services, self._pace, due.letter)
        try:
            note = await sending.run(POSTERS)
            try:
                await self._write(due.letter, note)
            except StorageFailure:
                self._unnoted[due.letter.lane] = due.letter, note
            await sending.tidy()
        finally:
            del self._under_way[asyncio.current_task()]  # type: ignore[arg-type]
            self._wake()
