"""One try at one letter: whether it is still wanted, sending it, and what is then to be noted."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import discord

from bot.chat.kit import bulletins, discord_errors
from bot.chat.kit.bulletins import Posting
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.services import Services
from bot.chat.outbox import fallbacks, stop_notes
from bot.chat.outbox.delivery import PATIENCE_SECONDS, Delivery
from bot.chat.outbox.wording import Form
from bot.core.errors import Refusal
from bot.matches.outbox import digests, retries, stops
from bot.matches.play import pings
from bot.matches.table import Table
from bot.model.match import Obstacle
from bot.model.notices import (
    ChannelNotice,
    MatchNotice,
    Ping,
    PingReason,
    PostLobby,
    Stopped,
    Topic,
    TurnPost,
)
from bot.storage.file.database import StorageFailure
from bot.storage.outbox import OutboxRow, ToChannel, ToPerson

log = logging.getLogger(__name__)

# Writes an outcome down. It raises StorageFailure, and can then be called again.
Note: TypeAlias = Callable[[], Awaitable[None]]

# An OSError here is the network's. One about a file has already become `Unworded`.
_FAILURES = (*FAULTS, OSError, StorageFailure)
_LEAST_WAIT = 2


@dataclass
class Attempt:
    client: discord.Client
    services: Services
    letter: OutboxRow
    # The seconds for which its destination should be left alone.
    wait: int = 0
    # Takes the buttons off the post that this one replaces.
    tidy: Callable[[], Awaitable[None]] | None = None

    async def make(self) -> Note:
        store, letter = self.services.store, self.letter
        try:
            if letter.address is not None:
                return await self._post_bulletin(letter.address)
            try:
                table = await store.look(letter.match_id)
            except Refusal:
                log.debug("Match %s was erased, and its letters with it", letter.match_id)
                return self._done()
            if isinstance(notice := letter.notice, Stopped):
                return await self._tell_of_stop(table, notice)
            return await self._post(table)
        except _FAILURES as error:
            return self._failed(error)
        except Exception:
            log.exception("A letter to %s cannot be made", letter.lane)
            return self._done() if letter.address else partial(retries.spoilt, store, letter)

    def _done(self) -> Note:
        return partial(retries.bulletin_tried, self.services.store, self.letter, again=False)

    def _failed(self, error: Exception) -> Note:
        store, letter = self.services.store, self.letter
        obstacle = discord_errors.obstacle(error)
        level = logging.WARNING if obstacle else logging.ERROR
        log.log(level, "A letter to %s failed: %r", letter.match_id or letter.lane, error)
        if passing := obstacle is Obstacle.FAILING:
            self.wait = max(math.ceil(discord_errors.retry_after(error) or 0), _LEAST_WAIT)
        if letter.address or letter.tells_of_stop:
            return partial(retries.bulletin_tried, store, letter, again=passing, wait=self.wait)
        return partial(retries.refused, store, letter, obstacle, self.wait)

    async def _post_bulletin(self, address: ToChannel | ToPerson) -> Note:
        bulletin = self.letter.notice
        assert isinstance(bulletin, ChannelNotice)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await bulletins.post(
                Posting(self.client, self.services, address, bulletin, self.letter.nonce)
            )
        return self._done()

    async def _tell_of_stop(self, table: Table, note: Stopped) -> Note:
        store, letter = self.services.store, self.letter
        # A note about failing posts is not retried, since it could arrive only once posts work
        # again.
        outage = note.cause == Obstacle.FAILING and letter.attempts > 0
        if outage or not stops.still_stands(table, note):
            return self._done()
        if (welcome := min(stops.welcome_at(table).values())) > table.now:
            return partial(retries.hold, store, letter, welcome)
        around = await stops.surroundings(store, table)
        async with asyncio.timeout(PATIENCE_SECONDS):
            told = await stop_notes.send(self.client, table, note, around, letter.nonce)
        return self._done() if told or around.removed else partial(retries.unheard, store, letter)

    async def _post(self, table: Table) -> Note:
        store, letter = self.services.store, self.letter
        nudge = notice if isinstance(notice := letter.notice, Ping) else None
        if nudge and not pings.still_wanted(table, nudge):
            return partial(retries.delivered, store, letter, table)
        if nudge and (welcome := pings.nudge_at(table, nudge)) > table.now:
            return partial(retries.hold, store, letter, welcome)
        if table.unreachable and not letter.attempts:
            return partial(retries.hold_for_thread, store, letter)
        delivery = Delivery(self.client, self.services, table, letter.nonce, letter.attempts)
        if nudge and nudge.call is PingReason.REMINDER:
            return await self._remind(delivery, nudge)
        message_id, form = await fallbacks.send(delivery, notice)
        if isinstance(notice, PostLobby) and message_id:
            return partial(retries.lobby_posted, store, letter, message_id)
        if isinstance(notice, MatchNotice) and notice.topic is Topic.VOTE and message_id:
            with suppress(StorageFailure):
                await retries.vote_posted(store, letter, notice.vote, message_id)
        post_id = message_id if isinstance(notice, TurnPost) else None
        abandoned = isinstance(notice, MatchNotice) and notice.topic is Topic.ABANDONED
        if (last := table.match.post_id) and (abandoned or post_id not in (None, last)):
            self.tidy = partial(delivery.retire, last)
        return partial(
            retries.delivered,
            *(store, letter, table, post_id),
            in_thread=message_id is not None,
            with_board=form.has_pictures,
        )

    async def _remind(self, delivery: Delivery, reminder: Ping) -> Note:
        store, table = self.services.store, delivery.table
        others = await digests.others_due_today(store, table, reminder)
        message_id, form = await fallbacks.send(delivery.standing_for(others), reminder)
        if in_thread := message_id is not None:
            others = [] if form is Form.BARE else digests.in_same_place(table, others)

        async def note() -> None:
            await digests.note_reminded(store, reminder.user_id, [*others, table])
            await retries.delivered(store, self.letter, table, in_thread=in_thread)

        return note
