"""Reports the running bot's health: to `arboleda health`, to systemd and to a heartbeat address."""

import asyncio
import json
import logging
import os
import socket
import struct
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress

import aiohttp

from bot.chat.client import Arboleda
from bot.chat.manage.health import Health
from bot.cli.health import address_of

log = logging.getLogger(__name__)

_ROUND_SECONDS = 15
_HEARTBEAT_SECONDS = 60
_HEARTBEAT_PATIENCE = aiohttp.ClientTimeout(total=10)


class Monitor:
    def __init__(self, bot: Arboleda, heartbeat_url: str | None) -> None:
        self._database, self._heartbeat_url = bot.store.database.path, heartbeat_url
        self._health = Health(bot, bot.store, bot.alerts, bot.daily_backup)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        server = await self._listen()
        tasks = [asyncio.create_task(self._feed_watchdog())]
        if self._heartbeat_url:
            tasks.append(asyncio.create_task(self._send_heartbeats(self._heartbeat_url)))
        for task in tasks:
            task.add_done_callback(_log_failure)
        _tell_systemd("READY=1")
        try:
            yield
        finally:
            if server:
                server.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self) -> asyncio.Server | None:
        if sys.platform != "linux":
            return None
        try:
            return await asyncio.start_unix_server(
                self._answer, address_of(self._database).decode()
            )
        except OSError as error:
            log.warning("`arboleda health` will not reach this bot: %s", error)
            return None

    async def _answer(self, _: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(ConnectionError):
            # A socket with no file has no permissions, so the kernel is asked who is calling.
            caller = writer.get_extra_info("socket")
            credentials = caller.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
            if struct.unpack("iII", credentials)[1] in (0, os.getuid()):
                writer.write(json.dumps(await self._health.examine()).encode())
                await writer.drain()

    async def _feed_watchdog(self) -> None:
        """These rounds also notice a low disk and a late post, so they go on without systemd."""
        # systemd gives its limit in microseconds. Four rounds fit in it.
        limit = os.environ.get("WATCHDOG_USEC", "")
        pause = min(int(limit) / 4e6, _ROUND_SECONDS) if limit.isdecimal() else _ROUND_SECONDS
        while True:
            frozen = [each for each in await self._health.examine() if each.frozen]
            if frozen:
                log.error("The %s is stuck: %s", frozen[0].part, frozen[0].text)
            else:
                _tell_systemd("WATCHDOG=1")
            await asyncio.sleep(pause)

    async def _send_heartbeats(self, url: str) -> None:
        last_fault, pause = None, 0.0
        while True:
            if all(each.well for each in await self._health.examine()):
                fault, pause = await _call(url), _HEARTBEAT_SECONDS
                if fault and fault != last_fault:
                    log.warning("The heartbeat address was not reached: %s", fault)
                last_fault = fault
            else:
                # It looks often at first, so that the first one comes as soon as the bot is up.
                pause = min(pause + 0.5, _HEARTBEAT_SECONDS)
            await asyncio.sleep(pause)


def _log_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled():
        log.error("The bot's health is no longer reported", exc_info=task.exception())


async def _call(url: str) -> str | None:
    """Gives the fault, if any, without the address: whoever knows that can fake a heartbeat."""
    try:
        async with (
            aiohttp.ClientSession(timeout=_HEARTBEAT_PATIENCE) as session,
            session.get(url, allow_redirects=False) as response,
        ):
            return None if response.status < 300 else f"it answered {response.status}"
    except (aiohttp.ClientError, OSError, ValueError) as error:
        return type(error).__name__


def _tell_systemd(news: str) -> None:
    """systemd's notification protocol: one datagram, to a socket that it names."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(news.encode(), "\0" + address[1:] if address[0] == "@" else address)
