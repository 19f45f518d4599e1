"""Times drawing plus encoding of each game's fullest table, against the release and two peers.

Needs the `bench` extra, and the project's git history. Every timed picture is drawn once, from a
deal and names that the caches have not seen. The renderers take turns, and CPU time is counted, so
a busy machine slows all alike.
"""

import argparse
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from math import isqrt, prod
from pathlib import Path
from random import Random
from statistics import median, quantiles
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from time import process_time

import cairosvg
import chess
import chess.svg
from fentoboardimage import fen_to_image, load_pieces_folder
from PIL import Image

from bot.core.game import AnyGame, Setup
from bot.core.options import Options
from bot.core.position import Position
from bot.core.steps import any_move
from bot.drawing import encoding, text
from bot.drawing.canvas import SIZE
from bot.games.registry import GAMES
from bot.words import Words

TIMES_AS_FAST = 3
MOST_BYTES = 120_000
RELEASE = "7bae1c0"
PROJECT = Path(__file__).resolve().parent.parent
SQUARE = isqrt(prod(SIZE)) // 8

Job = Callable[[], bytes]


@dataclass
class Renderer:
    name: str
    jobs: list[Job]
    milliseconds: list[float] = field(default_factory=list)
    files: list[bytes] = field(default_factory=list)

    def run(self, number: int) -> None:
        start = process_time()
        self.files.append(self.jobs[number]())
        self.milliseconds.append((process_time() - start) * 1000)

    @property
    def size(self) -> tuple[int, int]:
        return Image.open(BytesIO(self.files[-1])).size

    @property
    def per_megapixel(self) -> float:
        return median(self.milliseconds) / prod(self.size) * 1e6

    @property
    def most_bytes(self) -> int:
        return max(map(len, self.files))


def played_out(game: AnyGame, options: Options, rng: Random) -> tuple[Setup, Position, list[str]]:
    """A new match with every seat taken: its setup, its last turn's position, and names."""
    seats = game.seats[-1]
    setup = game.dealer.deal(options, seats, rng)
    position = before = Position.start(game, setup, seats)
    while position.to_move is not None:
        before, position = position, position.after(any_move(game.composer, position.view, rng))
    names = ["".join(rng.choices(ascii_lowercase, k=10)).title() for _ in range(seats)]
    return setup, before, names


def drawing(position: Position, names: list[str]) -> Job:
    painter, view = position.game.painter, position.view
    return lambda: encoding.png(painter.table(view, text.scene(names, Words("en"))))


def last_turn(game: AnyGame, options: Options, rng: Random) -> Job:
    return drawing(*played_out(game, options, rng)[1:])


def fullest_options(game: AnyGame) -> Options:
    """The value of the game's first option, its variant, that makes the heaviest picture."""
    variants = ({option.name: value} for option in game.options[:1] for value in option.values)
    return max([{}, *variants], key=lambda options: len(last_turn(game, options, Random(0))()))


def chess_board(rng: Random) -> chess.Board:
    board = chess.Board()
    while len(board.move_stack) < 20 and not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return board


def with_cairosvg(board: chess.Board) -> bytes:
    return cairosvg.svg2png(chess.svg.board(board, size=8 * SQUARE).encode())


def with_fentoboardimage(board: chess.Board, pieces: Path) -> bytes:
    image = fen_to_image(board.fen(), SQUARE, load_pieces_folder(str(pieces)), "#d18b47", "#ffce9e")
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def write_pieces(folder: Path) -> None:
    """fentoboardimage comes without pieces, so it is given those of the other peer."""
    for colour in chess.COLORS:
        (side := folder / chess.COLOR_NAMES[colour]).mkdir()
        for kind in chess.PIECE_TYPES:
            svg = chess.svg.piece(chess.Piece(kind, colour), size=SQUARE)
            path = side / f"{chess.piece_name(kind).title()}.png"
            path.write_bytes(cairosvg.svg2png(svg.encode()))


def measure(renderers: list[Renderer], warm_up: int, pictures: int) -> None:
    # A thread each: on some processors ISA-L slows what Pillow does after it in the same thread.
    with ExitStack() as stack:
        threads = [(each, stack.enter_context(ThreadPoolExecutor(1))) for each in renderers]
        for renderer, thread in threads:
            for job in renderer.jobs[:warm_up]:
                thread.submit(job).result()
        for number in range(warm_up, warm_up + pictures):
            for renderer, thread in threads:
                thread.submit(renderer.run, number).result()


