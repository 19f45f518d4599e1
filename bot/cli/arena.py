"""Play computer players against each other, and compare them."""

import argparse
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from tqdm import trange

from bot.cli import Failure
from bot.core import record
from bot.core.errors import Refusal
from bot.core.game import AnyGame, Level
from bot.core.options import Option, Options
from bot.core.position import Position
from bot.games.registry import GAMES
from bot.words import Words


@dataclass
class Entrant:
    """A level named on the command line, and how it has fared."""

    level: Level
    scores: list[int] = field(default_factory=list)
    # For each match, its share of the win; alone, whether it reached the target, if there is one.
    wins: list[float] = field(default_factory=list)
    # CPU time, for each move.
    seconds: list[float] = field(default_factory=list)


def configure(parser: argparse.ArgumentParser) -> None:
    levels = [level.value for level in Level]
    parser.add_argument("game", metavar="GAME", choices=GAMES, help=" or ".join(GAMES))
    parser.add_argument(
        "levels",
        metavar="LEVEL",
        nargs="+",
        choices=levels,
        help=f"one for each seat: {', '.join(levels)}",
    )
    parser.add_argument("--games", metavar="N", type=int, default=10, help="default: 10")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="default: 0")
    parser.add_argument("--out", metavar="DIR", type=Path, help="write each match's record here")
    parser.add_argument(
        "--option",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="an option of /new, such as a variant; a file option takes a path",
    )


def main(args: argparse.Namespace) -> int:
    game = GAMES[args.game]
    entrants = [Entrant(Level(level)) for level in args.levels]
    if len(entrants) not in game.seats:
        takes = f"{game.seats[0]} to {game.seats[-1]}"
        raise Failure(f"{game.name} takes {takes} players, so name that many levels")
    if args.games < 1:
        raise Failure("--games must be at least 1")
    try:
        options = _options(game, args.option)
    except Refusal as refusal:
        raise Failure(Words("en")(refusal.phrase)) from None
    shares = []
    for number in trange(args.games, unit="match"):
        turn = number % len(entrants)
        seated = entrants[turn:] + entrants[:turn]
        # Each match has its own seed, so that every line-up meets the same deals.
        end = _play(game, options, seated, Random(f"arena {args.seed} {number}"))
        _tally(end, seated)
        shares.append(_shares(end))
        if args.out:
            name = f"{game.name}-{number + 1:0{len(str(args.games))}}.json"
            _save(args.out / name, record.record_of(end, [each.level for each in seated]))
    print(*_table(entrants), sep="\n")
    if len(entrants) > 1:
        by_seat = (_percent(wins) for wins in zip(*shares, strict=True))
        print("Wins % by seat, in order of play:", ", ".join(by_seat))
    return 0


def _options(game: AnyGame, pairs: Sequence[str]) -> Options:
    declared = {option.name: option for option in game.options}
    options = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise Failure(f"--option takes NAME=VALUE, not {pair!r}")
        if name not in declared:
            raise Failure(f"{game.name} has no option {name!r}; it has {', '.join(declared)}")
        if name in options:
            raise Failure(f"the option {name} is given twice")
        options[name] = _value(declared[name], value)
    game.dealer.check(options)
    return options


def _value(option: Option, typed: str) -> str:
    if option.file:
        return option.file.read(_bytes_of(Path(typed), option.file.most_bytes))
    if option.values and not option.free and typed not in option.values:
        raise Failure(f"{option.name} cannot be {typed!r}; try {', '.join(option.values)}")
    return typed


def _bytes_of(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Failure(f"{path} cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise Failure(f"{path} is over the limit of {limit} bytes")
    return data


def _play(game: AnyGame, options: Options, seated: Sequence[Entrant], rng: Random) -> Position:
    position = Position.start(game, game.dealer.deal(options, len(seated), rng), len(seated))
    while (seat := position.to_move) is not None:
        mover, view = seated[seat], position.view
        started = time.process_time()
        move = game.computer(view, mover.level, rng.getrandbits(32))
        mover.seconds.append(time.process_time() - started)
        position = position.after(move)
    return position


def _shares(end: Position) -> list[float]:
    """Each seat's share of the win."""
    winners, seats = end.verdict.winners or (), range(len(end.verdict.scores))
    return [1 / len(winners) if seat in winners else 0 for seat in seats]


def _tally(end: Position, seated: Sequence[Entrant]) -> None:
    verdict = end.verdict
    for entrant, score, share in zip(seated, verdict.scores, _shares(end), strict=True):
        entrant.scores.append(score)
        if len(seated) > 1:
            entrant.wins.append(share)
        elif verdict.target is not None:
            entrant.wins.append(score >= verdict.target)


def _save(path: Path, match: record.Record) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(record.write(match))
    except OSError as error:
        raise Failure(f"{path} cannot be written: {error.strerror}") from None


def _table(entrants: Sequence[Entrant]) -> Iterator[str]:
    wins = "wins %" if len(entrants) > 1 else "on target %"
    columns = {
        "level": [str(each.level) for each in entrants],
        "score": [_estimate(each.scores) for each in entrants],
        wins: [_percent(each.wins) for each in entrants if each.wins],
        "mean ms/move": [f"{1000 * fmean(each.seconds):.1f}" for each in entrants],
        "worst ms/move": [f"{1000 * max(each.seconds):.1f}" for each in entrants],
    }
    shown = [[title, *cells] for title, cells in columns.items() if cells]
    first, *widths = (max(map(len, column)) for column in shown)
    for level, *cells in zip(*shown, strict=True):
        yield "   ".join([level.ljust(first), *map(str.rjust, cells, widths)])
    yield f"Matches: {len(entrants[0].scores)}. Errors are standard errors; times are CPU time."


def _percent(shares: Sequence[float]) -> str:
    return _estimate([100 * share for share in shares])


def _estimate(samples: Sequence[float]) -> str:
    """The mean, with its standard error if there is more than one sample."""
    error = f" +/- {stdev(samples) / sqrt(len(samples)):.1f}" if len(samples) > 1 else ""
    return f"{fmean(samples):.1f}{error}"
