"""Runs inside the emulated machine, as its Discord, its players and its owner's hands."""

import asyncio
import json
import os
import sqlite3
import subprocess
import termios
import traceback
import tty
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

from bot.core.position import Position
from bot.core.steps import any_move
from bot.games.registry import GAMES
from bot.matches.table import User
from tests.process import loopback
from tests.process.loopback import Loopback, Place

DATABASE = "file:/var/lib/arboleda/arboleda.db?mode=ro"
AT_ONCE = 3
# An emulated processor is some twenty times as slow as a real one.
loopback.PATIENCE_SECONDS = 900


def sql(statement: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(DATABASE, uri=True, timeout=60)) as database:
        return database.execute(statement, values).fetchall()


def moves_of(match_id: str) -> list[str]:
    statement = "SELECT move FROM events WHERE match_id = ? AND kind = 'moved' ORDER BY seq"
    return [move for (move,) in sql(statement, match_id)]


class Agent:
    def __init__(self, discord: Loopback, line: int) -> None:
        self._discord, self._line, self._rng = discord, line, Random()

    def say(self, **said: object) -> None:
        with os.fdopen(self._line, "wb", closefd=False) as line:
            line.write(json.dumps(said).encode() + b"\n")

    async def shell(self, command: str, typed: str) -> tuple[int, str]:
        return await asyncio.to_thread(at_a_terminal, command, typed)

    async def logins(self, at_least: int = 0) -> int:
        """How many there have been since the machine booted."""
        await self._discord.until(lambda: len(self._discord.identified) >= at_least)
        return len(self._discord.identified)

    async def outage(self, begins: bool) -> None:
        self._discord.faults = {"gateway": 503} if begins else {}
        if begins:
            self._discord.drop_connections()
        else:
            await self._discord.until(lambda: self._discord.sockets)

    async def owner_was_told(self, words: str) -> None:
        messages = self._discord.posts[loopback.dm_of(901)]
        await self._discord.until(lambda: any(words in each.content for each in messages))

    async def stored(self) -> dict[str, list[str]]:
        return {each: moves_of(each) for (each,) in sql("SELECT id FROM matches")}

    async def play(self, turns: int) -> None:
        """So many turns for each of a few players, who wait for the picture of each."""
        live = [each for (each,) in sql("SELECT id FROM matches WHERE status = 'playing'")]
        self._rng.shuffle(live)
        await asyncio.gather(*(self._player(live, turns) for _ in range(AT_ONCE)))

    async def hint(self) -> bool:
        """It needs the worker, which is a second process."""
        match_id, seq = sql("SELECT id, seq FROM matches WHERE status = 'playing'")[0]
        _, place, mover = self._turn(match_id)
        answer = await self._discord.press(place, mover, f"hint:{match_id}:{seq}")
        return answer.file_start == b"\x89PNG"

    async def _player(self, live: list[str], turns: int) -> None:
        for _ in range(turns):
            await self._move(live.pop())

    async def _move(self, match_id: str) -> None:
        position, place, mover = self._turn(match_id)
        move = any_move(position.game.composer, position.view, self._rng)
        posts = self._discord.posts[place.thread_id]
        seen = len(posts)
        answer = await self._discord.slash(place, mover, "move", move=move)
        self.say(acknowledged={match_id: len(position.moves) + 1})
        assert len(moves_of(match_id)) > len(position.moves), answer
        await self._discord.until(lambda: any(p.file_start == b"\x89PNG" for p in posts[seen:]))

    def _turn(self, match_id: str) -> tuple[Position, Place, User]:
        """Read with plain SQL, which suits the release's format and the present one alike."""
        columns = "game, setup, guild_id, channel_id, thread_id"
        ((game, setup, *place),) = sql(f"SELECT {columns} FROM matches WHERE id = ?", match_id)
        seats = sql("SELECT user_id, name FROM seats WHERE match_id = ? ORDER BY number", match_id)
        position = Position.start(GAMES[game], json.loads(setup), len(seats))
        for move in moves_of(match_id):
            position = position.after(move)
        return position, Place(*place), User(*seats[position.to_move])


def at_a_terminal(command: str, typed: str) -> tuple[int, str]:
    """Run a command, and type a line when it asks for a token. Gives all that the screen showed."""
    ours, theirs = os.openpty()
    words = ["setsid", "--ctty", "--wait", "sh", "-c", command]
    environment = {"PATH": os.environ["PATH"], "HOME": "/root", "SYSTEMD_PAGER": ""}
    with subprocess.Popen(
        words, stdin=theirs, stdout=theirs, stderr=theirs, cwd="/root", env=environment
    ) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
                if typed and shown.endswith(b"not be shown: "):
                    os.write(ours, typed.encode() + b"\n")
    os.close(ours)
    return process.returncode, shown.decode(errors="replace").replace("\r", "")


async def main(line: int) -> None:
    # The server of the first fifty matches of tests/process/crowd.py.
    async with Loopback([Place(1 << 22, 1 << 22, 10**17)]).listening() as discord:
        await asyncio.to_thread(Path("/run/trial-port").write_text, str(discord.port))
        await asyncio.to_thread(subprocess.run, ["systemd-notify", "--ready"])
        agent, requests = Agent(discord, line), os.fdopen(line, "rb", closefd=False)
        agent.say(answer="booted")
        while True:
            name, *arguments = json.loads(await asyncio.to_thread(requests.readline))
            try:
                agent.say(answer=await getattr(agent, name)(*arguments))
            except Exception:
                agent.say(error=traceback.format_exc())


if __name__ == "__main__":
    serial = os.open("/dev/ttyS1", os.O_RDWR | os.O_NOCTTY)
    tty.setraw(serial, termios.TCSAFLUSH)
    asyncio.run(main(serial))
