"""Posts the outbox: in order within a match, several matches at once, and until it has arrived."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from bot.chat.kit import bulletins, discord_errors
from bot.chat.kit.bulletins import Posting
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.services import Services
from bot.chat.outbox.delivery import Delivery
from bot.chat.outbox.request_pace import RequestPace
from bot.core.errors import Refusal
from bot.matches.outbox import retries
from bot.matches.play import pings
from bot.matches.table import Table
from bot.storage import outbox
from bot.storage.database import StorageFailure
from bot.storage.notices import Bulletin, News, Nudge, PostLobby, Topic, TurnPost
from bot.storage.outbox import Letter

log = logging.getLogger(__name__)

_AT_ONCE = 32


class Courier:
    def __init__(
        self,
        client: discord.Client,
        services: Services,
        wake: Callable[[], None],
        pace: RequestPace | None = None,
    ) -> None:
        self._pace = pace or RequestPace()
        self._client, self._services, self._club = client, services, services.club
        # Has `work` called again, when a lane comes free.
        self._wake = wake
        self._under_way: dict[str, asyncio.Task[None]] = {}
        # By lane, what could not be noted because the disk was full or locked. It is kept here so
        # that a letter is not sent again meanwhile.
        self._unnoted: dict[str, Callable[[], Awaitable[None]]] = {}

    async def work(self) -> int | None:
        """Set off with each letter that is due. Gives the time at which to look again, if any."""
        for lane, note in list(self._unnoted.items()):
            await note()
            del self._unnoted[lane]
        busy = {*self._under_way, *self._unnoted}
        async with self._club.database.glancing() as session:
            letters = await outbox.soonest(session, _AT_ONCE + 1)
        # A lane that was busy may have finished since, with the very letter that was read.
        for letter in (letter for letter in letters if letter.lane not in busy):
            if letter.due > self._club.now():
                return letter.due
            if len(self._under_way) < _AT_ONCE:
                self._under_way[letter.lane] = asyncio.create_task(self._carry(letter))
        return None

    async def stop(self) -> None:
        tasks = list(self._under_way.values())
        if tasks:
            # A post that is cut off is sent again later, so a short wait spares a repeat.
            await asyncio.wait(tasks, timeout=2)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _carry(self, letter: Letter) -> None:
        club = self._club
        try:
            await self._deliver(letter)
        except Refusal:
            log.debug("Match %s was erased, and its letters with it", letter.match_id)
        except FAULTS as error:
            obstacle = discord_errors.obstacle(error)
            level = logging.WARNING if obstacle else logging.ERROR
            log.log(level, "A post for match %s failed: %r", letter.match_id, error)
            await self._note(letter, lambda: retries.refused(club, letter, obstacle))
        except Exception:
            log.exception("A post for match %s cannot be made", letter.match_id)
            await self._note(letter, lambda: retries.spoilt(club, letter))
        finally:
            del self._under_way[letter.lane]
            self._wake()

    async def _deliver(self, letter: Letter) -> None:
        club, notice = self._club, letter.notice
        if isinstance(notice, Bulletin) and letter.address:
            await self._post_bulletin(
                letter, Posting(self._client, self._services, letter.address, notice, letter.nonce)
            )
            return
        table = await club.look(letter.match_id)
        nudge = notice if isinstance(notice, Nudge) else None
        if nudge and not pings.still_wanted(table, nudge):
            await self._note(letter, lambda: retries.delivered(club, letter, table))
        elif nudge and (welcome := pings.nudge_at(table, nudge)) > table.now:
            await self._note(letter, lambda: retries.hold(club, letter, welcome))
        elif table.unreachable and not letter.attempts:
            await self._note(letter, lambda: retries.hold_for_thread(club, letter))
        else:
            await self._send(letter, table)

    async def _send(self, letter: Letter, table: Table) -> None:
        notice, last_post = letter.notice, table.match.post_id
        delivery = Delivery(self._client, self._services, table, letter.nonce)
        message_id = await delivery.send(notice)
        if isinstance(notice, PostLobby) and message_id:
            await self._note(letter, lambda: retries.lobby_posted(self._club, letter, message_id))
            return
        post_id = message_id if isinstance(notice, TurnPost) else None
        await self._note(letter, lambda: retries.delivered(self._club, letter, table, post_id))
        abandoned = isinstance(notice, News) and notice.topic is Topic.ABANDONED
        if last_post and (abandoned or post_id not in (None, last_post)):
            await delivery.retire(last_post)

    async def _post_bulletin(self, letter: Letter, posting: Posting) -> None:
        again = False
        try:
            await bulletins.post(posting)
        except (*FAULTS, StorageFailure) as error:
            log.warning("A post of %s failed: %r", posting.bulletin.topic, error)
            again = discord_errors.passing(error)
        except Exception:
            log.exception("A post of %s cannot be made", posting.bulletin.topic)
        await self._note(letter, lambda: retries.bulletin_tried(self._club, letter, again=again))

    async def _note(self, letter: Letter, note: Callable[[], Awaitable[None]]) -> None:
        try:
            await note()
        except StorageFailure:
            self._unnoted[letter.lane] = note
