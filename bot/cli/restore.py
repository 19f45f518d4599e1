"""Put a backup in the database's place. What it replaces is kept. Stop the bot first."""

import argparse
from pathlib import Path

from bot import settings
from bot.cli import Failure, check_matches
from bot.cli.owner import counted, now, plain_words
from bot.storage.file import backups, lock, schema


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", type=Path, help="a backup, which is only read")
    parser.add_argument(
        "--allow-damaged", action="store_true", help="go on even if some matches do not replay"
    )


@plain_words()
def main(args: argparse.Namespace) -> int:
    database = settings.read().database
    if args.path.resolve() == database:
        raise Failure(f"{args.path} is the database itself. Name a backup.")
    if database.is_dir():
        raise Failure(f"{database} is a folder. ARBOLEDA_DATABASE must name a file.")
    with lock.hold(database), backups.copy_of(args.path, beside=database) as copy:
        schema.migrate(copy)
        findings = check_matches.examine(copy)
        if findings.damaged and not args.allow_damaged:
            raise Failure(
                f"{args.path} has {counted(len(findings.damaged))} damaged, so nothing was changed:"
                f" {next(iter(findings.damaged.values()))}.\n"
                "Use an earlier backup, or add --allow-damaged to have the other matches back."
            )
        kept = backups.install(copy, database, now())
    print(f"Restored {counted(findings.matches)} from {args.path} to {database}")
    print("At its next start, the bot posts each unfinished match as it stands in this backup.")
    if kept:
        print(f"What was there is kept in {kept}. Delete that once you are content.")
    if findings.damaged or findings.astray:
        print("Some matches need mending: run `arboleda check`.")
    return 0
