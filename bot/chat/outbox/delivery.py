"""Handing one notice to Discord."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import cast

import discord

from bot.chat.kit import describe, discord_errors
from bot.chat.kit.discord_errors import FAULTS, Code
from bot.chat.kit.message import Message
from bot.chat.kit.places import WEEK_IN_MINUTES
from bot.chat.kit.services import Services
from bot.chat.outbox import announcements, reminders, turn_posts
from bot.chat.start import lobby
from bot.matches.play import pings
from bot.matches.table import Table
from bot.storage.notices import (
    AddPlayers,
    News,
    Notice,
    Nudge,
    OpenThread,
    PostLobby,
    ShowLobby,
    TurnPost,
)

# aiohttp would wait five minutes for an answer.
_PATIENCE_SECONDS = 90


@dataclass(frozen=True)
class Delivery:
    client: discord.Client
    services: Services
    table: Table
    # Discord answers a repeated nonce with the message that it already has.
    nonce: str

    async def send(self, notice: Notice) -> int | None:
        """Gives the id of the message, if one was posted for the match. Raises FAULTS."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            try:
                return await self._send(notice)
            except discord.HTTPException as error:
                if error.code in discord_errors.BLOCKED_BY_AUTOMOD:
                    self._drop_names()
                elif error.code == Code.ARCHIVED:
                    await self._unarchive()
                else:
                    raise
            return await self._send(notice)

    async def retire(self, post_id: int) -> None:
        """Take the buttons off an earlier post, and keep its picture. They are harmless if left."""
        with suppress(*FAULTS):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._thread().get_partial_message(post_id).edit(view=None)

    async def _send(self, notice: Notice) -> int | None:
        match notice:
            case ShowLobby():
                await self._show_lobby()
            case PostLobby() if self.table.match.thread_id is None:
                return await self._post(lobby.message(self.table))
            case OpenThread():
                await self._open_thread()
            case AddPlayers():
                await self._add_players()
            case TurnPost():
                return await self._post(
                    await turn_posts.turn_post(self.services, self.table, notice)
                )
            case News() if message := announcements.news(self.table, notice):
                return await self._post(message)
            case Nudge() if not await self._nudge_by_dm(notice):
                language = self.table.match.language
                return await self._post(reminders.nudge(self.table, notice, language, by_dm=False))
        return None

    def _thread(self) -> discord.PartialMessageable:
        # An archived thread is not in discord.py's cache, so it is addressed by its id.
        match = self.table.match
        return self.client.get_partial_messageable(match.thread_id or match.channel_id)

    async def _post(self, message: Message) -> int:
        return (await self._thread().send(nonce=self.nonce, **message.to_send())).id

    async def _nudge_by_dm(self, nudge: Nudge) -> bool:
        person = self.table.person(nudge.user_id)
        if not person.by_dm or pings.in_dm(self.table):
            return False
        language = person.language or self.table.match.language
        message = reminders.nudge(self.table, nudge, language, by_dm=True)
        with _unless_refused():
            channel = await self.client.create_dm(discord.Object(nudge.user_id))
            await channel.send(nonce=self.nonce, **message.to_send())
            return True
        return False

    async def _show_lobby(self) -> None:
        match = self.table.match
        if match.lobby_id is not None:
            channel = self.client.get_partial_messageable(describe.lobby_channel(match))
            with _unless_refused():
                message = lobby.message(self.table)
                await channel.get_partial_message(match.lobby_id).edit(**message.to_edit())

    async def _open_thread(self) -> None:
        match = self.table.match
        # Otherwise the match was moved while this waited, and has a thread already.
        if match.lobby_id is None:
            return
        try:
            await self.client.http.start_thread_with_message(
                match.channel_id,
                match.lobby_id,
                name=describe.thread_name(self.table),
                auto_archive_duration=WEEK_IN_MINUTES,
            )
        except discord.HTTPException as error:
            if error.code != Code.HAS_THREAD:
                raise

    async def _add_players(self) -> None:
        for user_id in self.table.user_ids:
            with _unless_refused():
                await self.client.http.add_user_to_thread(self._thread().id, user_id)

    async def _unarchive(self) -> None:
        thread = await self.client.fetch_channel(self._thread().id)
        await cast(discord.Thread, thread).edit(archived=False)

    def _drop_names(self) -> None:
        """Names are the only words of a post that the server's filters could object to."""
        for seat in self.table.seats:
            seat.name = ""
        for vote in self.table.match.votes:
            vote.asker_name = "?"


@contextmanager
def _unless_refused() -> Iterator[None]:
    """For a request that the match can do without: only a passing fault is worth a retry."""
    try:
        yield
    except discord.HTTPException as error:
        if discord_errors.passing(error) and error.code != Code.OLD_EDITS_USED_UP:
            raise
