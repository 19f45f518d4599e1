"""The shapes and the missions, as cards or in one strip, each with the seat that claimed it."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.core.game import Scene
from bot.drawing import text
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, GOLD, LINE, MUTED, PAPER, Ink
from bot.drawing.seats import SEATS
from bot.drawing.sprites import rounded, sprite
from bot.games.malasavia.picture import cards
from bot.games.malasavia.picture.inks import GRASS
from bot.games.malasavia.picture.limbs import SEED
from bot.games.malasavia.picture.players import Players
from bot.games.malasavia.picture.trees import bounds
from bot.games.malasavia.sheet import Claim, Mission, Offset, Sheet
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import claim_name

_SHAPE = 156
_ABREAST = 5
# With one row of shapes, and with two.
_HEIGHTS = (296, 440)
_LARGEST_SIGN = 240
_LARGEST_TILE = 80


def name_of(claim: Claim, sheet: Sheet, scene: Scene) -> str:
    """A goal's name for a picture. A shape whose name the font lacks goes by its number."""
    name = scene.say(claim_name(claim))
    if drawable := text.readable(name[0].title() + name[1:]):
        return drawable
    return scene.say("malasavia-picture-shape", number=sheet.claims.index(claim) + 1)


def height_of(sheet: Sheet) -> int:
    return _HEIGHTS[len(sheet.shapes) > _ABREAST] if sheet.claims else 0


def draw_claims(canvas: Canvas, state: State, scene: Scene, room: Box) -> None:
    shapes, missions = state.sheet.shapes, state.sheet.missions
    if shapes:
        left, room = room.cut_left(min(len(shapes), _ABREAST) * _SHAPE, gap=20)
        left = cards.draw_title(canvas, scene.say("malasavia-picture-shapes"), left)
        rows = 1 if len(shapes) <= _ABREAST else 2
        places = left.grid(ceil(len(shapes) / rows), rows, cards.GAP)
        for shape, box in zip(shapes, places, strict=False):
            draw_goal(canvas, state, scene, shape, box)
    if missions:
        room = cards.draw_title(canvas, scene.say("malasavia-picture-missions"), room)
        for mission, box in zip(missions, room.grid(_ABREAST, 2, cards.GAP), strict=False):
            draw_goal(canvas, state, scene, mission, box)


def draw_goal(canvas: Canvas, state: State, scene: Scene, goal: Claim, box: Box) -> None:
    """Draw a goal's card, which is light while it can be claimed and dark afterwards."""
    owner = state.claimed.get(goal)
    ground, ink = (PAPER, DARK) if owner is None else (LINE, PAPER)
    canvas.plate(box, ground, 12)
    sign, name = box.inset(6).cut_top(box.height - 12 - min(box.height // 3, 72))
    draw_sign(canvas, goal, sign)
    cards.draw_words(canvas, name_of(goal, state.sheet, scene), name, 32, ink, centred=True)
    if owner is not None:
        canvas.sprite(SEATS[owner].sprite, (box.right - 24, box.top + 24), 42, on=LINE)


def draw_sign(canvas: Canvas, goal: Claim, room: Box) -> None:
    canvas.stamp(sign, (goal, (room.width, room.height)), room.centre)


def draw_shape(
    canvas: Canvas, branches: frozenset[Offset], room: Box, grown: frozenset[Offset]
) -> None:
    """Draw a shape's diagram, with the branches that are not yet `grown` in a pale colour."""
    canvas.stamp(_diagram, (branches, grown, (room.width, room.height)), room.centre)


def sign(goal: Claim, room: Point) -> Image.Image:
    """A mission's icon or a shape's diagram, as large as fits."""
    if isinstance(goal, Mission):
        return sprite(f"malasavia/mission-{goal}", max(min(*room, _LARGEST_SIGN), 1))
    return _diagram(goal.branches, goal.branches, room)


def _diagram(branches: frozenset[Offset], grown: frozenset[Offset], room: Point) -> Image.Image:
    corner, columns, rows = bounds(branches)
    side = max(min(room[0] // columns, room[1] // rows, _LARGEST_TILE), 1)
    image = Image.new("RGBA", (columns * side, rows * side))
    pale, tile = (rounded(side, side, side // 4, ink) for ink in (MUTED, GRASS))
    for each in (pale, tile):
        each.alpha_composite(rounded(side, side, side // 4, DARK, 1 + side // 20))
    seed = sprite("malasavia/seed", side)
    for cell in (SEED, *branches):
        at = (cell.column - corner.column) * side, (corner.row - cell.row) * side
        image.alpha_composite(seed if cell == SEED else tile if cell in grown else pale, at)
    return image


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
