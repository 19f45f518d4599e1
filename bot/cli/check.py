"""Examine the settings, the assets and the database, and say how to mend what is wrong."""

import argparse
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from bot import settings
from bot.cli import Failure, check_assets, volume
from bot.cli.owner import backups_of, counted, now, plain_words
from bot.storage.file import backups, lock, schema
from bot.storage.file.backups import BackupFolder
from bot.storage.file.database import Database

if TYPE_CHECKING:
    from bot.matches.manage.audit import Findings

_OK, _NOTE, _FAULT = "ok", "note", "FAULT"
# Besides the room for one more backup.
_LEAST_FREE_BYTES = 20_000_000

_Line = tuple[str, str]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It exits with 1 if it finds a fault. Without options, it changes nothing."
    parser.add_argument(
        "--mend",
        action="store_true",
        help="with the bot stopped: back up, then rebuild summaries from logs, and the ratings",
    )
    parser.add_argument(
        "--discard",
        metavar="MATCH",
        nargs="+",
        default=[],
        help="mend, and delete these damaged matches",
    )


def main(args: argparse.Namespace) -> int:
    faults = 0
    for mark, text in _lines(args):
        faults += mark == _FAULT
        print(f"{mark:<7}" + text.replace("\n", "\n" + " " * 7), flush=True)
    print(f"Faults found: {faults}" if faults else "No faults found.")
    return 1 if faults else 0


def _lines(args: argparse.Namespace) -> Iterator[_Line]:
    """Each part needs those before it, so a fault in the settings or the assets ends the list."""
    try:
        with plain_words():
            chosen = settings.read()
            yield from _settings(chosen)
            if missing := check_assets.fault():
                yield _FAULT, f"The assets: {missing}\nInstall Arboleda again."
                return
            yield _OK, "The assets: both languages load, and each game draws and plays"
            folder = backups_of(chosen)
            yield from _folders(folder)
            if args.mend or args.discard:
                yield from _mend(folder, args.discard)
            yield from _database(folder)
    except Failure as failure:
        yield _FAULT, str(failure)


def _settings(chosen: settings.Settings) -> Iterator[_Line]:
    yield _OK, f"The settings, from the environment and {chosen.file}"
    try:
        chosen.require_token()
    except settings.InvalidSetting as error:
        yield _FAULT if chosen.token else _NOTE, f"The bot cannot start: {error}"
    if chosen.backup_command and not shutil.which(program := chosen.backup_command[0]):
        yield _FAULT, f"ARBOLEDA_BACKUP_COMMAND names {program}, which is not installed."
    try:
        volume.require(chosen)
    except Failure as failure:
        # With no token there is no bot to run here, and a copy may be examined anywhere.
        yield _FAULT if chosen.token or chosen.require_volume else _NOTE, str(failure)
    if os.name == "posix" and chosen.file.is_file() and chosen.file.stat().st_mode & 0o044:
        yield _NOTE, f"Other users can read the settings. Run: chmod 600 {chosen.file}"


def _folders(folder: BackupFolder) -> Iterator[_Line]:
    database = folder.database
    size = database.stat().st_size if database.is_file() else 0
    for path in (database, database.parent, folder.folder):
        nearest = next(each for each in (path, *path.parents) if each.exists())
        if not os.access(nearest, os.W_OK) or not (nearest == database or nearest.is_dir()):
            yield _FAULT, f"{path} cannot be written. Check the path, and this user's rights."
        elif path != database and shutil.disk_usage(nearest).free < size + _LEAST_FREE_BYTES:
            yield _FAULT, f"The disk of {path} is nearly full. Make room, or keep fewer backups."
    if dailies := folder.dailies():
        yield _OK, f"The newest daily backup is {dailies[-1]}"
    else:
        yield _NOTE, f"{folder.folder} has no daily backup. The first comes a day after a match."


def _database(folder: BackupFolder) -> Iterator[_Line]:
    path = folder.database
    if not schema.version(path):
        folder.require_database()
        yield _NOTE, f"There is no database at {path} yet. The bot makes one when it starts."
        return
    _require_sound(path)
    yield _OK, f"The file {path} is sound"
    findings = _examine(path)
    for match_id, cause in findings.damaged.items():
        advice = f"Restore a backup, or give the match up: arboleda check --discard {match_id}"
        yield _FAULT, f"{cause}\n{advice}"
    for match_id, parts in findings.astray.items():
        advice = "Stop the bot, and run: arboleda check --mend"
        yield _FAULT, f"match {match_id} disagrees with its log in: {', '.join(parts)}\n{advice}"
    for match_id in findings.unearned:
        advice = "A stored result is never changed. To have the true one, restore a backup."
        yield _FAULT, f"match {match_id} has a result that its log does not earn\n{advice}"
    whole = findings.matches - len({*findings.damaged, *findings.astray, *findings.unearned})
    yield _OK, f"Replayed, and in agreement with the log: {counted(whole)}"


def _require_sound(path: Path) -> None:
    if faults := schema.faults(path):
        advice = "Stop the bot, and restore a backup: arboleda restore PATH"
        raise Failure(f"{path} is damaged: {faults[0]}\n{advice}")


def _examine(path: Path) -> "Findings":
    """A database of an older format is examined on an upgraded copy."""
    # The games read their assets as they are imported, so that waits until those are checked.
    from bot.cli import check_matches

    if schema.version(path) == len(schema.MIGRATIONS):
        return check_matches.examine(path)
    with TemporaryDirectory() as folder, backups.copy_of(path, Path(folder, path.name)) as copy:
        schema.migrate(copy)
        return check_matches.examine(copy)


def _mend(folder: BackupFolder, discarded: list[str]) -> Iterator[_Line]:
    from bot.cli import check_matches

    path = folder.database
    if not schema.version(path):
        return
    with lock.hold(path):
        _require_sound(path)
        findings = _examine(path)
        if others := [each for each in discarded if each not in findings.damaged]:
            raise Failure(f"{others[0]} is not a damaged match, so nothing was changed.")
        yield _OK, f"Backed up to {folder.add(now(), 'mend')}"
        check_matches.mend(Database(path, folder), list(findings.astray), discarded)
    yield _OK, f"Rebuilt the ratings, and the summary of {counted(len(findings.astray))}"
    if discarded:
        yield _OK, f"Deleted {counted(len(set(discarded)))}"
