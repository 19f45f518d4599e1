"""Start the bot. It needs DISCORD_TOKEN, in the environment or in .env."""

import argparse
import asyncio
import logging
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot import settings
from bot.app import create_bot
from bot.chat.client import Arboleda, DiscordUnreachable, TokenRejected
from bot.cli import Failure, PassingFailure, logs, memory, volume
from bot.cli.monitor import Monitor
from bot.cli.owner import backups_of, plain_words
from bot.storage.file import lock, schema
from bot.storage.file.database import StorageFailure
from bot.storage.file.schema import UnusableDatabase
from bot.storage.file.side_notes import SideNotes

try:
    from uvloop import run as run_loop
except ImportError:  # uvloop is not built for every system. Python's own loop is a little slower.
    from asyncio import run as run_loop  # type: ignore[assignment]

log = logging.getLogger(__name__)

_STOP_SECONDS = 4.5
_LONGEST_CAUSE = 200


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "The settings are explained in .env.example."


@plain_words()
def main(args: argparse.Namespace) -> int:
    chosen = settings.read()
    token = chosen.require_token()
    logs.start(chosen.log_level, token)
    memory.be_frugal()
    # A file that is refused should cost no login, and get no lock file beside it.
    volume.require(chosen)
    backups = backups_of(chosen)
    backups.require_database()
    new = not schema.version(chosen.database)
    with lock.hold(chosen.database):
        log.info("Starting on %s%s", chosen.database, ", a new database" if new else "")
        bot = create_bot(chosen.database, backups=backups)
        try:
            with _noting_a_crash(bot.side_notes):
                run_loop(_serve(bot, token, chosen.heartbeat_url))
        except TokenRejected:
            raise Failure(
                "Discord rejected the token: it is mistyped, or has been reset.\n"
                + settings.HOW_TO_GET_A_TOKEN
            ) from None
        except DiscordUnreachable as error:
            cause = " ".join(logs.without(token, str(error)).split())[:_LONGEST_CAUSE]
            raise PassingFailure(
                f"Discord cannot be reached ({cause}).\nCheck this machine's network, and "
                "https://discordstatus.com, and start the bot again."
            ) from None
    log.info("Stopped")
    return 0


@contextmanager
def _noting_a_crash(notes: SideNotes) -> Iterator[None]:
    """A run that is still noted at the next start was killed, or died of an error."""
    notes.update(running=1, crashed=notes["crashed"] or notes["running"])
    try:
        yield
    except (TokenRejected, DiscordUnreachable, UnusableDatabase, StorageFailure, KeyboardInterrupt):
        notes.update(running=0)
        raise
    notes.update(running=0)


async def _serve(bot: Arboleda, token: str, heartbeat_url: str | None) -> None:
    loop = asyncio.get_running_loop()
    stop: asyncio.Future[None] = loop.create_future()
    # Windows has no such handlers. There, Ctrl-C cancels this task.
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, _stop, stop, bot.side_notes)
    serving = asyncio.create_task(bot.serve(token))
    try:
        async with Monitor(bot, heartbeat_url).running():
            await asyncio.wait([serving, stop], return_when=asyncio.FIRST_COMPLETED)
        if serving.done():
            serving.result()
    finally:
        # It is not waited for: while it reconnects, discord.py swallows a cancellation.
        serving.cancel()
        await bot.close()


def _stop(stop: asyncio.Future[None], notes: SideNotes) -> None:
    log.info("Stopping")
    notes.update(running=0)
    stop.cancel()
    deadline = threading.Timer(_STOP_SECONDS, _leave)
    deadline.daemon = True
    deadline.start()


def _leave() -> None:
    """A thread cannot be cancelled, and one may be waiting for a slow disk or a name server."""
    log.warning("Stopped without waiting for unfinished work. Every saved move is safe.")
    os._exit(0)
