"""Ask the running bot how it is. It exits with 0 if all is well, and otherwise with 1."""

import argparse
import json
import os
import socket
import sys
from hashlib import sha256
from pathlib import Path

from bot import settings
from bot.cli import Failure

_PATIENCE_SECONDS = 15
_NEEDED_TO_PLAY = ("event loop", "database", "gateway")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--playable",
        action="store_true",
        help="judge only what a move needs: the event loop, the database and the gateway",
    )


def main(args: argparse.Namespace) -> int:
    if sys.platform != "linux":
        raise Failure("`health` needs Linux. `check` works anywhere.")
    try:
        findings = _ask(settings.read().database)
    except settings.InvalidSetting as error:
        findings = [("settings", False, str(error))]
    else:
        findings = [each for each in findings if each[0] in _NEEDED_TO_PLAY or not args.playable]
    for part, well, text in findings:
        line = f"{'ok' if well else 'FAULT':<7}{part.capitalize()}: {text}"
        print(line.replace("\n", "\n" + " " * 7))
    return 0 if all(well for _, well, _ in findings) else 1


def address_of(database: Path) -> bytes:
    """A Unix socket with no file: it works on a full disk, and no other machine can reach it."""
    # Not the path, which is the same in two containers on the host's network.
    folder = database.parent.stat()
    name = os.fsencode(f"{folder.st_dev} {folder.st_ino} {database.name}")
    return b"\0arboleda-" + sha256(name).hexdigest()[:32].encode()


def _ask(database: Path) -> list[tuple[str, bool, str]]:
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(_PATIENCE_SECONDS)
            connection.connect(address_of(database))
            with connection.makefile("rb") as answer:
                return [(part, well, text) for part, well, text, *_ in json.load(answer)]
    except (ConnectionRefusedError, FileNotFoundError):
        fault = f"no bot is running on {database}"
    except PermissionError:
        fault = f"{database.parent} is closed to this user. Use the bot's own"
    except (TimeoutError, BlockingIOError):
        fault = f"no answer in {_PATIENCE_SECONDS} s. The bot is frozen: restart it"
    except (OSError, ValueError):
        fault = "the bot hung up. It is stopping, or it runs as another user"
    return [("event loop", False, fault)]
