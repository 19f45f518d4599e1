"""Try the bot in your browser, on a simulated Discord. It needs no token."""

import argparse
import asyncio
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import create_bot
from bot.chat import demo
from bot.cli import Failure
from bot.matches.manage import people
from bot.words import LANGUAGES, Words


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
    import simcord

    _stop_on_sigterm()
    bot, say = create_bot(database), Words(args.language)
    try:
        async with simcord.run(bot, settle_timeout=60) as env:
            guild = env.create_guild("Arboleda")
            channel = guild.create_text_channel("games")
            viewers = [
                guild.add_member(env.create_user(say(k))) for k in ("demo-guest", "demo-friend")
            ]
            for viewer in viewers:
                # The simulated Discord is always in English.
                async with people.change(bot.store, viewer.id) as person:
                    person.language = args.language
            await env.settle()
            await demo.welcome(bot, channel.id, args.language)
            thread = channel.threads[0]
            async with env.preview(
                thread, viewers=viewers, layout="channel", port=args.port
            ) as page:
                print(say("demo-address", address=page.url), flush=True)
                if not args.no_browser and _has_screen():
                    threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
                await page.wait_closed()
    finally:
        await bot.close()


def _stop_on_sigterm() -> None:
    """Tidy up as for Ctrl-C, but not by raising SIGINT, which a background job ignores."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))


def _has_screen() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    named = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, named))
