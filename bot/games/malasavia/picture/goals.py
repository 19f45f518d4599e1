"""Shapes and missions as large cards: a page of open ones with a seat's progress, or all."""

from PIL.Image import Image

from bot.core.game import Scene
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, LINE, MUTED, PAPER, PLATE
from bot.drawing.seats import SEATS
from bot.games.malasavia.picture import cards, claims, signs
from bot.games.malasavia.picture.inks import PALETTE
from bot.games.malasavia.sheet import Claim, Mission, Shape
from bot.games.malasavia.state import State
from bot.games.malasavia.teaching.goals import Count, pages, towards_mission, towards_shape

_MARGIN = 10
_NAME = 80
_PROGRESS = 56


def goals_picture(state: State, scene: Scene, seat: int, page: int) -> Image:
    canvas, goals = Canvas(PALETTE), pages(state, seat)[page]
    room = canvas.box.inset(_MARGIN)
    if not goals:
        draw_every_goal(canvas, state, scene, room)
        return canvas.finish()
    columns, rows = (len(goals), 1) if len(goals) <= 3 else ((len(goals) + 1) // 2, 2)
    for goal, box in zip(goals, room.grid(columns, rows, _MARGIN), strict=False):
        _open_goal(canvas, state, scene, seat, goal, box)
    return canvas.finish()


def goal_picture(state: State, scene: Scene, goal: Claim) -> Image:
    """One goal's card, large. A shape stands beside its mirror image, if that differs."""
    canvas, forms = Canvas(PALETTE, (900, 440)), [goal]
    if isinstance(goal, Shape) and goal.mirrored != goal.branches:
        forms.append(Shape(goal.name, goal.mirrored))
    card = canvas.box.inset(_MARGIN)
    canvas.plate(card, PAPER, 16)
    drawing, name = card.inset(_MARGIN).cut_top(card.height - 2 * _MARGIN - _NAME)
    for form, box in zip(forms, drawing.grid(len(forms), 1, 4 * _MARGIN), strict=True):
        claims.draw_sign(canvas, form, box)
    cards.draw_words(canvas, claims.name_of(goal, state.sheet, scene), name, 40, DARK, centred=True)
    return canvas.finish()


def draw_every_goal(canvas: Canvas, state: State, scene: Scene, room: Box) -> None:
    """Draw every shape and mission with its name, whether it is claimed or not."""
    goals = state.sheet.claims
    if not goals:
        canvas.text(scene.say("malasavia-picture-no-goals"), room.centre, 40, MUTED)
    for goal, box in zip(goals, cards.spread(room, len(goals), 0.9, 360), strict=True):
        claims.draw_goal(canvas, state, scene, goal, box)


def _open_goal(
    canvas: Canvas, state: State, scene: Scene, seat: int, goal: Claim, box: Box
) -> None:
    canvas.plate(box, PAPER, 16)
    drawing, rest = box.inset(_MARGIN).cut_top(box.height - 2 * _MARGIN - _NAME - _PROGRESS)
    name, progress = rest.cut_top(_NAME)
    if isinstance(goal, Mission):
        count = towards_mission(state, seat, goal)
        claims.draw_sign(canvas, goal, drawing)
    else:
        attempt = towards_shape(state, seat, goal)
        count = attempt.progress
        claims.draw_shape(canvas, attempt.form, drawing, attempt.grown)
    canvas.stamp(signs.label, ("+1", 36, GOLD, DARK), (box.right - 42, box.top + 32))
    cards.draw_words(canvas, claims.name_of(goal, state.sheet, scene), name, 40, DARK, centred=True)
    _progress(canvas, seat, count, progress)


def _progress(canvas: Canvas, seat: int, count: Count, box: Box) -> None:
    canvas.plate(box, PLATE, 12)
    canvas.sprite(SEATS[seat].sprite, (box.left + 28, box.centre[1]), 38)
    figures = f"{count.have}/{count.need}"
    taken = canvas.text(figures, (box.right - 12, box.centre[1]), 36, align="right")
    bar = Box(box.left + 56, box.centre[1] - 9, box.width - taken - 80, 18)
    canvas.fill(bar, LINE)
    canvas.fill(bar.cut_left(bar.width * count.have // count.need)[0], SEATS[seat].ink)
