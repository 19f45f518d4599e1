"""The computer's opinion of a match's moves, whichever the game.

Each move is judged by itself, from the view that its player had. The slow part is a `Question`,
which can be sent to the worker process; all the rest is quick.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

import msgspec

from bot.core.analysis import Values
from bot.core.game import Analyst, Level
from bot.core.phrases import Phrase
from bot.core.position import Position

MISTAKES_SHOWN = 3
# A find is a move that is better than these levels would have played. The stronger comes first.
_OUTPLAYED = (Level.NORMAL, Level.EASY)


class UsualMove(msgspec.Struct, frozen=True):
    """What a level of the computer would have played."""

    level: Level
    move: str
    loss: float


class Judgement(msgspec.Struct, frozen=True):
    """The opinion of one move. It is plain data, so it can be stored as JSON."""

    # The move's place in the match, from 0.
    index: int
    seat: int
    played: str
    # The played move itself, if no other is better.
    best: str
    # In points, and never below 0.
    loss: float
    # The seat's final score, as it could be expected after the move.
    expected: float
    usual: tuple[UsualMove, ...] = ()


class Find(NamedTuple):
    """A move as good as the best, with the points by which it beats a level's own."""

    judgement: Judgement
    usual: UsualMove
    gain: float


class Retry(NamedTuple):
    """The opinion of a second try."""

    # The points by which it tops the original, which may be negative, and falls short of the best.
    gain: float
    loss: float
    accepted: bool


@dataclass(frozen=True)
class Question:
    """A position and the move played in it. Unpickling it loads neither Pillow nor discord."""

    values: Callable[[Any, Sequence[str], int], Values]
    computer: Callable[[Any, Level, int], str]
    view: Any
    index: int
    seat: int
    played: str
    noise: float
    seed: int


def question(before: Position, played: str) -> Question:
    """What to ask the worker about a legal move. The game must have an analyst."""
    analyst: Analyst[Any] | None = before.game.analyst
    seat, index = before.to_move, len(before.moves)
    if analyst is None or seat is None:
        raise ValueError("there is no analyst, or no move to judge")
    # The seed is the move's index, so that it is the same every time and tells no secret.
    computer = before.game.computer
    return Question(
        analyst.values, computer, before.view, index, seat, played, analyst.noise, seed=index
    )


def judge(asked: Question) -> Judgement:
    """Judge the played move against the best one. This takes about a second."""
    usual = {level: asked.computer(asked.view, level, asked.seed) for level in _OUTPLAYED}
    values = asked.values(asked.view, [asked.played, *usual.values()], asked.seed)
    best = max(values, key=lambda move: values[move].lead)
    loss = _between(values, best, asked.played)
    return Judgement(
        index=asked.index,
        seat=asked.seat,
        played=asked.played,
        best=best if loss else asked.played,
        loss=loss,
        expected=round(values[asked.played].score, 1),
        usual=tuple(
            UsualMove(level, move, _between(values, best, move)) for level, move in usual.items()
        ),
    )


def judge_retry(asked: Question, best: str, retry: str) -> Retry:
    """Judge a second try against the played move and its judgement's `best`. This is slow."""
    values = asked.values(asked.view, [asked.played, best, retry], asked.seed)
    gain, loss = _between(values, retry, asked.played), max(_between(values, best, retry), 0.0)
    return Retry(gain, loss, accepted=loss <= asked.noise and loss < gain)


def as_json(slow: Callable[..., Judgement | Retry], *arguments: object) -> str:
    """Call `judge` or `judge_retry`, for a worker whose answers are lines of text."""
    return msgspec.json.encode(slow(*arguments)).decode()


def costliest(judgements: Iterable[Judgement], seat: int, noise: float) -> list[Judgement]:
    """Up to three of a seat's moves that lose more than the noise, the worst first."""
    mistakes = [each for each in judgements if each.seat == seat and each.loss > noise]
    return sorted(mistakes, key=lambda each: (-each.loss, each.index))[:MISTAKES_SHOWN]


def best_find(judgements: Iterable[Judgement], seat: int, noise: float) -> Find | None:
    """Of a seat's sound moves, the one that most clearly beats `normal`, or else `easy`."""
    finds = [
        Find(each, usual, gain)
        for each in judgements
        if each.seat == seat and each.loss <= noise
        for usual in each.usual
        if (gain := round(usual.loss - each.loss, 1)) > noise
    ]
    return min(
        finds, key=lambda find: (_OUTPLAYED.index(find.usual.level), -find.gain), default=None
    )


def turning_point(scores: Sequence[Sequence[int]], seat: int) -> int:
    """The move that did most for a seat's result, once things had looked most unlike it.

    It is given the scores before some moves and after each, and gives a place among those moves.
    """
    leads = [each[seat] - max((*each[:seat], *each[seat + 1 :]), default=0) for each in scores]
    # A tie is a lead thrown away, unless the seat was further behind than ever ahead.
    sign = 1 if (leads[-1] or -max(leads) - min(leads)) > 0 else -1
    moves = range(len(leads) - 1)
    furthest = min(moves, key=lambda move: sign * leads[move])
    return max(moves[furthest:], key=lambda move: sign * (leads[move + 1] - leads[move]))


def mean_loss(judgements: Iterable[Judgement], seat: int) -> float:
    """What a seat loses a move; 0 if it has made none."""
    return fmean([each.loss for each in judgements if each.seat == seat] or [0])


def points(value: float) -> Phrase:
    """A figure to one decimal place, as the reader's language writes it."""
    whole, _, tenths = f"{value:.1f}".partition(".")
    return Phrase("cli-review-decimal", whole=whole, tenths=tenths)


def _between(values: Values, better: str, worse: str) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(values[better].lead - values[worse].lead, 1) + 0.0
