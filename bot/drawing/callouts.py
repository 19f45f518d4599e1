"""Notes on a picture that teaches: a few words on paper, with a line to what they speak of."""

from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, PAPER

_PADDING = 12
_LINE = 5
_DOT = 18
_RIM = 2


def callout(canvas: Canvas, words: str, box: Box, *targets: Point, size: int = 34) -> None:
    """Words in a box, joined to each target. Below size 30 they are hard to read on a phone."""
    for x, y in targets:
        start = (
            min(max(x, box.left + _PADDING), box.right - _PADDING),
            min(max(y, box.top + _PADDING), box.bottom - _PADDING),
        )
        # A dark rim keeps the line in sight on any ground.
        for ink, rim in ((DARK, 2 * _RIM), (GOLD, 0)):
            canvas.line([start, (x, y)], ink, _LINE + rim)
            canvas.plate(Box.around((x, y), _DOT + rim, _DOT + rim), ink, (_DOT + rim) // 2)
    canvas.plate(box, PAPER, 14)
    room = Box.around(box.centre, box.width - 2 * _PADDING, box.height - _PADDING // 2)
    canvas.paragraph(words, room, size, DARK, on=PAPER)
