"""The shapes and the missions, each with the seat that has claimed it."""

from math import ceil

from PIL import Image

from bot.core.game import Scene
from bot.drawing import text
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, LINE, MUTED, PAPER
from bot.drawing.seats import SEATS
from bot.drawing.sprites import rounded, sprite
from bot.games.malasavia.picture import cards
from bot.games.malasavia.picture.inks import GRASS
from bot.games.malasavia.picture.limbs import SEED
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
