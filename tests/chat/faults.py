"""What can go wrong around the bot, and a record of the messages that got through."""

import logging
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from unittest.mock import patch

import discord
from PIL import Image
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.chat.kit.studio import Studio
from bot.chat.outbox import sending
from bot.matches import timers
from bot.storage import bot_state
from bot.storage.file.database import StorageFailure
from tests.chat.world import World

_INJECTED = "injected by the test"


class SkewedWorld(World):
    """The host's clock is `skew` seconds fast. Its timers keep true time, as real ones do."""

    skew = 0

    def _now(self):
        return self.true_now + self.skew

    @property
    def true_now(self):
        return super()._now()


@dataclass(frozen=True)
class Sent:
    at: int
    channel_id: int
    text: str
    pings: list[int]
    buttons: list[str]
    has_picture: bool


class Faults:
    """Each fault lasts until `lift`, through restarts. Pictures are a dot, to save time."""

    def __init__(self, world):
        self.world = world
        self.sent = []
        # The same, with each board that took the place of another.
        self.shown = []
        # The stretches of time in which nobody could move.
        self.outages = []
        self.painter_fails = False
        self._refusals = []
        # The path of a post that Discord is to take, and then not answer.
        self._unanswered = None

    @contextmanager
    def installed(self):
        dispatch, draw = router.dispatch, Studio.draw

        def answer(backend, method, path, **request):
            self._refuse_if_due(method, path, request)
            response, body = dispatch(backend, method, path, **request), request.get("json") or {}
            if method == "POST" and fnmatch(path, "/channels/*/messages"):
                self.sent.append(self._note(path, body, request["files"]))
                if path == self._unanswered:
                    self._unanswered = None
                    self.refuse(path, 503)
                    raise BackendError(503, 0, _INJECTED)
            elif method == "PATCH" and fnmatch(path, "/channels/*") and "attachments" in body:
                self._note(path, body, request["files"])
            return response

        def draw_dot(studio, name, names, language, paint, alt):
            return draw(studio, name, names, language, self._paint, alt)

        with ExitStack() as stack:
            stack.enter_context(patch.object(router, "dispatch", answer))
            stack.enter_context(patch.object(Studio, "draw", draw_dot))
            for name in [name for name in logging.root.manager.loggerDict if name[:4] == "bot."]:
                logging.getLogger(name).addFilter(_not_injected)
                stack.callback(logging.getLogger(name).removeFilter, _not_injected)
            yield self

    @property
    def active(self):
        return bool(self._refusals or self.painter_fails)

    def refuse(self, path, status, code=0, *, method="POST", only_if=lambda request: True):
        self._refusals.append((method, path, status, code, only_if))

    def refuse_posts(self, channel, status, code=0, **condition):
        self.refuse(f"/channels/{channel.id}/messages", status, code, **condition)

    @contextmanager
    def answer_lost(self, channel):
        """Discord takes the next post to a channel but says that it failed, and takes no more."""
        others, self._unanswered = list(self._refusals), f"/channels/{channel.id}/messages"
        yield
        self._refusals, self._unanswered = others, None

    @contextmanager
    def threads_used_up(self, seconds):
        """No thread can be opened, as `RequestPace` says when Discord's limit is reached."""
        with patch.object(
            discord.TextChannel, "create_thread", side_effect=discord.RateLimited(seconds)
        ):
            yield

    def lift(self):
        self._refusals, self.painter_fails = [], False

    @contextmanager
    def outage(self):
        began = self.world.true_now
        yield
        self.outages.append(range(began, self.world.true_now))

    @asynccontextmanager
    async def gateway_lost(self):
        await self.world.report("shard_disconnect", 0)
        with self.outage():
            yield
        await self.world.report("shard_resumed", 0)

    @contextmanager
    def api_down(self):
        """Every request fails, while the gateway stays up."""
        others = self._refusals
        self._refusals = [("*", "*", 503, 0, lambda request: True)]
        with self.outage():
            yield
        self._refusals = others

    @asynccontextmanager
    async def server_down(self):
        await self.world.report("guild_unavailable", self.world.bot.get_guild(self.world.guild.id))
        with self.outage():
            yield
        await self.world.report("guild_available", self.world.bot.get_guild(self.world.guild.id))

    @asynccontextmanager
    async def unreadable(self, match_id, column="clock"):
        """A column of the match's row holds rubbish, until the bot's owner mends it."""
        change = f"UPDATE matches SET {column} = ? WHERE id = ?"
        async with self.world.store.database.writing() as session:
            good = await session.value(f"SELECT {column} FROM matches WHERE id = ?", match_id)
            await session.run(change, f"{{{_INJECTED}", match_id)
        # A timer or a held ping comes upon the damage, and rightly logs it.
        quiet = partial(patch.object, attribute="exception")
        with self.outage(), quiet(timers.log), quiet(sending.log):
            yield
        async with self.world.store.database.writing() as session:
            await session.run(change, good, match_id)

    @contextmanager
    def disk_full(self):
        failure = StorageFailure(_INJECTED)
        with patch.object(bot_state, "write_alive", side_effect=failure), self.outage():
            yield

    def to(self, channel):
        return [each for each in self.sent if each.channel_id == channel.id]

    def _paint(self, scene):
        if self.painter_fails:
            raise FileNotFoundError(_INJECTED)
        return Image.new("RGB", (2, 2))

    def _refuse_if_due(self, method, path, request):
        for its_method, pattern, status, code, only_if in self._refusals:
            if fnmatch(method, its_method) and fnmatch(path, pattern) and only_if(request):
                raise BackendError(status, code, _INJECTED)

    def _note(self, path, body, files):
        items = [item for row in body.get("components") or [] for item in row["components"]]
        pings = [int(each) for each in body["allowed_mentions"].get("users", ())]
        buttons = [item["custom_id"] for item in items if "custom_id" in item]
        at, channel_id = self.world.true_now, int(path.split("/")[2])
        self.shown.append(Sent(at, channel_id, body["content"], pings, buttons, bool(files)))
        return self.shown[-1]


def has_files(request):
    return bool(request["files"])


def holds(word):
    return lambda request: word in str(request["json"])


def _not_injected(record):
    """The bot logs these faults as errors, which would fail the test."""
    return _INJECTED not in logging.Formatter().format(record)
