"""Times drawing plus encoding of each game's fullest table, against two peers.

Needs the `bench` extra. Every timed picture is drawn once, from a
deal and names that the caches have not seen. The renderers take turns, and CPU time is counted, so
a busy machine slows all alike.
"""

import argparse
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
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

from bot.core.game import AnyGame
from bot.core.options import Options
from bot.core.position import Position
from bot.core.steps import any_move
from bot.drawing import encoding, text
from bot.drawing.canvas import SIZE
from bot.games.registry import GAMES
from bot.words import Words

TIMES_AS_FAST = 3.5
MOST_BYTES = 120_000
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


def last_turn(game: AnyGame, options: Options, rng: Random) -> Job:
    """Play a new match with every seat taken, and give the job of drawing its last turn."""
    seats = game.seats[-1]
    position = before = Position.start(game, game.dealer.deal(options, seats, rng), seats)
    while position.to_move is not None:
        before, position = position, position.after(any_move(game.composer, position.view, rng))
    names = ["".join(rng.choices(ascii_lowercase, k=10)).title() for _ in range(seats)]
    view = before.view
    return lambda: encoding.png(game.painter.table(view, text.scene(names, Words("en"))))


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=60, help="how many to time, of each")
    parser.add_argument("--warm-up", type=int, default=20, help="how many others to draw first")
    args = parser.parse_args()
    rng, count = Random(1), args.warm_up + args.pictures
    ours = []
    for game in GAMES.values():
        options = fullest_options(game)
        name = ", ".join([game.name, f"{game.seats[-1]} seats", *options.values()])
        ours.append(Renderer(name, [last_turn(game, options, rng) for _ in range(count)]))
    boards = [chess_board(rng) for _ in range(count)]
    with TemporaryDirectory() as folder:
        write_pieces(pieces := Path(folder))
        peers = [
            Renderer("fentoboardimage", [partial(with_fentoboardimage, b, pieces) for b in boards]),
            Renderer("chess with cairosvg", [partial(with_cairosvg, b) for b in boards]),
        ]
        measure(ours + peers, args.warm_up, args.pictures)
    if not report(ours, peers):
        raise SystemExit(f"Missed: {TIMES_AS_FAST} times as fast, in {MOST_BYTES} bytes at most.")


if __name__ == "__main__":
    main()
