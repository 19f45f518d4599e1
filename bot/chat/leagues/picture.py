"""A division's standings as a drawn table, in type large enough for a phone."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from bot.core.game import Scene
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GAIN, GOLD, LINE, LOSS, MUTED, PAPER, PLATE, Palette
from bot.drawing.text import signed
from bot.matches.leagues.standings import Line

_PALETTE = Palette()
_WIDTH, _MARGIN = 1100, 20
_HEAD, _ROW, _GAP = 96, 76, 6
# Where each column's middle is, and where the names begin.
_PLACE, _NAME, _PLAYED, _DIFFERENCE, _POINTS = 70, 130, 660, 825, 990
_NAME_WIDTH = 450


def table(lines: Sequence[Line], title: str, moves: Mapping[int, int], scene: Scene) -> Image:
    """The scene has a name for each line. `moves` says who goes up or down, by entrant."""
    canvas = Canvas(_PALETTE, (_WIDTH, _HEAD + len(lines) * _ROW + _MARGIN - _GAP))
    y = _HEAD // 2 + 4
    canvas.text(title, (_MARGIN + 14, y), 44, align="left", width=_NAME + _NAME_WIDTH - 40)
    for x, column in ((_PLAYED, "played"), (_DIFFERENCE, "margin"), (_POINTS, "points")):
        canvas.text(scene.say(f"league-column-{column}"), (x, y), 36, MUTED, width=156)
    for row, (line, name) in enumerate(zip(lines, scene.names, strict=True)):
        box = Box(_MARGIN, _HEAD + row * _ROW, _WIDTH - 2 * _MARGIN, _ROW - _GAP)
        _row(canvas, box, line, name, moves.get(line.entrant.number, 0))
    return canvas.finish()


def _row(canvas: Canvas, box: Box, line: Line, name: str, move: int) -> None:
    entrant, y = line.entrant, box.centre[1]
    ink = GOLD if entrant.champion else MUTED if entrant.gone else PAPER
    canvas.plate(box, LINE if entrant.champion else PLATE, 14)
    if entrant.champion:
        canvas.sprite("common/crown", (_PLACE, y), 56)
    else:
        canvas.text(str(line.place), (_PLACE, y), 42, MUTED)
    taken = canvas.text(name, (_NAME, y), 44, ink, align="left", width=_NAME_WIDTH - 50 * abs(move))
    if entrant.gone:
        canvas.fill(Box(_NAME, y, taken, 4), MUTED)
    if move:
        x, rise = _NAME + taken + 34, 9 * move
        chevron = [(x - 15, y + rise), (x, y - rise), (x + 15, y + rise)]
        canvas.line(chevron, GAIN if move > 0 else LOSS, 8)
    canvas.text(f"{line.played}/{line.matches}", (_PLAYED, y), 42, MUTED)
    canvas.text(signed(line.margin), (_DIFFERENCE, y), 42, MUTED)
    canvas.text(str(line.points), (_POINTS, y), 50, ink)
