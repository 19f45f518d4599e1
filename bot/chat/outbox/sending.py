"""One try at one letter: whether it is still wanted, handing it to Discord, and the outcome."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeAlias, cast

import discord

from bot.chat.kit import describe, discord_errors, requests
from bot.chat.kit.discord_errors import FAULTS, Code
from bot.chat.kit.message import Message
from bot.chat.kit.services import Services
from bot.chat.kit.text import mention
from bot.chat.outbox import live_board, lost_posts, stop_notes, wording
from bot.chat.outbox.request_pace import RequestPace
from bot.chat.outbox.wording import Form, Unworded
from bot.chat.start import start_prompt
from bot.core.errors import Refusal
from bot.matches import kinds, whereabouts
from bot.matches.daily_post.schedule import DAILY, ROUND_UP
from bot.matches.outbox import digests, queue, stops, threads
from bot.matches.play import pings
from bot.matches.table import Table
from bot.model import notices
from bot.model.match import Kind, Obstacle, Status
from bot.model.notices import ChannelNotice, MatchNotice, Ping, PingReason, Topic, TurnPost
from bot.storage.file.database import StorageFailure
from bot.storage.outbox import OutboxRow, ToPerson

log = logging.getLogger(__name__)

# Writes the outcome down. It raises StorageFailure, and can then be called again.
Outcome: TypeAlias = Callable[[], Awaitable[None]]
# Posts a notice to a channel or a person. After a fault or a crash it is called again.
Poster: TypeAlias = Callable[["Sending", ChannelNotice], Awaitable[None]]

# aiohttp would wait five minutes for an answer.
_PATIENCE_SECONDS = 90
# These tries take about a minute. After them the ping goes to the thread instead.
_TRIES_BY_DM = 4


class Sending:
    def __init__(
        self, client: discord.Client, services: Services, pace: RequestPace, letter: OutboxRow
    ) -> None:
        self.client, self.services, self.letter = client, services, letter
        self.store, self._pace = services.store, pace
        self._done: Outcome = partial(queue.tried, self.store, letter, again=False)
        # The post whose place this one has taken.
        self._replaced: tuple[discord.PartialMessageable, int] | None = None
        # At a live table, the board and the pings that this post has made needless.
        self._spent: tuple[discord.PartialMessageable, list[int]] | None = None

    async def run(self, posters: Mapping[str, Poster]) -> Outcome:
        store, letter = self.store, self.letter
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                if isinstance(notice := letter.notice, ChannelNotice):
                    await posters[notice.topic](self, notice)
                    return self._done
                try:
                    look = store.look_even_if_damaged if letter.tells_of_stop else store.look
                    table = await look(letter.match_id)
                except Refusal:
                    log.debug("Match %s was erased, and its letters with it", letter.match_id)
                    return self._done
                if isinstance(notice, notices.Stopped):
                    return await self._tell_of_stop(table, notice)
                return self._not_now(table) or await self._deliver(table)
        # An OSError here is the network's. One about a file has already become `Unworded`.
        except (*FAULTS, OSError, StorageFailure) as error:
            return self._failed(error)
        except Exception:
            log.exception("A letter to %s cannot be made", letter.lane)
            return self._done if letter.address else partial(queue.spoilt, store, letter)

    async def tidy(self) -> None:
        """Clear away what this post has replaced. It is harmless if left."""
        with suppress(*FAULTS, OSError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                if self._spent:
                    await live_board.delete(*self._spent)
                # Taking off old buttons gives way to what is waiting.
                elif self._replaced and not self._pace.crowded:
                    await requests.take_buttons_off(*self._replaced)

    async def addressee(self) -> discord.PartialMessageable:
        """The channel or the DM of a letter that is not to a match."""
        address = self.letter.address
        assert address is not None
        if isinstance(address, ToPerson):
            return await self._dm(address.user_id)
        return self.client.get_partial_messageable(address.channel_id)

    async def send(self, message: Message) -> int:
        """Post to the addressee, without any files that Discord refuses. Gives the message's id."""
        return await requests.send_or_as_text(partial(self._post, await self.addressee()), message)

    async def arrives(self, to: int | discord.Object, message: Message, nonce: str) -> bool:
        """Post to another channel's id or to a person, and say whether Discord took it."""
        try:
            by_id = self.client.get_partial_messageable
            channel = by_id(to) if isinstance(to, int) else await self._dm(to.id)
            await self._post(channel, message, nonce=nonce)
        except discord.HTTPException as error:
            if discord_errors.passing(error):
                raise
            return False
        return True

    def _failed(self, error: Exception) -> Outcome:
        store, letter = self.store, self.letter
        obstacle = discord_errors.obstacle(error)
        level = logging.WARNING if obstacle else logging.ERROR
        log.log(level, "A letter to %s failed: %r", letter.match_id or letter.lane, error)
        wait = math.ceil(discord_errors.retry_after(error))
        if letter.address or letter.tells_of_stop:
            return partial(
                queue.tried, store, letter, again=obstacle is Obstacle.FAILING, wait=wait
            )
        return partial(queue.refused, store, letter, obstacle, wait)

    async def _tell_of_stop(self, table: Table, note: notices.Stopped) -> Outcome:
        store, letter = self.store, self.letter
        # A note about failing posts is not retried, since it could arrive only once posts work
        # again.
        outage = note.cause == Obstacle.FAILING and letter.attempts > 0
        if outage or not stops.still_stands(table, note):
            return self._done
        if (welcome := min(stops.welcome_at(table).values())) > table.now:
            return partial(queue.hold, store, letter, welcome)
        around = await stops.surroundings(store, table)
        told = await stop_notes.send(self.arrives, table, note, around, letter.nonce)
        return self._done if told or around.removed else partial(queue.unheard, store, letter)

    def _not_now(self, table: Table) -> Outcome | None:
        """The outcome of a match's letter that is no longer wanted, or has to wait."""
        store, letter, notice = self.store, self.letter, self.letter.notice
        if isinstance(notice, Ping):
            if not pings.still_wanted(table, notice) or self._has_seen_turn(table, notice):
                return partial(queue.delivered, store, letter, table)
            if (welcome := pings.nudge_at(table, notice)) > table.now:
                return partial(queue.hold, store, letter, welcome)
        if table.unreachable and not letter.attempts:
            return partial(queue.hold_for_thread, store, letter)
        of_league = isinstance(notice, notices.OpenThread) and table.match.kind is Kind.LEAGUE
        if of_league and (wait := self._pace.league_threads_barred_for):
            return partial(queue.hold, store, letter, table.now + math.ceil(wait))
        return None

    def _has_seen_turn(self, table: Table, ping: Ping) -> bool:
        """Whether its person is at their panel, and has tapped in it since the turn came."""
        opened = self.services.panels.of(table, ping.user_id)
        present = ping.call is PingReason.TURN and ping.user_id in table.present
        return present and opened is not None and opened.turn_seen == ping.seq

    async def _deliver(self, table: Table) -> Outcome:
        store, letter, notice = self.store, self.letter, self.letter.notice
        if isinstance(notice, Ping) and notice.call in (PingReason.TURN, PingReason.REMINDER):
            return await self._call_to_turns(table, notice)
        message_id, form = await self._in_some_form(table, ())
        if isinstance(notice, notices.PostLobby) and message_id:
            return partial(queue.lobby_posted, store, letter, message_id)
        if isinstance(notice, MatchNotice) and notice.topic is Topic.VOTE and message_id:
            with suppress(StorageFailure):
                await queue.vote_posted(store, letter, notice.vote, message_id)
        post_id = message_id if isinstance(notice, TurnPost) else None
        abandoned = isinstance(notice, MatchNotice) and notice.topic is Topic.ABANDONED
        if (last := table.match.post_id) and (abandoned or post_id not in (None, last)):
            self._replaced = self._thread(table), last
        return partial(
            queue.delivered,
            *(store, letter, table, post_id),
            in_thread=message_id is not None,
            with_board=form.has_pictures,
        )

    async def _call_to_turns(self, table: Table, ping: Ping) -> Outcome:
        """Send one message for this turn and for the person's others that it can stand for."""
        others = await digests.others_due(self.store, table, ping)
        message_id, form = await self._in_some_form(table, others)
        if in_thread := message_id is not None:
            others = [] if form is Form.BARE else digests.in_same_place(table, others)

        async def note() -> None:
            await digests.note_sent(self.store, ping, table, others)
            await queue.delivered(self.store, self.letter, table, in_thread=in_thread)

        return note

    async def _in_some_form(self, table: Table, others: Sequence[Table]) -> tuple[int | None, Form]:
        """Try ever plainer forms until Discord takes one. Raises FAULTS and Unworded."""
        forms, reopened = wording.forms_of(self.letter.notice), False
        while True:
            try:
                return await self._hand_over(table, forms[0], others), forms[0]
            except discord.HTTPException as error:
                if error.code == Code.ARCHIVED and not reopened:
                    thread, reopened = await self.client.fetch_channel(self._thread(table).id), True
                    await cast(discord.Thread, thread).edit(archived=False)
                    continue
                if discord_errors.obstacle(error) or len(forms) == 1:
                    raise
                log.warning("Discord refused a post of match %s: %r", table.match.id, error)
                names_at_fault = not discord_errors.refused_upload(error)
            except Unworded:
                if len(forms) == 1:
                    raise
                log.exception("A post of match %s cannot be made in full", table.match.id)
                names_at_fault = False
            forms = [form for form in forms[1:] if names_at_fault or form is not Form.NAMELESS]

    async def _hand_over(self, table: Table, form: Form, others: Sequence[Table]) -> int | None:
        """Make the notice's requests. Gives the id of any message in the match's thread."""
        match notice := self.letter.notice:
            case notices.OpenThread():
                await self._open_thread(table)
            case notices.AddPlayers():
                await self._let_in(table)
            case notices.ArchiveThread():
                await self._archive(table)
            case notices.ShowLobby():
                await self._show_lobby(table, form)
                await start_prompt.show(self.client, self.store, table, self._post)
            case notices.PostLobby() if table.match.thread_id is not None:
                pass
            case Ping() if form is Form.WHOLE and await self._ping_by_dm(table, notice, others):
                pass
            case _ if message := await wording.message(self.services, table, notice, form, others):
                board_id = live_board.to_replace(table, self.services.panels)
                if board_id and isinstance(notice, TurnPost):
                    return await self._replace_board(table, message, board_id)
                return await self._post(self._thread(table), message, table.match.post_id)
        return None

    async def _replace_board(self, table: Table, message: Message, board_id: int) -> int:
        """Have a turn's post take the place of the last. Gives its id."""
        thread = self._thread(table)
        in_sight, spent = await live_board.look_below(self.client, thread, table, board_id)
        if in_sight and not message.pings and await live_board.edit(thread, board_id, message):
            post_id = board_id
        else:
            post_id = await self._post(thread, message, board_id)
        self._spent = thread, [each for each in (board_id, *spent) if each != post_id]
        return post_id

    async def _post(
        self,
        channel: discord.PartialMessageable,
        message: Message,
        last_turn: int | None = None,
        *,
        nonce: str | None = None,
    ) -> int:
        """Post a message, unless an earlier try did. Gives its id."""
        letter, notice = self.letter, self.letter.notice
        is_turn = isinstance(notice, TurnPost)
        daily = isinstance(notice, ChannelNotice) and notice.topic in (DAILY, ROUND_UP)
        return await lost_posts.post_once(
            *(self.client, channel, message, nonce or letter.nonce),
            tried_at=letter.tried_at,
            now=self.store.now(),
            # These are told apart by their first lines, and the rest of them changes with time.
            brief=is_turn or daily,
            after_id=last_turn if is_turn else None,
        )

    async def _ping_by_dm(self, table: Table, ping: Ping, others: Sequence[Table]) -> bool:
        """Send a ping by DM if its person prefers that. False if it is to go to the thread."""
        if not table.person(ping.user_id).by_dm or kinds.in_dm(table.match):
            return False
        invited = ping.call is PingReason.INVITATION
        if invited and (await stops.surroundings(self.store, table)).private:
            # Only a mention there lets a guest into a private thread.
            return False
        message = await wording.message(self.services, table, ping, Form.WHOLE, others, by_dm=True)
        try:
            await self._post(await self._dm(ping.user_id), cast(Message, message))
        except FAULTS as error:
            if discord_errors.passing(error) and self.letter.attempts < _TRIES_BY_DM:
                raise
            return False
        return True

    async def _show_lobby(self, table: Table, form: Form) -> None:
        match, notice = table.match, self.letter.notice
        message = match.lobby_id and await wording.message(self.services, table, notice, form, ())
        if not (match.lobby_id and message):
            return
        channel = self.client.get_partial_messageable(describe.lobby_channel(match))
        try:
            await channel.get_partial_message(match.lobby_id).edit(**message.to_edit())
        except discord.HTTPException as error:
            if error.code == Code.UNKNOWN_MESSAGE and match.status is Status.LOBBY:
                # Without its message, nobody could join the lobby or cancel it.
                await threads.note_lobby(self.store, match.id, await self._post(channel, message))
                return
            # The match can do without this. It is worth a retry, or a plainer form, at most.
            worth_it = discord_errors.obstacle(error) in (Obstacle.FAILING, None)
            if worth_it and error.code != Code.OLD_EDITS_USED_UP:
                raise

    async def _open_thread(self, table: Table) -> None:
        match = table.match
        try:
            # A match with no lobby message was moved while this letter waited, and has its thread.
            if match.lobby_id is not None:
                await requests.open_thread(self.client, table, match.channel_id, match.lobby_id)
        except discord.HTTPException as error:
            if error.code != Code.HAS_THREAD:
                raise

    async def _let_in(self, table: Table) -> None:
        """Let the players into a private thread, by a mention that makes no sound."""
        if (await stops.surroundings(self.store, table)).private and table.user_ids:
            text = " ".join(map(mention, table.user_ids))
            with discord_errors.if_allowed():
                await self._post(
                    self._thread(table), Message(text, pings=table.user_ids, silent=True)
                )

    async def _archive(self, table: Table) -> None:
        """Archive the bot's own thread, unless a later match or lobby is in it."""
        thread_id = self._thread(table).id
        if await whereabouts.latest_in(self.store, thread_id) == table.match.id:
            # Discord archives a silent thread after a week in any case.
            with discord_errors.if_allowed():
                thread = await requests.own_thread(self.client, thread_id)
                if thread and not thread.archived:
                    await thread.edit(archived=True)

    def _thread(self, table: Table) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(table.match.thread_id or table.match.channel_id)

    async def _dm(self, user_id: int) -> discord.PartialMessageable:
        opened = await self.client.create_dm(discord.Object(user_id))
        return self.client.get_partial_messageable(opened.id)
