"""Draw a record's table as a picture, or its whole match as an animation."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from bot.cli import Failure
from bot.cli.replay import cause_of, replay
from bot.core.errors import UnusableRecord
from bot.core.game import Scene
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
    players, positions = _read(args.file, args.turn)
    scene = text.scene(players, Words(args.language), replay=kind == ".gif")
    picture = _animation(positions, scene) if kind == ".gif" else _still(positions[-1], scene)
    try:
        args.out.write_bytes(picture)
    except OSError as error:
        raise Failure(f"cannot write {args.out}: {error.strerror}") from None
    return 0


def _read(path: Path, turn: int | None) -> tuple[Sequence[str], list[Position]]:
    """The players, and the positions as far as `turn`, which may come before an illegal move."""
    try:
        replayed = replay(path)
    except UnusableRecord as error:
        raise Failure(f"{path}: {cause_of(error)}") from None
    moves = len(replayed.positions) - 1
    if turn is not None and 0 <= turn <= moves:
        return replayed.players, replayed.positions[: turn + 1]
    if objection := replayed.objection():
        raise Failure(f"{path}: {objection}")
    if turn is not None:
        raise Failure(f"--turn must be from 0 to {moves} for {path}")
    return replayed.players, replayed.positions


def _still(position: Position, scene: Scene) -> bytes:
    return encoding.png(position.game.painter.table(position.view, scene))


def _animation(positions: Sequence[Position], scene: Scene) -> bytes:
    return encoding.gif(each.game.painter.table(each.view, scene) for each in positions)
