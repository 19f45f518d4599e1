"""Line charts: a match's scores, the score that a player could expect, and a person's progress."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from PIL.Image import Image

from bot.core.game import Scene
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import BACKDROP, DARK, GOLD, LINE, LOSS, MUTED, PLATE, Palette
from bot.drawing.seats import SEATS
from bot.drawing.text import figure

_PALETTE = Palette(inks=[seat.ink for seat in SEATS])
_SIZE = (1100, 620)
_PLOT = Box(96, 104, 690, 410)
_LABEL_HEIGHT = 58
_MARKS_ON_A_LINE = 6
_EXPECTED_PLOT = Box(130, 134, 750, 350)
# Any less, and a loss too small to mention would look like a cliff.
_LEAST_SPAN = 8
_TREND_HEIGHT = 420


class Trend(NamedTuple):
    """Two or more of a person's values, the earliest first, and the days of the first and last."""

    title: str
    subtitle: str
    values: Sequence[int]
    days: tuple[str, str]


@dataclass(frozen=True)
class _Axes:
    turns: int
    points: range
    plot: Box = _PLOT

    def place(self, turn: int, score: float) -> Point:
        low, high = self.points[0], self.points[-1]
        return self.plot.at(turn / self.turns, (high - score) / (high - low))


def scores(history: Sequence[Sequence[int]], scene: Scene) -> Image:
    """A line for each seat. `history` has the scores at the start and after each move."""
    low, high = min(0, *map(min, history)), max(1, *map(max, history))
    step = _round_step(high - low, most=6)
    axes = _Axes(max(len(history) - 1, 1), range(low // step * step, high + step, step))
    canvas = Canvas(_PALETTE, _SIZE)
    canvas.text(scene.say("chart-title"), (32, 44), 40, align="left")
    _grid(canvas, axes, scene.say("chart-turn"), 26)
    lines = [
        [axes.place(turn, score) for turn, score in enumerate(seat_scores)]
        for seat_scores in zip(*history, strict=True)
    ]
    for seat, line in enumerate(lines):
        canvas.line(line, SEATS[seat].ink, 6)
    stride = max(len(history) // _MARKS_ON_A_LINE, len(lines))
    for seat, line in enumerate(lines):
        # Each seat is marked at other turns, so that lines which run together all show.
        for point in line[1 + seat * stride // len(lines) :: stride]:
            canvas.sprite(SEATS[seat].sprite, point, 34, on=PLATE)
    _labels(canvas, [line[-1] for line in lines], history[-1], scene)
    return canvas.finish()


def expected(
    line: Mapping[int, float], marked: Sequence[int], final: int | None, seat: int, scene: Scene
) -> Image:
    """One seat's expected final score, by the number of each of its moves.

    The `marked` moves are labelled 1, 2 and so on. `final` is the score that it came to.
    """
    values = [*line.values(), *([] if final is None else [final])]
    spare = max(_LEAST_SPAN - max(values) + min(values), 0) / 2
    low, high = floor(min(values) - spare), ceil(max(values) + spare)
    step = _round_step(high - low, most=5)
    axes = _Axes(max(line), range(low // step * step, high + step, step), _EXPECTED_PLOT)
    canvas, ink = Canvas(_PALETTE, _SIZE), SEATS[seat].ink
    canvas.text(scene.say("review-chart-title"), (32, 50), 48, align="left")
    _grid(canvas, axes, scene.say("review-chart-move"), 36)
    places = {move: axes.place(move, score) for move, score in line.items()}
    canvas.line(list(places.values()), ink, 7)
    for x, y in places.values():
        canvas.plate(Box(x - 8, y - 8, 16, 16), ink, 8, on=PLATE)
    for rank, move in reversed(list(enumerate(marked, 1))):
        x, y = places[move]
        canvas.plate(Box(x - 27, y - 27, 54, 54), LOSS, 27, on=PLATE)
        canvas.text(str(rank), (x, y), 40, DARK, on=LOSS)
    if final is not None:
        x, y = axes.plot.right + 120, axes.place(0, final)[1]
        canvas.text(scene.say("review-chart-final"), (x, y - 54), 36, MUTED)
        canvas.text(figure(final), (x, y), 60, ink)
    return canvas.finish()


def trends(lines: Sequence[Trend]) -> Image:
    """A small chart for each trend, two abreast."""
    pairs = [lines[at : at + 2] for at in range(0, len(lines), 2)]
    canvas = Canvas(_PALETTE, (_SIZE[0], len(pairs) * _TREND_HEIGHT))
    for pair, row in zip(pairs, canvas.box.inset(12).grid(1, len(pairs), 12), strict=True):
        for trend, box in zip(pair, row.grid(len(pair), 1, 12), strict=True):
            _trend(canvas, trend, box)
    return canvas.finish()


def _trend(canvas: Canvas, trend: Trend, box: Box) -> None:
    values, left = trend.values, box.left + 22
    canvas.plate(box, PLATE, 16)
    canvas.text(trend.title, (left, box.top + 38), 36, align="left", width=box.width - 160)
    canvas.text(figure(values[-1]), (box.right - 22, box.top + 38), 44, GOLD, align="right")
    if trend.subtitle:
        canvas.text(
            trend.subtitle, (left, box.top + 80), 30, MUTED, align="left", width=box.width - 44
        )
    low, high = min(values), max(*values, min(values) + 1)
    step = _round_step(high - low, most=3)
    plot = Box(box.left + 120, box.top + 128, box.width - 154, box.height - 196)
    axes = _Axes(len(values) - 1, range(low // step * step, high + step, step), plot)
    for value in axes.points:
        _, y = axes.place(0, value)
        canvas.fill(Box(plot.left, y - 1, plot.width, 2), LINE)
        canvas.text(figure(value), (plot.left - 20, y), 30, MUTED, align="right")
    places = [axes.place(number, value) for number, value in enumerate(values)]
    canvas.line(places, GOLD, 6)
    for x, y in places:
        canvas.plate(Box(x - 7, y - 7, 14, 14), GOLD, 7, on=PLATE)
    (first, last), y = trend.days, box.bottom - 30
    canvas.text(last, (box.right - 22, y), 30, MUTED, align="right")
    if first != last:
        canvas.text(first, (plot.left - 8, y), 30, MUTED, align="left")


def _round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers the span in `most` steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most >= span))


def _grid(canvas: Canvas, axes: _Axes, caption: str, letters: int) -> None:
    plot = axes.plot
    canvas.plate(plot.inset(-18), PLATE, 16)
    for score in axes.points:
        _, y = axes.place(0, score)
        canvas.fill(Box(plot.left, y - 1, plot.width, 2), LINE if score else MUTED)
        canvas.text(figure(score), (plot.left - 28, y), letters, MUTED, align="right")
    below = plot.bottom + letters + 16
    for turn in range(0, axes.turns + 1, _round_step(axes.turns, most=9)):
        canvas.text(str(turn), (axes.place(turn, 0)[0], below), letters, MUTED)
    canvas.text(caption, (plot.centre[0], below + letters + 10), letters, MUTED)


def _labels(canvas: Canvas, ends: Sequence[Point], final: Sequence[int], scene: Scene) -> None:
    """Each name beside the end of its line, moved only as far as the others make it."""
    order = sorted(range(len(ends)), key=lambda seat: -final[seat])
    y, left = 0, _PLOT.right + 62
    for place, seat in enumerate(order):
        lowest = _PLOT.bottom - (len(order) - 1 - place) * _LABEL_HEIGHT
        y = min(max(ends[seat][1], y + _LABEL_HEIGHT), lowest)
        ink, sprite = SEATS[seat]
        canvas.line([ends[seat], (left, y)], ink, 2)
        canvas.sprite(sprite, (left, y), 42, on=BACKDROP)
        score = figure(final[seat])
        x = left + 38 + canvas.text(score, (left + 28, y), 34, ink, align="left")
        canvas.text(scene.names[seat], (x, y), 28, align="left", width=_SIZE[0] - x - 14)
