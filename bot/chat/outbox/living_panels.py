"""Keeps each resting panel up to date: the rivals' moves, then its own turn, and the result.

This is a courtesy beside the outbox. If a change fails it is not tried again, and the ping that was
held back for the panel is sent.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from bot.chat.kit import describe, discord_errors
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.message import Message
from bot.chat.kit.open_panels import OpenPanel
from bot.chat.kit.services import Services
from bot.chat.outbox import wording
from bot.chat.play import panel, verbs, waiting
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches.outbox import queue
from bot.matches.table import Table
from bot.model.match import Status
from bot.model.notices import MatchNotice, Topic, TurnPost
from bot.storage.file.database import StorageFailure

log = logging.getLogger(__name__)

# A tap waits for a change that is under way.
_PATIENCE_SECONDS = 10


class LivingPanels:
    def __init__(self, services: Services) -> None:
        self._services, self._panels = services, services.panels
        self._under_way: dict[OpenPanel, asyncio.Task[None]] = {}

    async def work(self) -> None:
        """Set about each panel that is due."""
        for each in self._panels.due():
            if each not in self._under_way:
                self._under_way[each] = asyncio.create_task(self._follow(each))

    async def _follow(self, opened: OpenPanel) -> None:
        self._services.note_request()
        try:
            while opened.due and self._panels.holds(opened):
                if not await self._redraw(opened):
                    self._panels.forget(opened)
                    with suppress(StorageFailure):
                        await queue.release_pings(self._services.store, opened.user_id)
        finally:
            del self._under_way[opened]

    async def _redraw(self, opened: OpenPanel) -> bool:
        """Show the match as it stands. False if the panel can no longer be changed."""
        if opened.interaction.is_expired():
            return False
        opened.shown = opened.latest
        try:
            table = await self._services.store.look(opened.match_id)
            ask = Ask(opened.interaction, Ack.UPDATE)
            ask.person = table.person(opened.user_id)
            message = await _message(ask, table, dropped=opened.dropped_at == table.match.seq)
            async with opened.changing, asyncio.timeout(_PATIENCE_SECONDS):
                # A tap may have come while it was being drawn.
                if not (opened.resting and self._panels.holds(opened)):
                    return True
                await opened.interaction.edit_original_response(**message.to_edit())
            if table.match.status is Status.FINISHED and opened.user_id in table.present:
                await queue.note_result_shown(self._services.store, table.match.id, opened.user_id)
        except (*FAULTS, Refusal, StorageFailure) as error:
            cause = discord_errors.code(error) or type(error).__name__
            log.debug("A panel of match %s is given up (%s)", opened.match_id, cause)
            return False
        except Exception:
            log.exception("A panel of match %s cannot be redrawn", opened.match_id)
            return False
        return True


async def _message(ask: Ask, table: Table, *, dropped: bool) -> Message:
    if not table.match.status.under_way:
        return await _result(ask, table)
    seat = table.player(ask.user.id)
    if seat.level or (seat is table.mover and not table.computer_to_move):
        news = Phrase("plan-dropped", name=describe.name(seat, ask.say)) if dropped else None
        return await panel.message(ask, table, news=news, introduce=True)
    return await waiting.message(ask, table)


async def _result(ask: Ask, table: Table) -> Message:
    """The match's last post, in the asker's language."""
    match = structs.replace(table.match, language=ask.language)
    finished = match.status is Status.FINISHED
    last = TurnPost(match.seq) if finished else MatchNotice(Topic.ABANDONED, seq=match.seq)
    post = await wording.message(
        ask.services, replace(table, match=match), last, wording.Form.WHOLE, ()
    )
    assert post is not None
    return replace(post, rows=[*post.rows, await verbs.next_turn_row(ask)])
