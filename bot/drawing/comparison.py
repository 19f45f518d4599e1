"""What the games' pictures of two moves have in common: a heading with the scores."""

from collections.abc import Mapping

from bot.core.analysis import Side
from bot.core.phrases import Say
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import BACKDROP, GAIN, MUTED, PAPER
from bot.drawing.seats import SEATS
from bot.drawing.text import figure, width_of

HEADING = 124
_LETTERS = 46
_SMALL_LETTERS = 34
_SCORE_WIDTH = 140


def draw_heading(canvas: Canvas, say: Say, side: Side, scores: Mapping[int, int], room: Box) -> Box:
    """Draw a move's heading over these seats' scores after it, and return the room below."""
    box, rest = room.cut_top(HEADING)
    words, figures = box.grid(1, 2)
    ink = GAIN if side.praised else PAPER
    canvas.text(side.heading, words.centre, _LETTERS, ink, width=box.width)
    # The better move often has the lower score so far.
    caption = say("review-so-far")
    taken = width_of(caption, _SMALL_LETTERS)
    width = min(taken + _SCORE_WIDTH * len(scores), box.width)
    label, row = Box.around(figures.centre, width, figures.height).shifted(0, -2).cut_left(taken)
    canvas.text(caption, label.centre, _SMALL_LETTERS, MUTED)
    for (seat, score), place in zip(scores.items(), row.grid(len(scores)), strict=True):
        x, y = place.centre
        canvas.sprite(SEATS[seat].sprite, (x - 30, y), 42, on=BACKDROP)
        canvas.text(figure(score), (x - 4, y), _LETTERS, SEATS[seat].ink, align="left")
    return rest
