"""Copy the database to one file. It is safe while the bot runs."""

import argparse
import asyncio
from pathlib import Path

from bot import settings
from bot.cli import Failure
from bot.cli.owner import now, plain_words
from bot.storage.file import backup_command, backups


def configure(parser: argparse.ArgumentParser) -> None:
    # Not a Path, which would lose the slash that says that a folder is meant.
    parser.add_argument("path", metavar="PATH", help="a new file, an earlier backup, or a folder")


@plain_words()
def main(args: argparse.Namespace) -> int:
    chosen, path = settings.read(), Path(args.path)
    database = chosen.database
    if path.is_dir():
        path /= backups.name_for(database, now(), "manual")
    elif args.path.endswith(("/", "\\")):
        raise Failure(f"there is no folder {path}")
    backups.write(database, path)
    print(f"Backed up {database} to {path}")
    if chosen.backup_command:
        try:
            asyncio.run(backup_command.run(chosen.backup_command, path))
        except backup_command.CommandFailed as error:
            raise Failure(f"the backup is made, but {error}") from None
        print("The backup command has run on it.")
    return 0
