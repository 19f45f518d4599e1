"""Handing one notice of a match to Discord, in one form."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import cast

import discord

from bot.chat.kit import describe, discord_errors, thread_requests
from bot.chat.kit.channel_requests import post, take_buttons_off
from bot.chat.kit.discord_errors import FAULTS, Code
from bot.chat.kit.message import Message
from bot.chat.kit.places import WEEK_IN_MINUTES
from bot.chat.kit.services import Services
from bot.chat.outbox import archiving, reminders, wording
from bot.chat.outbox.wording import Form, Unworded
from bot.chat.start import start_prompt
from bot.matches import kinds
from bot.matches.log import DamagedMatch
from bot.matches.outbox import digests, threads
from bot.matches.table import Table
from bot.model.match import Obstacle, Status
from bot.model.notices import (
    AddPlayers,
    ArchiveThread,
    Notice,
    OpenThread,
    Ping,
    PostLobby,
    ShowLobby,
)
from bot.storage.file.database import StorageFailure

# aiohttp would wait five minutes for an answer.
PATIENCE_SECONDS = 90
# These tries take about a minute. After them the ping goes to the thread instead.
_TRIES_BY_DM = 4


@dataclass(frozen=True)
class Delivery:
    client: discord.Client
    services: Services
    table: Table
    # Discord answers a repeated nonce with the message that it already has.
    nonce: str
    # How often it has failed before.
    attempts: int = 0
    form: Form = Form.WHOLE
    # The person's other turns, of which a reminder speaks too.
    others: Sequence[Table] = ()

    def standing_for(self, others: Sequence[Table]) -> "Delivery":
        return replace(self, others=others)

    async def send(self, notice: Notice) -> int | None:
        """Gives the id of the message, if one was posted for the match. Raises FAULTS."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            try:
                return await self._send(notice)
            except discord.HTTPException as error:
                if error.code != Code.ARCHIVED:
                    raise
            await self._unarchive()
            return await self._send(notice)

    async def retire(self, post_id: int) -> None:
        """Take the buttons off an earlier post, and keep its picture. They are harmless if left."""
        with suppress(*FAULTS, OSError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await take_buttons_off(self.client, self._thread().id, post_id)

    async def _send(self, notice: Notice) -> int | None:
        match notice:
            case OpenThread():
                await self._open_thread()
            case AddPlayers():
                await self._add_players()
            case ArchiveThread():
                await archiving.archive(self.client, self.services.store, self.table.match)
            case ShowLobby():
                await self._show_lobby(notice)
                await start_prompt.show(self.client, self.services.store, self.table)
            case PostLobby() if self.table.match.thread_id is not None:
                pass
            case Ping() if await self._nudge_by_dm(notice):
                pass
            case _ if message := await self._word(notice):
                return await post(self.client, self._thread().id, message, self.nonce)
        return None

    async def _word(self, notice: Notice, *, by_dm: bool = False) -> Message | None:
        try:
            table = wording.as_shown(self.table, notice, self.form)
            if not isinstance(notice, Ping) or self.form is Form.BARE:
                return await wording.post(self.services, table, notice, self.form)
            own = table.person(notice.user_id).language if by_dm else None
            language = own or table.match.language
            if others := self.others if by_dm else digests.in_same_place(table, self.others):
                return reminders.digest(table, others, notice, language, by_dm=by_dm)
            return reminders.nudge(table, notice, language, by_dm=by_dm)
        except (StorageFailure, DamagedMatch):
            raise
        except Exception as error:
            raise Unworded from error

    def _thread(self) -> discord.PartialMessageable:
        # An archived thread is not in discord.py's cache, so it is addressed by its id.
        match = self.table.match
        return self.client.get_partial_messageable(match.thread_id or match.channel_id)

    async def _nudge_by_dm(self, nudge: Ping) -> bool:
        wanted = self.table.person(nudge.user_id).by_dm and not kinds.in_dm(self.table.match)
        if not (wanted and self.form is Form.WHOLE):
            return False
        message = cast(Message, await self._word(nudge, by_dm=True))
        try:
            channel = await self.client.create_dm(discord.Object(nudge.user_id))
            await channel.send(nonce=self.nonce, **message.to_send())
        except FAULTS as error:
            if discord_errors.passing(error) and self.attempts < _TRIES_BY_DM:
                raise
            return False
        return True

    async def _show_lobby(self, notice: ShowLobby) -> None:
        match = self.table.match
        if match.lobby_id is not None and (message := await self._word(notice)):
            channel = self.client.get_partial_messageable(describe.lobby_channel(match))
            try:
                await channel.get_partial_message(match.lobby_id).edit(**message.to_edit())
            except discord.HTTPException as error:
                if error.code == Code.UNKNOWN_MESSAGE and match.status is Status.LOBBY:
                    # Without its message, nobody could join the lobby or cancel it.
                    sent = await channel.send(nonce=self.nonce, **message.to_send())
                    await threads.note_lobby(self.services.store, match.id, sent.id)
                    return
                # The match can do without this. It is worth a retry, or a plainer form, at most.
                worth_it = discord_errors.obstacle(error) in (Obstacle.FAILING, None)
                if worth_it and error.code != Code.OLD_EDITS_USED_UP:
                    raise

    async def _open_thread(self) -> None:
        match = self.table.match
        # A match with no lobby message was moved while this letter waited, and has its thread.
        if (lobby_id := match.lobby_id) is None:
            return
        try:
            await thread_requests.open_named(
                self.table,
                lambda name: self.client.http.start_thread_with_message(
                    match.channel_id, lobby_id, name=name, auto_archive_duration=WEEK_IN_MINUTES
                ),
            )
        except discord.HTTPException as error:
            if error.code != Code.HAS_THREAD:
                raise

    async def _add_players(self) -> None:
        for user_id in self.table.user_ids:
            try:
                await self.client.http.add_user_to_thread(self._thread().id, user_id)
            except discord.HTTPException as error:
                # They may have left the server, and the others can play all the same.
                if discord_errors.passing(error):
                    raise

    async def _unarchive(self) -> None:
        thread = await self.client.fetch_channel(self._thread().id)
        await cast(discord.Thread, thread).edit(archived=False)
