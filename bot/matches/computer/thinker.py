"""Asks the worker process for moves, starting it on need and stopping it when idle."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from bot.core.errors import IllegalMove, UnusableRecord
from bot.core.game import AnyGame, Level
from bot.core.steps import any_move
from bot.matches.durations import MINUTE

log = logging.getLogger(__name__)

IDLE_AFTER = 5 * MINUTE
# Searches are bounded by steps to about a second. This is for a worker that has hung.
_PATIENCE_SECONDS = 20.0


class Thinker:
    def __init__(self, now: Callable[[], int], patience: float = _PATIENCE_SECONDS) -> None:
        self._now = now
        self._patience = patience
        self._lock = asyncio.Lock()
        self._used_at = 0
        self.process: subprocess.Popen[bytes] | None = None

    async def choose(self, game: AnyGame, view: Any, level: Level, seed: int) -> str:
        """The computer's move or, if the worker fails, a quick legal one."""
        question = pickle.dumps((game.computer, view, level, seed))
        async with self._lock:
            self._used_at = self._now()
            try:
                move = await asyncio.to_thread(self._ask, self._worker(), question)
                # A move that rolls a die cannot be applied to a view, but is none the worse.
                with suppress(UnusableRecord):
                    game.rules.apply(view, move)
            except (OSError, EOFError, IllegalMove) as error:
                log.warning("The computer player failed (%r), so a quick move is played", error)
                self.stop()
                return any_move(game.composer, view, Random(seed))
        return move

    async def rest(self) -> int | None:
        """Stop the worker if it is idle. Gives the time at which to ask again, if any."""
        async with self._lock:
            if self._now() >= self._used_at + IDLE_AFTER:
                self.stop()
            return self._used_at + IDLE_AFTER if self.process else None

    def stop(self) -> None:
        process, self.process = self.process, None
        if process is not None:
            # Leaving the block closes the pipes and reaps the process.
            with suppress(OSError), process:
                process.kill()

    def _worker(self) -> subprocess.Popen[bytes]:
        if self.process is None or self.process.poll() is not None:
            self.stop()
            # Plain pipes, unlike a process pool, leave no orphan when the bot is killed.
            environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
            environment.pop("DISCORD_TOKEN", None)
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "bot.matches.computer.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment,
            )
        return self.process

    def _ask(self, process: subprocess.Popen[bytes], question: bytes) -> str:
        assert process.stdin and process.stdout
        watchdog = threading.Timer(self._patience, process.kill)
        watchdog.start()
        try:
            process.stdin.write(question)
            process.stdin.flush()
            answer = process.stdout.readline()
        finally:
            watchdog.cancel()
        if not answer.endswith(b"\n"):
            raise EOFError("the worker died or overran")
        return answer.decode().strip()