def report(ours: list[Renderer], peers: list[Renderer]) -> bool:
    """Print the table, and say whether every game meets the targets."""
    to_beat = min(peer.per_megapixel for peer in peers)
    print("| Renderer | Size | Median ms | 95th ms | Most KB | ms per megapixel | Times as fast |")
    print("| --- | --- | ---: | ---: | ---: | ---: | ---: |")
    for each in (*ours, *peers):
        print(
            f"| {each.name} | {each.size[0]}×{each.size[1]} | {median(each.milliseconds):.1f} "
            f"| {quantiles(each.milliseconds, n=20)[-1]:.1f} | {each.most_bytes / 1000:.0f} "
            f"| {each.per_megapixel:.1f} | {to_beat / each.per_megapixel:.2f} |"
        )
    return all(
        each.per_megapixel * TIMES_AS_FAST <= to_beat and each.most_bytes <= MOST_BYTES
        for each in ours
    )


@contextmanager
def timer_in(folder: Path) -> Iterator[Callable[[str], tuple[float, int]]]:
    """A process that draws with the code in a folder. From a match, its milliseconds and bytes."""
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name("picture_timer.py")],
        env={**os.environ, "PYTHONPATH": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        if (used := process.stdout.readline().strip()) != str(folder.resolve()):
            raise SystemExit(f"The timer for {folder} took its code from {used or 'nowhere'}.")

        def time(match: str) -> tuple[float, int]:
            print(match, file=process.stdin, flush=True)
            milliseconds, size = process.stdout.readline().split()
            return float(milliseconds), int(size)

        yield time


def against_release(matches: dict[str, list[str]], warm_up: int) -> bool:
    """Print how this code and the release do on the same matches, and say if none is slower."""
    archive = subprocess.check_output(["git", "archive", RELEASE, "bot", "assets"], cwd=PROJECT)
    print(f"\n| Picture | Median ms | In {RELEASE} | Share of its time | Most KB | In {RELEASE} |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    shares = []
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        with timer_in(PROJECT) as current, timer_in(Path(folder)) as released:
            for name, lines in matches.items():
                pairs = [(current(line), released(line)) for line in lines][warm_up:]
                sides = list(zip(*pairs, strict=True))
                now, then = (median(time for time, _ in side) for side in sides)
                most = " | ".join(f"{max(size for _, size in side) / 1000:.0f}" for side in sides)
                # Pair by pair, since both of a pair meet the same load on the machine.
                shares.append(median(ours[0] / theirs[0] for ours, theirs in pairs))
                print(f"| {name} | {now:.1f} | {then:.1f} | {shares[-1]:.2f} | {most} |")
    return max(shares) <= 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=60, help="how many to time, of each")
    parser.add_argument("--warm-up", type=int, default=20, help="how many others to draw first")
    args = parser.parse_args()
    rng, count = Random(1), args.warm_up + args.pictures
    ours, matches = [], {}
    for game in GAMES.values():
        options = fullest_options(game)
        name = ", ".join([game.name, f"{game.seats[-1]} seats", *options.values()])
        played = [played_out(game, options, rng) for _ in range(count)]
        ours.append(Renderer(name, [drawing(position, names) for _, position, names in played]))
        matches[name] = [
            json.dumps([game.name, setup, position.moves, names])
            for setup, position, names in played
        ]
    boards = [chess_board(rng) for _ in range(count)]
    with TemporaryDirectory() as folder:
        write_pieces(pieces := Path(folder))
        peers = [
            Renderer("fentoboardimage", [partial(with_fentoboardimage, b, pieces) for b in boards]),
            Renderer("chess with cairosvg", [partial(with_cairosvg, b) for b in boards]),
        ]
        measure(ours + peers, args.warm_up, args.pictures)
    if not all([report(ours, peers), against_release(matches, args.warm_up)]):
        raise SystemExit(
            f"Missed: {TIMES_AS_FAST} times as fast as the peers, no slower than the release,"
            f" in {MOST_BYTES} bytes at most."
        )


if __name__ == "__main__":
    main()
