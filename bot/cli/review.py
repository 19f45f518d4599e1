"""Give the computer's opinion of a record's moves."""

import argparse
import json
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import indent
from typing import Any

from tqdm import trange

from bot.cli import Failure
from bot.cli.replay import Replay, cause_of, replay
from bot.core import review
from bot.core.errors import UnusableRecord
from bot.core.game import Analyst
from bot.core.phrases import Phrase, UserText
from bot.core.position import Position
from bot.core.review import Judgement, points
from bot.words import LANGUAGES, Words

_NAME_WIDTH = 40


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a record from /export")
    parser.add_argument("--json", action="store_true", help="print every move's loss as JSON")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")


def main(args: argparse.Namespace) -> int:
    replayed = _read(args.file)
    positions, last = replayed.positions, replayed.positions[-1]
    if (analyst := last.game.analyst) is None:
        raise Failure(f"{args.file}: {last.game.name} has no analyst, and so no review")
    judgements = [
        review.judge(review.question(positions[index], last.moves[index]))
        for index in trange(len(last.moves), unit="move", disable=None)
    ]
    if args.json:
        keys = ("seat", "played", "best", "loss")
        print(json.dumps({"moves": [{k: getattr(each, k) for k in keys} for each in judgements]}))
        return 0
    say = Words(args.language, _printable)
    lines = [say("cli-review-opinion", noise=points(analyst.noise))]
    names = [UserText(_printable(name)[:_NAME_WIDTH]) for name in replayed.players]
    for seat, name in enumerate(names):
        report = _report(analyst, positions, judgements, names, seat, say)
        lines += ["", name, indent("\n".join(report), "  ")]
    # A narrow encoding, as of a Windows pipe, should cost a symbol and not the whole review.
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(lines).encode(encoding, "replace").decode(encoding))
    return 0


def _read(path: Path) -> Replay:
    try:
        replayed = replay(path)
    except UnusableRecord as error:
        raise Failure(f"{path}: {cause_of(error)}") from None
    if objection := replayed.objection():
        raise Failure(f"{path}: {objection}")
    return replayed


def _report(
    analyst: Analyst[Any],
    positions: Sequence[Position],
    judgements: Sequence[Judgement],
    names: Sequence[UserText],
    seat: int,
    say: Words,
) -> Iterator[str]:
    if all(each.seat != seat for each in judgements):
        yield say("cli-review-no-moves")
        return
    mistakes = review.costliest(judgements, seat, analyst.noise)
    if not mistakes:
        yield say("cli-review-no-mistakes")
    for each in mistakes:
        yield say("cli-review-mistake", number=each.index + 1, points=points(each.loss))
        yield "  " + say("cli-review-played", move=UserText(" ".join(each.played.split())))
        yield "  " + say("cli-review-better", move=each.best)
        found = analyst.contrast(positions[each.index].view, each.played, each.best, names)
        yield indent(say(found.reason), "  ")
    scores = [each.verdict.scores for each in positions]
    at = review.turning_point(scores, seat)
    before, after = (" : ".join(map(str, each)) for each in scores[at : at + 2])
    yield say("cli-review-turning-point", number=at + 1, before=before, after=after)
    if find := review.best_find(judgements, seat, analyst.noise):
        each, level = find.judgement, Phrase("cli-review-level", level=find.usual.level.value)
        gain = points(find.gain)
        yield say("cli-review-find", number=each.index + 1, points=gain, level=level)
        yield "  " + say("cli-review-played", move=UserText(" ".join(each.played.split())))
    losses = {level.value: points(loss) for level, loss in analyst.mean_loss.items()}
    yield say("cli-review-mean", points=points(review.mean_loss(judgements, seat)), **losses)


def _printable(text: str) -> str:
    """A record's text must not break a line, or send commands to the terminal."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(char if char.isprintable() else "?" for char in composed)
