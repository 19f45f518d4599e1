"""Try the bot in your browser, on a simulated Discord. It needs no token."""

import argparse
import asyncio
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from bot.app import create_bot
from bot.chat import demo
from bot.chat.client import Arboleda
from bot.cli import Failure
from bot.matches.durations import DAY
from bot.matches.manage import people
from bot.words import LANGUAGES, Words

if TYPE_CHECKING:
    from simcord import ChannelHandle, Env, MemberActor

_RETRY_SECONDS = 0.1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")
    parser.add_argument("--port", type=int, help="default: any that is free")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def main(args: argparse.Namespace) -> int:
    if find_spec("simcord") is None:
        raise Failure("the demo needs its extra: use scripts/run demo, or pip install '.[demo]'")
    if args.port is not None and not 0 < args.port < 2**16:
        raise Failure("--port must be from 1 to 65535")
    stopped = suppress(KeyboardInterrupt, asyncio.CancelledError)
    with TemporaryDirectory(prefix="arboleda-") as folder, stopped:
        try:
            asyncio.run(_serve(Path(folder) / "demo.db", args))
        except OSError as error:
            raise Failure(f"cannot serve the demo: {error.strerror or error}") from None
    return 0


async def _serve(database: Path, args: argparse.Namespace) -> None:
    _stop_on_sigterm()
    async with (
        simulated(create_bot(database), args.language) as (env, thread, viewers),
        env.preview(thread, viewers=viewers, layout="channel", port=args.port) as page,
    ):
        print(Words(args.language)("demo-address", address=page.url), flush=True)
        if not args.no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
        skipping = asyncio.create_task(_skip_days(env, page.refresh))
        try:
            await page.wait_closed()
        finally:
            skipping.cancel()


@asynccontextmanager
async def simulated(
    bot: Arboleda, language: str
) -> AsyncIterator[tuple["Env", "ChannelHandle", list["MemberActor"]]]:
    """Run the bot in a simulated server. Gives that, the demo's thread and its two people."""
    import simcord

    demo.prepare(bot)
    try:
        async with simcord.run(bot, settle_timeout=60) as env:
            guild = env.create_guild("Arboleda")
            channel = guild.create_text_channel("games")
            names = map(Words(language), ("demo-guest", "demo-friend"))
            viewers = [guild.add_member(env.create_user(name)) for name in names]
            for viewer in viewers:
                # The simulated Discord is always in English.
                async with people.change(bot.store, viewer.id) as person:
                    person.language = language
            await env.settle()
            async with demo.in_one_thread(bot, channel.id, language):
                yield env, channel.threads[0], viewers
    finally:
        await bot.close()


async def _skip_days(env: "Env", refresh: Callable[[], Awaitable[None]]) -> None:
    """Put the clock forward whenever that is asked for."""
    from simcord import SetupError

    while await demo.DAY_WANTED.wait():
        await asyncio.sleep(_RETRY_SECONDS)
        # The simulation refuses while it is busy, as with the press that asked for this.
        with suppress(SetupError):
            await env.advance_time(DAY)
            demo.DAY_WANTED.clear()
            await refresh()


def _stop_on_sigterm() -> None:
    """Tidy up as for Ctrl-C, but not by raising SIGINT, which a background job ignores."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))


def _has_screen() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    named = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, named))
