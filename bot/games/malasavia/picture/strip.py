"""Shapes and missions in one row, under the forest or a player's trees."""

from collections.abc import Sequence

from PIL import Image

from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, MUTED, PAPER, Ink
from bot.drawing.seats import SEATS
from bot.games.malasavia.picture import cards
from bot.games.malasavia.picture.claims import name_of, sign
from bot.games.malasavia.picture.players import Players
from bot.games.malasavia.sheet import Claim

STRIP = 84

# A card in the strip that is this wide has room for its name.
_NAMED = 220
_WIDTHS = (300, _NAMED, 88, 72, 57, 41, 24)
# For the sign that says what each is worth.
_WORTH = 44
_GAP = 4


def draw_strip(canvas: Canvas, players: Players, room: Box) -> None:
    """Draw the open goals in one row or, once the game is over, those that were won."""
    state = players.state
    if players.over:
        won = [goal for seat in players.order() for goal, by in state.claimed.items() if by == seat]
        draw_won(canvas, players, won, room)
    elif goals := state.unclaimed:
        worth, room = room.cut_left(_WORTH, _GAP)
        canvas.sprite("malasavia/star", worth.at(0.5, 0.28), 38)
        canvas.text("+1", worth.at(0.5, 0.76), 32, GOLD)
        _row(canvas, players, goals, room)
    else:
        canvas.text(players.scene.say("malasavia-picture-no-goals"), room.centre, 32, MUTED)


def draw_won(canvas: Canvas, players: Players, goals: Sequence[Claim], room: Box) -> None:
    """Draw claimed goals in one row, each with its owner's colour and shape."""
    for goal, box in zip(goals, _row(canvas, players, goals, room), strict=False):
        seat = SEATS[players.state.claimed[goal]]
        canvas.sprite(seat.sprite, (box.left + 16, box.top + 10), 34, on=DARK)


def _row(canvas: Canvas, players: Players, goals: Sequence[Claim], room: Box) -> list[Box]:
    share = (room.width + _GAP) // max(len(goals), 1)
    # Only a record's sheet can have so many that none fits. Few widths need few stamps.
    width = next((width for width in _WIDTHS if width <= share), 0)
    if not width:
        return []
    boxes = Box(room.left, room.top, width * len(goals) - _GAP, room.height)
    places = boxes.grid(len(goals), 1, _GAP) if goals else []
    size = width - _GAP, room.height
    sign_width = room.height - 8 if width >= _NAMED else size[0]
    for goal, box in zip(goals, places, strict=True):
        owner = players.state.claimed.get(goal)
        ink = PAPER if owner is None else SEATS[owner].ink
        canvas.stamp(_card, (goal, size, sign_width, ink), box.centre, on=PAPER)
        if width >= _NAMED:
            words, name = (
                name_of(goal, players.state.sheet, players.scene),
                box.cut_left(sign_width)[1],
            )
            cards.draw_words(canvas, words, name.inset(3), 28, DARK, centred=True)
    return places


def _card(goal: Claim, size: Point, sign_width: int, ink: Ink) -> Image.Image:
    image, room = cards.plate(size, 10, ink), Box(0, 0, sign_width, size[1]).inset(2)
    drawing = sign(goal, (room.width, room.height))
    image.paste(drawing, Box.around(room.centre, *drawing.size)[:2], drawing)
    return image
