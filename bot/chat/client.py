"""The Discord client: it starts and stops the parts, and passes on what Discord reports."""

import asyncio
import logging
from functools import partial

import discord

from bot.chat import actions, commands, places
from bot.chat.chore import Chore, Work
from bot.chat.courier import Courier
from bot.chat.services import Services
from bot.matches import mail, privacy, threads, timers
from bot.storage.rows import Obstacle

log = logging.getLogger(__name__)

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)

# The bot never joins a voice channel, so the libraries for that are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Arboleda(discord.AutoShardedClient):
    def __init__(self, services: Services) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=1,
        )
        self.services = services
        self.club = services.club
        self.tree = commands.tree(self, services.club.games.values())
        self._courier = Courier(self, services)
        self._chores: list[Chore] = []

    async def setup_hook(self) -> None:
        club = self.club
        await club.open()
        await commands.sync(self.tree, club)
        await mail.retry_now(club)
        work: dict[str, Work] = {
            "outbox": self._courier.work,
            "clocks": partial(timers.run_clocks, club),
            "computers": partial(timers.run_computers, club, self.services.thinker),
            "servers": partial(privacy.forget_servers, club),
        }
        self._chores = [Chore(self, name, each, club.now) for name, each in work.items()]
        club.on_change = self._wake
        invite = discord.utils.oauth_url(
            self.application_id or 0, permissions=places.LEAST_PERMISSIONS
        )
        log.info("Invite the bot to a server with %s", invite)

    async def connect(self, *, reconnect: bool = True) -> None:
        # One shard serves until there is a gateway to ask how many Discord wants.
        self.shard_count = None  # type: ignore[assignment]
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        chores, self._chores = self._chores, []
        for chore in chores:
            await chore.stop()
        await self._courier.stop()
        await self.services.close()
        # A client that never logged in has no loop, and nothing else to close.
        if isinstance(self.loop, asyncio.AbstractEventLoop):
            await super().close()

    def _wake(self) -> None:
        for chore in self._chores:
            chore.wake()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _PRESSES:
            await actions.route(interaction)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await threads.report(self.club, event.thread_id, Obstacle.DELETED)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await threads.report(self.club, channel.id, Obstacle.DELETED)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await threads.report(self.club, event.thread_id, Obstacle.LOCKED)
        else:
            await threads.report_unlocked(self.club, event.thread_id)

    async def on_ready(self) -> None:
        log.info("Connected to Discord, in %d servers", len(self.guilds))
        # Discord does not tell of a removal that happened while the bot was down.
        await privacy.note_servers(self.club, {guild.id for guild in self.guilds})

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await privacy.note_server(self.club, guild.id, present=True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await privacy.note_server(self.club, guild.id, present=False)
