"""Posting a new lobby within Discord's three seconds, however long it takes to save."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

import discord

from bot.chat.kit import discord_errors, places, sheet_view, visibility
from bot.chat.kit.ask import Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.message import Message, lines
from bot.chat.start import lobby, offers
from bot.core.errors import Refusal
from bot.core.game import Level
from bot.matches.start import admission, open_tables
from bot.matches.start import lobby as lobbies
from bot.model.match import Match
from bot.storage.file.database import StorageFailure

_LATE_SECONDS = 1.5


class _Opener:
    """Makes the lobby the first response or, if that is late, a message after a private one."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._late = False
        self._timer = asyncio.create_task(self._defer_if_late())

    async def open(
        self, match: Match, invited: Sequence[int], computers: Sequence[Level] = ()
    ) -> None:
        """Save a new lobby and post its message. Raises Refusal."""
        ask, place = self._ask, self._ask.interaction.channel
        await places.require_membership(ask)
        await places.note_if_public(ask, place)
        # A role that is mentioned in a private thread is let into it.
        public = not (isinstance(place, discord.Thread) and place.is_private())
        table, pings, role_id = await open_tables.open_and_announce(
            ask.store, match, ask.user, invited, computers, public=public
        )
        message = await sheet_view.in_lobby(ask.services, table, lobby.message(table, pings))
        try:
            message_id = await self._post(_arguments(message, role_id))
        except FAULTS as error:
            if not discord_errors.passing(error):
                async with ask.store.change(match.id) as table:
                    lobbies.close(table)
            if discord_errors.code(error) in discord_errors.BLOCKED_BY_AUTOMOD:
                raise Refusal("lobby-filtered") from None
            if self._late:
                raise Refusal("try-again") from None
            raise
        # This notes the message, and starts a table for one. If it fails, the first press will.
        with suppress(StorageFailure):
            async with admission.changing(ask.store, match.id, message_id):
                pass
        if self._late:
            await ask.tell("lobby-opened")
        if ask.guild_id and not match.invited and open_tables.wants_strangers(table):
            # A failure would be reported by editing the first response, which is the lobby.
            with suppress(StorageFailure, *FAULTS):
                if other := await open_tables.fitting(
                    ask.store, await visibility.asker(ask), match
                ):
                    await ask.add(offers.instead(ask, other, match.id))

    async def stop_timer(self) -> None:
        if self._late:
            await self._timer
        else:
            self._timer.cancel()

    async def _post(self, arguments: dict[str, Any]) -> int | None:
        interaction = self._ask.interaction
        await self.stop_timer()
        if not self._late:
            return (await interaction.response.send_message(**arguments)).message_id
        channel = interaction.client.get_partial_messageable(self._ask.channel_id)
        return (await channel.send(nonce=interaction.id, **arguments)).id

    async def _defer_if_late(self) -> None:
        await asyncio.sleep(_LATE_SECONDS)
        self._late = True
        await self._ask.interaction.response.defer(ephemeral=True, thinking=True)


@asynccontextmanager
async def in_time(ask: Ask) -> AsyncIterator[_Opener]:
    """Give an opener that answers Discord in time, however slow the work before the lobby is."""
    opener = _Opener(ask)
    try:
        yield opener
    finally:
        await opener.stop_timer()


def _arguments(message: Message, role_id: int | None) -> dict[str, Any]:
    if role_id is None:
        return message.to_send()
    arguments = replace(message, text=lines(message.text, f"<@&{role_id}>")).to_send()
    arguments["allowed_mentions"].roles = [discord.Object(role_id)]
    return arguments
