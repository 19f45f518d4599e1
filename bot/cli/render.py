"""Draw a record's table as a picture, or its whole match as an animation, or print a sheet."""

import argparse
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PIL.Image import Image

from bot.cli import Failure
from bot.cli.replay import Replay, cause_of, replay
from bot.core import record
from bot.core.errors import Refusal, UnusableRecord
from bot.core.position import Position
from bot.core.sheets import Sheets
from bot.drawing import encoding, paper, text
from bot.games.registry import GAMES
from bot.words import LANGUAGES, Words


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a record from /export or, for a .pdf, also a sheet"
    )
    parser.add_argument(
        "--out",
        metavar="PATH",
        type=Path,
        required=True,
        help="a .png, a .gif for the replay, or a .pdf of the sheet",
    )
    parser.add_argument(
        "--turn", metavar="N", type=int, help="stop after N moves (default: all of them)"
    )
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")


def main(args: argparse.Namespace) -> int:
    kind = args.out.suffix.lower()
    if kind not in (".png", ".gif", ".pdf"):
        raise Failure(f"--out must end in .png, .gif or .pdf, and {args.out} does not")
    if kind == ".pdf":
        sheets, sheet = _sheet(args.file)
        picture = paper.pdf(sheets.page(sheet, Words(args.language)))
    elif kind == ".gif":
        replayed, positions = _read(args.file, args.turn)
        picture = encoding.gif(
            _draw(replayed, each, args.language, film=True) for each in positions
        )
    else:
        replayed, positions = _read(args.file, args.turn)
        picture = encoding.png(_draw(replayed, positions[-1], args.language, film=False))
    try:
        args.out.write_bytes(picture)
    except OSError as error:
        raise Failure(f"cannot write {args.out}: {error.strerror}") from None
    return 0


def _sheet(path: Path) -> tuple[Sheets, str]:
    """The sheet that a file holds, by itself or in a record."""
    try:
        with path.open("rb") as file:
            data = file.read(record.MOST_BYTES + 1)
        games = [game for game in GAMES.values() if game.sheets]
        setup = None
        if _is_record(data):
            start = record.start_of(record.read(data), GAMES)
            games, setup = [start.game], start.game.dealer.setup_of(start.view)
        if (sheets := games[0].sheets) is None:
            raise Failure(f"{path}: {games[0].name} has no sheet to print")
        if setup is None and len(data) > sheets.file.most_bytes:
            raise Refusal("file-too-large", kilobytes=sheets.file.most_bytes // 1024)
        return sheets, sheets.file.read(sheets.in_setup(setup) if setup else data)
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}") from None
    except Refusal as refusal:
        raise Failure(f"{path}: {cause_of(UnusableRecord(refusal.phrase))}") from None
    except UnusableRecord as error:
        raise Failure(f"{path}: {cause_of(error)}") from None


def _is_record(data: bytes) -> bool:
    """Whether a file is meant as a record, sound or not, so that its fault is named as one's."""
    with suppress(ValueError, RecursionError):
        document = json.loads(data)
        return isinstance(document, dict) and "game" in document
    return False


def _read(path: Path, turn: int | None) -> tuple[Replay, list[Position]]:
    """The record, and the positions as far as `turn`, which may come before an illegal move."""
    try:
        replayed = replay(path)
    except UnusableRecord as error:
        raise Failure(f"{path}: {cause_of(error)}") from None
    moves = len(replayed.positions) - 1
    if turn is not None and 0 <= turn <= moves:
        return replayed, replayed.positions[: turn + 1]
    if objection := replayed.objection():
        raise Failure(f"{path}: {objection}")
    if turn is not None:
        raise Failure(f"--turn must be from 0 to {moves} for {path}")
    return replayed, replayed.positions


def _draw(replayed: Replay, position: Position, language: str, *, film: bool) -> Image:
    names = [played[-1] for played in replayed.played_by(len(position.moves))]
    scene = text.scene(names, Words(language), replay=film)
    scene = replace(scene, places=replayed.declared(position))
    return position.game.painter.table(position.view, scene)
