"""`arboleda`: the command line. Each subcommand is a module with `configure` and `main`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

# As in pyproject.toml. A clone that is run without being installed has no metadata to ask.
VERSION = "0.2.0"
_SUBCOMMANDS = (
    "run",
    "demo",
    "check",
    "health",
    "backup",
    "restore",
    "replay",
    "render",
    "review",
    "arena",
)


class Failure(Exception):
    """Something that the user can mend. It is printed in plain words, with no traceback."""

    status = 2


class PassingFailure(Failure):
    """Something that may mend itself. The systemd unit restarts after this, and not a Failure."""

    # EX_TEMPFAIL, of sysexits.h.
    status = 75


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="arboleda", description="Hutan and Malasavia in Discord, a turn at a time."
    )
    parser.add_argument("--version", action="version", version=f"arboleda {VERSION}")
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    # Only the one that is asked for is imported, so that `replay` does not wait for discord.py.
    for name in [name for name in _SUBCOMMANDS if [name] == words[:1]] or _SUBCOMMANDS:
        module = import_module(f"bot.cli.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        subparser = subcommands.add_parser(name, help=summary, description=summary)
        module.configure(subparser)
        subparser.set_defaults(main=module.main)
    args = parser.parse_args(words)
    try:
        return int(args.main(args))
    except Failure as failure:
        print(f"arboleda: {failure}", file=sys.stderr)
        return failure.status
    except KeyboardInterrupt:
        return 130
