"""How the running bot is, part by part, in words for its owner's terminal."""

import asyncio
import sqlite3
from datetime import UTC, datetime
from time import monotonic
from typing import NamedTuple

import discord

from bot.chat.kit import places
from bot.chat.manage.alerts import Alerts
from bot.core.phrases import Phrase
from bot.matches.durations import MINUTE
from bot.matches.manage import probe
from bot.matches.manage.daily_backup import DailyBackup
from bot.matches.store import Store
from bot.storage.file import schema
from bot.storage.file.database import StorageFailure

_DATABASE_SECONDS = 10
# Far longer, since a restart would only add to the backlog of a bot that is merely busy.
_STUCK_SECONDS = 120
_LONGEST_WAIT = 15 * MINUTE
_LEAST_MEGABYTES = 100


class Finding(NamedTuple):
    part: str
    well: bool
    text: str
    # Whether a restart is the likely cure. An outage, a full disk and damage all outlast one.
    frozen: bool = False


class Health:
    def __init__(
        self, client: discord.AutoShardedClient, store: Store, alerts: Alerts, backup: DailyBackup
    ) -> None:
        self._client, self._store, self._alerts, self._backup = client, store, alerts, backup
        # By letter, when it was first seen to be late. A retry moves the time in its row.
        self._late_since: dict[int, int] = {}
        self._backed_up_at: int | None = None
        self._reading: asyncio.Task[str | None] | None = None
        self._asked_at = 0.0

    async def examine(self) -> list[Finding]:
        """Check each part of the bot, and raise an alert if the disk is low."""
        loop = Finding("event loop", True, "it answers")
        database = await self._database()
        return [loop, database, self._gateway(), self._posts(), self._disk(), self._backups()]

    async def _database(self) -> Finding:
        # One that is late keeps its place in the queue, where a new one would go to the back.
        if self._reading is None or self._reading.done():
            self._reading, self._asked_at = asyncio.create_task(self._use_database()), monotonic()
        reading, asked_at = self._reading, self._asked_at
        await asyncio.wait([reading], timeout=_DATABASE_SECONDS)
        if not reading.done():
            waited = monotonic() - asked_at
            return Finding(
                "database", False, f"no answer in {waited:.0f} s", waited > _STUCK_SECONDS
            )
        if fault := reading.result():
            return Finding("database", False, fault)
        if self._alerts.database_is_damaged:
            return Finding("database", False, "it is damaged. Stop the bot, and restore a backup")
        return Finding("database", True, "it answers")

    async def _use_database(self) -> str | None:
        """Try both of the database's connections, and describe the fault if one fails."""
        try:
            late, self._backed_up_at = await probe.take(self._store)
        except (StorageFailure, sqlite3.Error) as error:
            if schema.is_damage(error.__cause__ or error):
                self._alerts.report(Phrase("alert-database"))
            return f"it cannot be used ({error})"
        since, now = self._late_since, self._store.now()
        self._late_since = {each: min(since.get(each, due), now) for each, due in late.items()}
        return None

    def _gateway(self) -> Finding:
        client = self._client
        if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
            advice = "The bot keeps trying. Check the network, and https://discordstatus.com"
            return Finding("gateway", False, f"not connected to Discord. {advice}")
        invite = discord.utils.oauth_url(
            client.application_id or 0, permissions=places.LEAST_PERMISSIONS
        )
        text = f"connected. Servers: {len(client.guilds)}\nInvite the bot with {invite}"
        return Finding("gateway", True, text)

    def _posts(self) -> Finding:
        if not self._late_since:
            return Finding("posts", True, "none is waiting")
        waited = self._store.now() - min(self._late_since.values())
        text = f"the oldest has waited {waited // MINUTE} min"
        if waited < _LONGEST_WAIT:
            return Finding("posts", True, text)
        return Finding("posts", False, f"{text}. The log says why it cannot be sent")

    def _disk(self) -> Finding:
        try:
            megabytes = probe.spare_megabytes(self._store)
        except OSError as error:
            return Finding("disk", False, f"it cannot be read ({error})")
        text = f"{megabytes:,} MB to spare after the next backup"
        if megabytes >= _LEAST_MEGABYTES:
            return Finding("disk", True, text)
        self._alerts.report(Phrase("alert-disk", megabytes=megabytes))
        return Finding("disk", False, f"only {text}. Make room, or keep fewer backups")

    def _backups(self) -> Finding:
        if self._backup.fault:
            return Finding("backup", False, f"it failed: {self._backup.fault}")
        if not self._backed_up_at:
            return Finding("backup", True, "none yet. The first comes a day after a match")
        made = datetime.fromtimestamp(self._backed_up_at, UTC)
        return Finding("backup", True, f"the last was made at {made:%Y-%m-%d %H:%M} UTC")
