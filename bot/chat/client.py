"""The Discord client: it starts and stops the parts, and passes on what Discord reports."""

import asyncio
import logging
import sys
from functools import partial
from typing import Any

import discord

from bot.chat import commands, library_patches
from bot.chat.kit import actions, discord_errors, places
from bot.chat.kit.chore import Chore, Work
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.services import Services
from bot.chat.learn import review, welcome
from bot.chat.manage.alerts import Alerts
from bot.chat.manage.logins import Logins
from bot.chat.outbox.courier import Courier
from bot.chat.outbox.living_panels import LivingPanels
from bot.chat.outbox.request_pace import RequestPace
from bot.matches import timers
from bot.matches.daily_post import schedule
from bot.matches.durations import MINUTE
from bot.matches.leagues import running
from bot.matches.manage import privacy, restored
from bot.matches.manage.daily_backup import DailyBackup
from bot.matches.outbox import queue, threads
from bot.matches.start import servers
from bot.model.match import Match, Obstacle
from bot.storage.file.checkpoints import Checkpoints
from bot.storage.file.database import StorageFailure
from bot.storage.file.side_notes import SideNotes

log = logging.getLogger(__name__)

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_AUTHENTICATION_FAILED = 4004
_SYNC_AGAIN_AFTER = 5 * MINUTE
# discord.py would wait half a minute for the gateway to answer a goodbye.
_GOODBYE_SECONDS = 1
_PROBE_SECONDS = 10

# The bot never joins a voice channel, so the libraries for that are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class TokenRejected(Exception):
    """Discord does not know the token. Trying it again is of no use."""


