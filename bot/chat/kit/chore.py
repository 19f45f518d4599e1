"""A background loop that sleeps until its next piece of work is due, or until it is woken."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeAlias

import discord

from bot.storage.file.database import StorageFailure

log = logging.getLogger(__name__)

_RETRY_SECONDS = 15

# Gives the time at which it is to be called again, or None to wait for a wake-up.
Work: TypeAlias = Callable[[], Coroutine[Any, Any, int | None]]


class Chore:
    def __init__(
        self,
        client: discord.Client,
        name: str,
        work: Work,
        now: Callable[[], int],
    ) -> None:
        self._client, self._work, self._now = client, work, now
        self._event = f"{name}_due"
        self._woken = False
        self._asleep_until: int | None = None
        self._task = asyncio.create_task(self._run(), name=name)

    def wake(self) -> None:
        # The flag catches a wake-up that comes while the work is being done.
        self._woken = True
        self._client.dispatch(self._event)

    def wake_by(self, moment: int) -> None:
        """Wake it, unless it is to wake by then in any case."""
        if self._asleep_until is None or self._asleep_until > moment:
            self.wake()

    async def stop(self) -> None:
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self) -> None:
        while True:
            self._woken, self._asleep_until = False, None
            due = self._asleep_until = await self._attempt()
            delay = None if due is None else due - self._now()
            if not self._woken and (delay is None or delay > 0):
                # The client's own wait, unlike an asyncio.Event, follows a simulated clock too.
                with suppress(TimeoutError):
                    await self._client.wait_for(self._event, timeout=delay)

    async def _attempt(self) -> int | None:
        try:
            return await asyncio.create_task(self._work())
        except StorageFailure as error:
            log.warning("The database cannot be written (%s). Trying again shortly.", error)
        except Exception:
            log.exception("Background work failed. Trying again shortly.")
        self._woken = False
        return self._now() + _RETRY_SECONDS
