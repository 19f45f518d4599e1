"""The one first response to an interaction, which Discord wants within three seconds.

An answer that is ready in time is itself that response, and so takes one trip to Discord instead
of two. Otherwise the interaction is deferred, and the answer follows as an edit.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.chat.kit import discord_errors
from bot.chat.kit.discord_errors import FAULTS, Code
from bot.chat.kit.message import Message

log = logging.getLogger(__name__)

# An answer has this long to be ready, and as long again to arrive. That leaves a second to defer.
_READY_SECONDS = 1.0
# Anything larger may take too long to upload.
_MOST_BYTES = 250_000
_DEAD = (Code.UNKNOWN_INTERACTION, Code.ALREADY_ANSWERED)


class FirstResponse:
    def __init__(self, interaction: discord.Interaction, *, private: bool) -> None:
        """With `private` the answer is a new private message, or else it edits the pressed one."""
        self._interaction, self._private = interaction, private
        self._lock = asyncio.Lock()
        self._cut_off = asyncio.get_running_loop().time() + 2 * _READY_SECONDS
        self._timer: asyncio.TimerHandle | None = None
        self._late: asyncio.Task[bool] | None = None
        # None until Discord has been asked.
        self._alive: bool | None = None
        # The message that holds the answer, once that is known.
        self.message_id = None if private or not interaction.message else interaction.message.id

    @contextmanager
    def deferring_if_late(self) -> Iterator[None]:
        def defer() -> None:
            self._late = asyncio.create_task(self.defer())

        self._timer = asyncio.get_running_loop().call_later(_READY_SECONDS, defer)
        try:
            yield
        finally:
            self._stop_timer()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def defer(self) -> bool:
        """Defer the interaction, once. False if it has expired, or was delivered twice."""
        self._stop_timer()
        async with self._lock:
            if self._alive is None:
                self._alive = await self._defer() not in _DEAD
            return self._alive

    async def answer(self, message: Message) -> bool:
        """Try to make a message the first response. False if it has still to be sent."""
        self._stop_timer()
        async with self._lock:
            size = sum(len(each.data) for each in message.attachments)
            if self._alive is not None or self._late or size > _MOST_BYTES:
                return False
            try:
                await self._send(message)
            except FAULTS as error:
                log.warning("Could not answer an interaction at once: %r", error)
                # If the deferral finds it answered, it was only Discord's reply that was lost.
                self._alive = (
                    discord_errors.code(error) not in _DEAD
                    and await self._defer() != Code.UNKNOWN_INTERACTION
                )
                return False
            self._alive = True
            return True

    async def _send(self, message: Message) -> None:
        response = self._interaction.response
        async with asyncio.timeout_at(self._cut_off):
            if self._private:
                sent = await response.send_message(ephemeral=True, **message.to_send())
                self.message_id = sent.message_id
            else:
                await response.edit_message(**message.to_edit())

    async def _defer(self) -> int | None:
        """Defer, and give Discord's code if it refuses. A lost reply does not count as one."""
        response = self._interaction.response
        try:
            if not response.is_done():
                await response.defer(ephemeral=self._private, thinking=self._private)
        except FAULTS as error:
            log.warning("Could not acknowledge an interaction: %r", error)
            return discord_errors.code(error)
        return None
