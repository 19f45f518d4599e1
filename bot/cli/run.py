"""Start the bot. It needs DISCORD_TOKEN, in the environment or in .env."""

import argparse
import asyncio
import logging
import os
import signal
import threading
from contextlib import suppress

from bot import settings
from bot.app import create_bot
from bot.chat.client import Arboleda, DiscordUnreachable, TokenRejected
from bot.cli import Failure, PassingFailure, logs, memory
from bot.cli.owner import plain_words, shelf_of
from bot.storage import lock, schema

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
    new = not schema.version(chosen.database)
    with lock.hold(chosen.database):
        log.info("Starting on %s%s", chosen.database, ", a new database" if new else "")
        try:
            asyncio.run(_serve(create_bot(chosen.database, backups=shelf_of(chosen)), token))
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


async def _serve(bot: Arboleda, token: str) -> None:
    loop = asyncio.get_running_loop()
    stop: asyncio.Future[None] = loop.create_future()
    # Windows has no such handlers. There, Ctrl-C cancels this task.
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, _stop, stop)
    serving = asyncio.create_task(bot.serve(token))
    try:
        await asyncio.wait([serving, stop], return_when=asyncio.FIRST_COMPLETED)
        if serving.done():
            serving.result()
    finally:
        # It is not waited for: while it reconnects, discord.py swallows a cancellation.
        serving.cancel()
        await bot.close()


def _stop(stop: asyncio.Future[None]) -> None:
    log.info("Stopping")
    stop.cancel()
    deadline = threading.Timer(_STOP_SECONDS, _leave)
    deadline.daemon = True
    deadline.start()


def _leave() -> None:
    """A thread cannot be cancelled, and one may be waiting for a slow disk or a name server."""
    log.warning("Stopped without waiting for unfinished work. Every saved move is safe.")
    os._exit(0)
