"""The self-test of `/admin`: each kind of request that play needs, tried in this channel."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from time import perf_counter

import discord

from bot.chat.kit import discord_errors, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.message import Attachment, Message, lines
from bot.chat.kit.text import mention
from bot.chat.manage import admin_rights
from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.core.phrases import Phrase, UserText
from bot.core.position import Position
from bot.drawing import encoding, text
from bot.words import Words

_REQUEST_SECONDS = 20
_PRESS_SECONDS = 60
_MORE_THREADS = 2
# Discord's codes for a DM that the person does not accept.
_DMS_CLOSED = (50007, 50278)


@action("self-test", Ack.PRIVATE)
async def start(ask: Ask) -> None:
    admin_rights.server_id(ask)
    places.require_rights(ask)
    # Discord may deliver a press twice, and only one delivery can be acknowledged.
    if not await ask.acknowledge():
        return
    # Like a share, it posts in a channel at one person's request.
    ask.services.shares.spend(ask.user.id, ask.store.now())
    test = _SelfTest(ask)
    try:
        await test.run()
    finally:
        await test.tidy()
    await ask.reply(test.report(ask.say("self-test-verdict", faults=test.faults)))


@action("self-test-press", Ack.OWN)
async def _press(ask: Ask, user_id: str, test_id: str) -> None:
    if int(user_id) != ask.user.id:
        raise Refusal("self-test-not-yours")
    began = perf_counter()
    await ask.reply(Message(ask.say("self-test-pressed")))
    ask.interaction.client.dispatch("self_test_press", int(test_id), perf_counter() - began)


class _OldPicture(Exception):
    """Discord took an edit, and did not change the picture."""


class _SelfTest:
    def __init__(self, ask: Ask) -> None:
        self._ask, self._client = ask, ask.interaction.client
        self._place = self._client.get_partial_messageable(ask.channel_id, guild_id=ask.guild_id)
        self._threads: list[discord.Thread] = []
        self._sent: list[discord.Message] = []
        self._lines: list[str] = []
        self.faults = 0

    def report(self, ending: str) -> Message:
        return Message(lines(self._ask.say("self-test-title"), *self._lines, ending))

    async def run(self) -> None:
        ask = self._ask
        if places.has_threads(ask) and await self._try("thread", self._open_thread):
            await self._try("threads", self._open_more_threads)
            thread = self._threads[-1]
            await self._try("rename", lambda: thread.edit(name=f"{thread.name} ✓"))
            await self._try("archive", lambda: thread.edit(archived=True))
            self._place = self._client.get_partial_messageable(
                self._threads[0].id, guild_id=ask.guild_id
            )
        game = next(iter(ask.store.games.values()))
        picture = await asyncio.to_thread(_picture, game, ask.label)
        pictured = Message(ask.say("self-test-message"), attachments=[picture])
        if await self._try("picture", lambda: self._send(self._place, pictured)):
            await self._try(
                "edit", lambda: self._sent[-1].edit(content=ask.say("self-test-edited"))
            )
        await self._try("panel", lambda: self._change_panel(picture))
        await self._try("dm", self._send_dm)
        # The wait begins before the button is posted, so that no press comes too soon.
        waiting = asyncio.create_task(self._wait_for_press())
        try:
            if await self._try("ping", self._ping):
                await ask.reply(self.report(ask.say("self-test-go", link=self._sent[-1].jump_url)))
                if (seconds := await waiting) is None:
                    self._failed("button", Phrase("self-test-no-press", seconds=_PRESS_SECONDS))
                else:
                    self._passed("button", seconds)
        finally:
            waiting.cancel()

    async def tidy(self) -> None:
        """Delete the test's messages and its thread. A thread that must stay is archived."""
        left = False
        for message in reversed(self._sent):
            try:
                await asyncio.wait_for(message.delete(), _REQUEST_SECONDS)
            except FAULTS as error:
                left |= not isinstance(error, discord.NotFound)
        manages = self._ask.interaction.app_permissions.manage_threads
        for thread in self._threads:
            with suppress(*FAULTS):
                async with asyncio.timeout(_REQUEST_SECONDS):
                    await (thread.delete() if manages else thread.edit(archived=True))
        if left:
            self._lines.append(self._ask.say("self-test-untidy"))

    async def _try(self, step: str, request: Callable[[], Awaitable[object]]) -> bool:
        began = perf_counter()
        try:
            await asyncio.wait_for(request(), _REQUEST_SECONDS)
        except (*FAULTS, _OldPicture) as error:
            self._failed(step, _remedy(step, error))
            return False
        self._passed(step, perf_counter() - began)
        return True

    def _passed(self, step: str, seconds: float) -> None:
        name = Phrase("self-test-step", step=step)
        self._lines.append(self._ask.say("self-test-passed", step=name, ms=round(seconds * 1000)))

    def _failed(self, step: str, remedy: Phrase) -> None:
        self.faults += 1
        name = Phrase("self-test-step", step=step)
        self._lines.append(self._ask.say("self-test-failed", step=name, remedy=remedy))

    async def _send(self, place: discord.abc.Messageable, message: Message) -> None:
        self._sent.append(await place.send(**message.to_send()))

    async def _open_thread(self) -> None:
        """Open a thread from a message, as a match does."""
        ask = self._ask
        await self._send(self._place, Message(ask.say("self-test-message")))
        self._threads.append(await self._sent[-1].create_thread(name=ask.label("button-self-test")))

    async def _open_more_threads(self) -> None:
        for _ in range(_MORE_THREADS):
            await self._open_thread()

    async def _change_panel(self, picture: Attachment) -> None:
        """Put a picture in the private report and then replace it, as a tap in a panel does."""
        for name in ("before.png", "after.png"):
            panel = replace(self.report(""), attachments=[replace(picture, name=name)])
            shown = await self._ask.interaction.edit_original_response(**panel.to_edit())
            if [each.filename for each in shown.attachments] != [name]:
                raise _OldPicture

    async def _send_dm(self) -> None:
        channel = await self._client.create_dm(discord.Object(self._ask.user.id))
        await self._send(channel, Message(self._ask.say("self-test-message")))

    async def _ping(self) -> None:
        ask, user_id = self._ask, self._ask.user.id
        button = _press.button(
            ask.label("self-test-button"),
            user_id,
            ask.interaction.id,
            style=discord.ButtonStyle.primary,
        )
        call = ask.say("self-test-ping", who=mention(user_id))
        await self._send(self._place, Message(call, [[button]], pings=[user_id]))

    async def _wait_for_press(self) -> float | None:
        """The seconds that the answer to the press took, or None if there was no press."""
        with suppress(TimeoutError):
            _, seconds = await self._client.wait_for(
                "self_test_press",
                check=lambda test_id, _: test_id == self._ask.interaction.id,
                timeout=_PRESS_SECONDS,
            )
            return float(seconds)
        return None


def _picture(game: AnyGame, say: Words) -> Attachment:
    """Draw a full table, so that the test uploads as much as a turn does."""
    seats = max(game.seats)
    position = Position.start(game, game.dealer.deal({}, seats, Random(0)), seats)
    image = game.painter.table(position.view, text.scene([""] * seats, say))
    return Attachment(f"{game.name}.png", encoding.png(image), say("self-test-alt"))


def _remedy(step: str, error: Exception) -> Phrase:
    if isinstance(error, _OldPicture):
        return Phrase("self-test-old-picture")
    if step in ("rename", "archive") and isinstance(error, discord.Forbidden):
        return Phrase("self-test-manage-threads")
    code = discord_errors.code(error)
    if code in _DMS_CLOSED:
        return Phrase("self-test-dms-closed")
    if discord_errors.passing(error):
        return Phrase("self-test-outage")
    if code in discord_errors.BLOCKED_BY_AUTOMOD:
        return Phrase("self-test-automod")
    if code == discord_errors.Code.TOO_MANY_THREADS:
        return Phrase("self-test-many-threads")
    cause = UserText(f"{code}, {getattr(error, 'text', '')}"[:150])
    return Phrase("self-test-refused", cause=cause)
