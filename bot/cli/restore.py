"""Put a backup in the database's place. What it replaces is kept. Stop the bot first."""

import argparse
import asyncio
from pathlib import Path

from bot import settings
from bot.cli import Failure, check_matches
from bot.cli.owner import backups_of, counted, now, plain_words
from bot.games.registry import GAMES
from bot.matches.manage import privacy
from bot.matches.store import Store
from bot.storage.file import backups, lock, schema
from bot.storage.file.database import Database


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH", type=Path, help="a backup, which is only read")
    parser.add_argument(
        "--allow-damaged", action="store_true", help="go on even if some matches do not replay"
    )


@plain_words()
def main(args: argparse.Namespace) -> int:
    chosen = settings.read()
    database, folder = chosen.database, backups_of(chosen)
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
        erasures = folder.erasures()
        kept = backups.install(copy, database, now())
        erased = asyncio.run(_erase_again(Database(database, folder))) if erasures else 0
    print(f"Restored {counted(findings.matches)} from {args.path} to {database}")
    print("At its next start, the bot posts each unfinished match as it stands in this backup.")
    if erased:
        print(f"Erased again, as they have been since this backup: {erased} (people and servers).")
    if kept:
        print(f"What was there is kept in {kept}. Delete that once you are content.")
    if findings.damaged or findings.astray:
        print("Some matches need mending: run `arboleda check`.")
    return 0


async def _erase_again(database: Database) -> int:
    store = Store(database, GAMES, now)
    try:
        await store.open()
        return await privacy.erase_again(store)
    finally:
        await store.close()
