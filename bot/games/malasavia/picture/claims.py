"""The shapes and the missions, each with the seat that has claimed it."""

from math import ceil

from PIL import Image

from bot.core.game import Scene
from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import DARK, LINE, PAPER
from bot.drawing.seats import SEATS
from bot.drawing.shapes import rounded
from bot.drawing.sprites import sprite
from bot.games.malasavia.picture import cards
from bot.games.malasavia.picture.inks import GRASS
from bot.games.malasavia.picture.limbs import SEED
from bot.games.malasavia.picture.trees import bounds
from bot.games.malasavia.sheet import Claim, Mission, Offset, Shape, Sheet
from bot.games.malasavia.state import State
from bot.games.malasavia.terms import claim_name

_SHAPE = 156
_ABREAST = 5
# With one row of shapes, and with two.
_HEIGHTS = (296, 440)
_ICON = 76


def name_of(claim: Claim, sheet: Sheet, scene: Scene) -> str:
    """A shape whose name the font cannot draw goes by its number."""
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
            _shape(canvas, state, scene, shape, box)
    if missions:
        room = cards.draw_title(canvas, scene.say("malasavia-picture-missions"), room)
        for mission, box in zip(missions, room.grid(_ABREAST, 2, cards.GAP), strict=False):
            _mission(canvas, state, scene, mission, box)


def _shape(canvas: Canvas, state: State, scene: Scene, shape: Shape, box: Box) -> None:
    drawing, name = box.inset(8).cut_top(box.height - 68)
    _card(canvas, state, scene, shape, box, name)
    _, columns, rows = bounds(shape.branches)
    side = max(min(drawing.width // columns, drawing.height // rows, 30), 1)
    canvas.stamp(
        _diagram, (shape.branches, side), (drawing.centre[0], drawing.bottom - rows * side // 2)
    )
    _claimer(canvas, state, shape, box)


def _mission(canvas: Canvas, state: State, scene: Scene, mission: Mission, box: Box) -> None:
    icon, name = box.inset(6).cut_top(max(_ICON, box.height * 3 // 5))
    _card(canvas, state, scene, mission, box, name)
    canvas.sprite(f"malasavia/mission-{mission}", icon.centre, _ICON)
    _claimer(canvas, state, mission, box)


def _card(canvas: Canvas, state: State, scene: Scene, claim: Claim, box: Box, name: Box) -> None:
    """Light while it can be claimed, and dark afterwards, like a box."""
    ground, ink = (LINE, PAPER) if claim in state.claimed else (PAPER, DARK)
    canvas.plate(box, ground, 12)
    cards.draw_words(canvas, name_of(claim, state.sheet, scene), name, 24, ink, centred=True)


def _claimer(canvas: Canvas, state: State, claim: Claim, box: Box) -> None:
    if claim in state.claimed:
        canvas.sprite(
            SEATS[state.claimed[claim]].sprite, (box.right - 24, box.top + 24), 42, on=LINE
        )


def _diagram(branches: frozenset[Offset], side: int) -> Image.Image:
    corner, columns, rows = bounds(branches)
    image = Image.new("RGBA", (columns * side, rows * side))
    tile = rounded(side, side, side // 4, GRASS)
    tile.alpha_composite(rounded(side, side, side // 4, DARK, 1 + side // 20))
    for cell in (SEED, *branches):
        at = (cell.column - corner.column) * side, (corner.row - cell.row) * side
        image.alpha_composite(sprite("malasavia/seed", side) if cell == SEED else tile, at)
    return image
