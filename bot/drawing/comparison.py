"""What the games' pictures of two moves have in common: a heading with the scores."""

from collections.abc import Mapping

from bot.core.analysis import Side
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import BACKDROP, GAIN, PAPER
from bot.drawing.seats import SEATS
from bot.drawing.text import figure

HEADING = 124
_LETTERS = 46


def draw_heading(canvas: Canvas, side: Side, scores: Mapping[int, int], room: Box) -> Box:
    """Draw a move's heading over these seats' scores after it, and return the room below."""
    box, rest = room.cut_top(HEADING)
    words, figures = box.grid(1, 2)
    canvas.text(
        side.heading, words.centre, _LETTERS, GAIN if side.praised else PAPER, width=box.width
    )
    row = Box.around(figures.centre, min(140 * len(scores), box.width), figures.height)
    for (seat, score), place in zip(scores.items(), row.grid(len(scores)), strict=True):
        x, y = place.centre
        canvas.sprite(SEATS[seat].sprite, (x - 30, y - 2), 42, on=BACKDROP)
        canvas.text(figure(score), (x - 4, y - 2), _LETTERS, SEATS[seat].ink, align="left")
    return rest
