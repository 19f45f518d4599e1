"""Running the owner's command that copies a backup to another machine."""

import asyncio
import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

_PATIENCE_SECONDS = 600
_QUOTED_BYTES = 300
_WITHHELD = ("DISCORD_", "ARBOLEDA_", "NOTIFY_SOCKET", "WATCHDOG_")


class CommandFailed(Exception):
    """The message has the end of the command's output, and none of its arguments."""


async def run(command: Sequence[str], backup: Path) -> None:
    """Raises CommandFailed."""
    if not any("{file}" in word for word in command):
        command = (*command, "{file}")
    # A relative path could be taken for an option, or by scp for another machine's name.
    words = [word.replace("{file}", str(backup.absolute())) for word in command]  # noqa: ASYNC240
    environment = {k: v for k, v in os.environ.items() if not k.startswith(_WITHHELD)}
    name = f"the backup command, {command[0]},"
    try:
        process = await asyncio.create_subprocess_exec(
            *words,
            env=environment,
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=STDOUT,
            start_new_session=True,
        )
    except OSError as error:
        raise CommandFailed(f"{name} cannot be started: {error.strerror}") from None
    try:
        said = await asyncio.wait_for(_last_words(process), _PATIENCE_SECONDS)
    except TimeoutError:
        raise CommandFailed(f"{name} was stopped after {_PATIENCE_SECONDS} seconds") from None
    finally:
        await _end(process)
    if process.returncode:
        raise CommandFailed(f"{name} ended with status {process.returncode}: {said}")


async def _last_words(process: asyncio.subprocess.Process) -> str:
    assert process.stdout is not None
    kept = b""
    while chunk := await process.stdout.read(2**16):
        kept = (kept + chunk)[-_QUOTED_BYTES:]
    await process.wait()
    return " ".join(kept.decode(errors="replace").split()) or "it gave no reason"


async def _end(process: asyncio.subprocess.Process) -> None:
    """With whatever it started, as scp starts ssh."""
    with suppress(ProcessLookupError, PermissionError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
    # A child that left the group could hold the pipe open, and so this wait, for ever.
    with suppress(TimeoutError):
        await asyncio.wait_for(process.wait(), 1)
