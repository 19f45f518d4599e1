"""Asks the worker process for moves and opinions. It starts on need and stops when idle."""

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
# Searches are bounded by steps to a few seconds. This is for a worker that has hung.
_PATIENCE_SECONDS = 20.0
# Judging a move takes several searches.
_ANALYSIS_FACTOR = 3


class WorkerFailed(Exception):
    """Two workers in a row died or overran."""


class RandomMove(str):
    """What is played when the worker fails. It is legal, but no level's choice."""

    __slots__ = ()


class Thinker:
    def __init__(self, now: Callable[[], int], patience: float = _PATIENCE_SECONDS) -> None:
        self._now = now
        self._patience = patience
        self._lock = asyncio.Lock()
        self._analysing = asyncio.Lock()
        self._used_at = 0
        self.process: subprocess.Popen[bytes] | None = None

    async def choose(self, game: AnyGame, view: Any, level: Level, seed: int) -> str:
        """The computer's move or, if a fresh worker fails too, a `RandomMove`."""
        try:
            move = await self._answer((game.computer, view, level, seed), self._patience)
            # A move that rolls a die cannot be applied to a view, but is none the worse.
            with suppress(UnusableRecord):
                game.rules.apply(view, move)
        except (WorkerFailed, IllegalMove) as error:
            log.warning("The computer player failed (%r), so a quick move is played", error)
            if not self._lock.locked():
                self.stop()
            return RandomMove(any_move(game.composer, view, Random(seed)))
        return move

    async def analyse(self, function: Callable[..., str], *arguments: object) -> str:
        """Run a function in the worker, and give the line that it returns. Raises WorkerFailed.

        Analyses have their own queue, so that a move or a hint waits for one of them at most.
        """
        async with self._analysing:
            return await self._answer((function, *arguments), _ANALYSIS_FACTOR * self._patience)

    async def rest(self) -> int | None:
        """Stop the worker if it is idle. Gives the time at which to ask again, if any."""
        if self._lock.locked():
            return self._now() + IDLE_AFTER
        if self._now() >= self._used_at + IDLE_AFTER:
            self.stop()
        return self._used_at + IDLE_AFTER if self.process else None

    def stop(self) -> None:
        process, self.process = self.process, None
        if process is not None:
            # Leaving the block closes the pipes and reaps the process.
            with suppress(OSError), process:
                process.kill()

    async def _answer(self, call: tuple[object, ...], patience: float) -> str:
        question = pickle.dumps(call)
        try:
            return await self._attempt(question, patience)
        except (OSError, EOFError) as error:
            log.warning("The worker failed (%r), so a fresh one is asked", error)
        try:
            return await self._attempt(question, patience)
        except (OSError, EOFError) as error:
            raise WorkerFailed(str(error)) from error

    async def _attempt(self, question: bytes, patience: float) -> str:
        async with self._lock:
            self._used_at = self._now()
            try:
                return await asyncio.to_thread(self._ask, self._worker(), question, patience)
            except BaseException:
                # Also when cancelled, or the next question would be given this one's answer.
                self.stop()
                raise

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

    def _ask(self, process: subprocess.Popen[bytes], question: bytes, patience: float) -> str:
        assert process.stdin and process.stdout
        watchdog = threading.Timer(patience, process.kill)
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
