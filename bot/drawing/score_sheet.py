"""A real table's score sheet: a line for each source of points, and a column for each player."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from bot.core.game import Scene
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GOLD, LINE, LOSS, MUTED, PAPER, PLATE, Palette
from bot.drawing.seats import SEATS
from bot.drawing.text import figure

_PALETTE = Palette(inks=[seat.ink for seat in SEATS])
_WIDTH = 1000
_MARGIN = 14
_TITLE = 66
_NAMES = 112
_LINE = 58
_TOTAL = 84
_STARS = 92
_LABELS = 350
_MOST_STARS = 5


class Column(NamedTuple):
    # None until the player's figures are in.
    points: Sequence[int] | None
    crowned: bool = False


def draw(
    title: str, labels: Sequence[str], columns: Sequence[Column], stars: int | None, scene: Scene
) -> Image:
    plate = _NAMES + len(labels) * _LINE + _TOTAL + _STARS * (stars is not None)
    canvas = Canvas(_PALETTE, (_WIDTH, _TITLE + plate + 2 * _MARGIN))
    heading, sheet = canvas.box.inset(_MARGIN).cut_top(_TITLE)
    canvas.text(title, heading.at(0.015, 0.42), 38, align="left", width=heading.width - 30)
    canvas.plate(sheet, PLATE, 14)
    names, rest = Box(sheet.left + 18, sheet.top, sheet.width - 28, sheet.height).cut_top(_NAMES)
    for seat, cell in enumerate(_cells(names, columns)):
        emblem = "common/crown" if columns[seat].crowned else SEATS[seat].sprite
        canvas.sprite(emblem, cell.at(0.5, 0.32), 52 if columns[seat].crowned else 42)
        canvas.text(scene.names[seat], cell.at(0.5, 0.76), 36, width=cell.width - 8, on=PLATE)
    for number, label in enumerate(labels):
        line, rest = rest.cut_top(_LINE)
        canvas.fill(line.cut_top(2)[0], LINE)
        canvas.text(label, line.at(0, 0.52), 36, MUTED, align="left", width=_LABELS, on=PLATE)
        for column, cell in zip(columns, _cells(line, columns), strict=True):
            if column.points is not None:
                points = column.points[number]
                ink = LOSS if points < 0 else PAPER if points else MUTED
                canvas.text(figure(points), cell.at(0.5, 0.52), 40, ink)
    total, rest = rest.cut_top(_TOTAL)
    canvas.fill(total.cut_top(4)[0], MUTED)
    canvas.text(scene.say("scorecard-total"), total.at(0, 0.52), 40, align="left")
    for column, cell in zip(columns, _cells(total, columns), strict=True):
        shown = "?" if column.points is None else figure(sum(column.points))
        canvas.text(shown, cell.at(0.5, 0.52), 56, MUTED if column.points is None else GOLD)
    if stars is not None:
        for number, cell in enumerate(rest.cut_left(_LABELS)[1].inset(12).grid(_MOST_STARS)):
            tint = None if number < stars else LINE
            canvas.sprite("common/award-star", cell.at(0.5, 0.4), 76, tint=tint)
    return canvas.finish()


def _cells(line: Box, columns: Sequence[Column]) -> list[Box]:
    return line.cut_left(_LABELS)[1].grid(len(columns))