class DiscordUnreachable(Exception):
    """The network or Discord failed. Trying again later may work."""


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Arboleda(discord.AutoShardedClient):
    def __init__(self, services: Services) -> None:
        pace = RequestPace()
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=pace.trace(),
            shard_count=1,
        )
        library_patches.keep_no_rate_limits(self)
        self.services = services
        self.store = services.store
        self.tree = commands.tree(self, services.store.games.values())
        self._courier = Courier(self, services, partial(self._wake, "outbox"), pace)
        self.side_notes = SideNotes(self.store.database.path)
        self.alerts = Alerts(self, self.store, self.side_notes)
        self.daily_backup = DailyBackup(self.store)
        self._checkpoints = Checkpoints(self.store.database, lambda: self.store.now())
        self._logins = Logins(self.side_notes, now)
        self._chores: dict[str, Chore] = {}
        self._sync_at: int | None = 0
        self._servers_known = False
        self._closing: asyncio.Task[None] | None = None

    async def serve(self, token: str) -> None:
        """Log in and play until closed. Raises TokenRejected and DiscordUnreachable."""
        library_patches.keep_no_threads()
        try:
            await self.start(token)
        except discord.LoginFailure:
            raise TokenRejected from None
        except (*FAULTS, discord.GatewayNotFound, discord.ConnectionClosed) as error:
            cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
            closed = isinstance(cause, discord.ConnectionClosed) and cause.code
            if closed == _AUTHENTICATION_FAILED or getattr(cause, "status", None) == 401:
                raise TokenRejected from None
            raise DiscordUnreachable(str(cause) or type(cause).__name__) from None

    async def setup_hook(self) -> None:
        store = self.store
        await store.open()
        # Nobody can move until the gateway answers.
        store.downtime.note(0, connected=False)
        store.downtime.probe = self._api_answers
        self.alerts.start()
        await privacy.erase_again(store)
        await restored.show_again(store)
        await queue.retry_now(store)
        work: dict[str, Work] = {
            "commands": self._sync_commands,
            "panels": LivingPanels(self.services).work,
            "outbox": self._courier.work,
            "clocks": partial(timers.run_clocks, store),
            "computers": partial(timers.run_computers, store, self.services.thinker),
            "reviews": partial(review.work, self, self.services),
            "leagues": partial(running.run, store),
            "daily posts": partial(schedule.run, store),
            "servers": self._forget_servers,
            "erased tries": partial(privacy.forget_tries, store),
            "checkpoints": self._checkpoints.work,
            "backups": self.daily_backup.work,
        }
        self._chores = {name: Chore(self, name, each, store.now) for name, each in work.items()}
        store.database.on_write = self._note_write
        store.on_change = self._wake
        store.on_turn = self._note_turn
        panels = self.services.panels
        store.on_saved, store.present = panels.note_saved, panels.present
        panels.on_due = partial(self._wake, "panels")
        invite = discord.utils.oauth_url(
            self.application_id or 0, permissions=places.LEAST_PERMISSIONS
        )
        log.info("Invite the bot to a server with %s", invite)

    async def connect(self, *, reconnect: bool = True) -> None:
        # One shard serves until there is a gateway to ask how many Discord wants.
        self.shard_count = None  # type: ignore[assignment]
        await self._logins.wait()
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        self.store.downtime.note(shard_id or 0, connected=False)
        await super().before_identify_hook(shard_id, initial=initial)
        await self._logins.take()

    async def close(self) -> None:
        """Every caller waits for the one closing, which goes on even if they are cancelled."""
        self._closing = self._closing or asyncio.create_task(self._close())
        await asyncio.shield(self._closing)

    async def _close(self) -> None:
        chores, self._chores = self._chores, {}
        for chore in chores.values():
            await chore.stop()
        await self.alerts.stop()
        await self._courier.stop()
        await self.services.close()
        # A client that never logged in has no loop, and nothing else to close.
        if isinstance(self.loop, asyncio.AbstractEventLoop):
            goodbye = asyncio.create_task(super().close())
            await asyncio.wait([goodbye], timeout=_GOODBYE_SECONDS)
            if not goodbye.done():
                await library_patches.hang_up(self)
            await goodbye

    async def _sync_commands(self) -> int | None:
        """Once. Matches go on meanwhile, with the commands that Discord has already."""
        if self._sync_at is not None and self._sync_at <= now():
            try:
                await commands.sync(self.tree, self.store)
                self._sync_at = None
            except (*FAULTS, StorageFailure) as error:
                self._sync_at = now() + _SYNC_AGAIN_AFTER if discord_errors.passing(error) else None
                if self._sync_at:
                    log.warning("Could not update the commands (%r). Trying again soon.", error)
                else:
                    log.error("Discord refused the commands: %s", error)
        return self._sync_at

    async def _api_answers(self) -> bool:
        try:
            async with asyncio.timeout(_PROBE_SECONDS):
                await self.application_info()
        except FAULTS as error:
            return not discord_errors.passing(error)
        return True

    async def _forget_servers(self) -> int | None:
        """Not before Discord has said where the bot is: it may have been invited back."""
        known = self._servers_known and not self.store.downtime.running
        return await privacy.forget_servers(self.store) if known else None

    def _wake(self, *names: str) -> None:
        """The chores of these names, or else all."""
        for name, chore in self._chores.items():
            if name in names or not names:
                chore.wake()

    def _note_turn(self, match: Match) -> None:
        self._wake("outbox")
        if clocks := self._chores.get("clocks"):
            clocks.wake_by(timers.clocks_needed_by(self.store, match))

    def _note_write(self) -> None:
        if checkpoints := self._chores.get("checkpoints"):
            checkpoints.wake_by(self._checkpoints.note_write())

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if isinstance(error := sys.exception(), StorageFailure):
            log.warning("The database cannot be written (%s), so %s is not noted.", error, event)
        else:
            await super().on_error(event, *args, **kwargs)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _PRESSES:
            await actions.route(interaction)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await threads.report(self.store, event.thread_id, Obstacle.DELETED)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await threads.report(self.store, channel.id, Obstacle.DELETED)
        await self.on_guild_available(channel.guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Also at each start, since Discord does not tell of channels deleted meanwhile."""
        self.store.downtime.note_server(guild.id, available=True)
        await servers.keep_channels(self.store, guild.id, {each.id for each in guild.channels})

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.store.downtime.note_server(guild.id, available=False)

    async def on_shard_ready(self, shard: int) -> None:
        """Note the servers that were down already, for which no event comes."""
        for guild in self.guilds:
            if guild.shard_id == shard and guild.unavailable:
                await self.on_guild_unavailable(guild)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await threads.report(self.store, event.thread_id, Obstacle.LOCKED)
        else:
            await threads.report_unlocked(self.store, event.thread_id)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.store.downtime.note(shard, connected=False)

    async def on_shard_connect(self, shard: int) -> None:
        self.store.downtime.note(shard, connected=True)
        self._wake()

    on_shard_resumed = on_shard_connect

    async def on_ready(self) -> None:
        log.info("Connected to Discord, in %d servers", len(self.guilds))
        # Discord does not tell of a removal that happened while the bot was down.
        present = {guild.id for guild in self.guilds}
        for guild_id in self.store.downtime.by_server.keys() - present - {0}:
            self.store.downtime.forget_server(guild_id)
        await privacy.note_servers(self.store, present)
        self._servers_known = True
        self._wake()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await privacy.note_server(self.store, guild.id, present=True)
        await self.on_guild_available(guild)
        await welcome.greet(self.store, guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.store.downtime.forget_server(guild.id)
        await privacy.note_server(self.store, guild.id, present=False)
