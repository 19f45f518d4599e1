"""The scores of a match, turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from PIL.Image import Image

from bot.core.game import Scene
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import BACKDROP, LINE, MUTED, PLATE, Palette
from bot.drawing.seats import SEATS
from bot.drawing.text import figure

_PALETTE = Palette(inks=[seat.ink for seat in SEATS])
_SIZE = (1100, 620)
_PLOT = Box(96, 104, 690, 410)
_LABEL_HEIGHT = 58
_MARKS_ON_A_LINE = 6


@dataclass(frozen=True)
class _Axes:
    turns: int
    points: range

    def place(self, turn: int, score: int) -> Point:
        low, high = self.points[0], self.points[-1]
        return _PLOT.at(turn / self.turns, (high - score) / (high - low))


def scores(history: Sequence[Sequence[int]], scene: Scene) -> Image:
    """A line for each seat. `history` has the scores at the start and after each move."""
    low, high = min(0, *map(min, history)), max(1, *map(max, history))
    step = _round_step(high - low, most=6)
    axes = _Axes(max(len(history) - 1, 1), range(low // step * step, high + step, step))
    canvas = Canvas(_PALETTE, _SIZE)
    canvas.text(scene.say("chart-title"), (32, 44), 40, align="left")
    _grid(canvas, axes, scene)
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


def _round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that covers the span in `most` steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most >= span))


def _grid(canvas: Canvas, axes: _Axes, scene: Scene) -> None:
    canvas.plate(_PLOT.inset(-18), PLATE, 16)
    for score in axes.points:
        _, y = axes.place(0, score)
        canvas.fill(Box(_PLOT.left, y - 1, _PLOT.width, 2), LINE if score else MUTED)
        canvas.text(figure(score), (_PLOT.left - 28, y), 26, MUTED, align="right")
    for turn in range(0, axes.turns + 1, _round_step(axes.turns, most=9)):
        canvas.text(str(turn), (axes.place(turn, 0)[0], _PLOT.bottom + 42), 26, MUTED)
    canvas.text(scene.say("chart-turn"), (_PLOT.centre[0], _PLOT.bottom + 78), 26, MUTED)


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
