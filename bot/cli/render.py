"""Draw a record's table as a picture, or its whole match as an animation."""

import argparse
from dataclasses import replace
from pathlib import Path

from PIL.Image import Image

from bot.cli import Failure
from bot.cli.replay import Replay, cause_of, replay
from bot.core.errors import UnusableRecord
from bot.core.position import Position
from bot.drawing import encoding, text
from bot.words import LANGUAGES, Words


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a record from /export")
    parser.add_argument(
        "--out", metavar="PATH", type=Path, required=True, help="a .png, or a .gif for the replay"
    )
    parser.add_argument(
        "--turn", metavar="N", type=int, help="stop after N moves (default: all of them)"
    )
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")


def main(args: argparse.Namespace) -> int:
    kind = args.out.suffix.lower()
    if kind not in (".png", ".gif"):
        raise Failure(f"--out must end in .png or .gif, and {args.out} does not")
    replayed, positions = _read(args.file, args.turn)
    if kind == ".gif":
        picture = encoding.gif(
            _draw(replayed, each, args.language, film=True) for each in positions
        )
    else:
        picture = encoding.png(_draw(replayed, positions[-1], args.language, film=False))
    try:
        args.out.write_bytes(picture)
    except OSError as error:
        raise Failure(f"cannot write {args.out}: {error.strerror}") from None
    return 0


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
