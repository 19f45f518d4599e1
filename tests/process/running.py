"""A real `arboleda run` process, which can reach nothing but a mock on loopback."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.settings import NAMES
from tests.process.loopback import PATIENCE_SECONDS, TOKEN

LAUNCH = Path(__file__).with_name("launch.py")


def environment(**settings):
    """The present one, without any real bot's settings. None leaves a setting out."""
    ours = {name: value for name, value in os.environ.items() if name not in NAMES}
    # The tests themselves may run in a container.
    given = {"DISCORD_TOKEN": TOKEN, "ARBOLEDA_REQUIRE_VOLUME": "no"} | settings
    return ours | {name: str(value) for name, value in given.items() if value is not None}


class Running:
    def __init__(self, discord, process):
        self.discord, self.process, self.pid = discord, process, process.pid
        self.log = ""
        self._logins = len(discord.identified)
        self._spoke = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    @asynccontextmanager
    async def start(cls, discord, folder, command=None, **settings):
        """The bot, with `folder` as its working folder. It is killed when the block ends."""
        process = await asyncio.create_subprocess_exec(
            *(command or (sys.executable, LAUNCH, str(discord.port))),
            cwd=folder,
            env=environment(**settings),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        running = cls(discord, process)
        try:
            yield running
        finally:
            await running.kill()

    async def connected(self):
        wanted = self._logins + self.discord.shards
        try:
            await self.discord.until(lambda: len(self.discord.identified) >= wanted)
        except TimeoutError:
            raise TimeoutError(f"the bot did not connect:\n{self.log}") from None

    async def says(self, words):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while words not in self.log:
                assert not self._reading.done(), self.log
                await self._spoke.wait()
                self._spoke.clear()

    def children(self):
        """The ids of its workers."""
        parents = {}
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
        return [pid for pid, parent in parents.items() if parent == self.pid]

    async def ended(self):
        """Its exit status, once it and its worker have both gone."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.shield(self._reading)
            return await self.process.wait()

    async def stop(self):
        self.process.terminate()
        return await self.ended()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.ended()

    async def _read(self):
        async for line in self.process.stdout:
            self.log += line.decode()
            self._spoke.set()
        self._spoke.set()
