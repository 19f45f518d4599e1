"""A whole sheet in one picture, before anyone has played on it."""

from math import ceil

from PIL.Image import Image

from bot.core.game import Scene
from bot.core.phrases import Say
from bot.drawing.canvas import Canvas
from bot.drawing.palette import PLATE
from bot.games.malasavia import dealer
from bot.games.malasavia.picture import cards, claims, woods
from bot.games.malasavia.picture.boxes import draw_improvements
from bot.games.malasavia.picture.inks import PALETTE
from bot.games.malasavia.picture.species import draw_named_species
from bot.games.malasavia.picture.supply import draw_supply
from bot.games.malasavia.sheet import Sheet

_GAP = 12
# The forest is as large as on the table, so that the same stamps serve.
_WIDTH, _FOREST = 1080, 490
_MIDDLE, _SPECIES, _SUPPLY = 440, 380, 104
_GOAL, _ABREAST = 170, 7


def draw(sheet: Sheet, say: Say) -> Image:
    state, scene = dealer.unplayed(sheet, (), dealer.SEATS[0]), Scene((), say)
    rows = ceil(len(sheet.claims) / _ABREAST)
    canvas = Canvas(PALETTE, (_WIDTH + 2 * _GAP, _FOREST + _MIDDLE + rows * _GOAL + 4 * _GAP))
    forest, rest = canvas.box.inset(_GAP).cut_top(_FOREST, _GAP)
    woods.draw_forest(canvas, state, forest)
    middle, goals = rest.cut_top(_MIDDLE, _GAP)
    card, boxes = middle.cut_left(_SPECIES, _GAP)
    canvas.plate(card, PLATE, 16)
    species, supply = card.inset(_GAP).cut_top(_MIDDLE - _SUPPLY - 2 * _GAP)
    draw_named_species(canvas, state, 0, species)
    draw_supply(canvas, state.player, sheet.seeds, supply)
    draw_improvements(canvas, state, scene, boxes)
    places = cards.spread(goals, len(sheet.claims), 1, _GOAL)
    for goal, box in zip(sheet.claims, places, strict=False):
        claims.draw_goal(canvas, state, scene, goal, box)
    return canvas.finish()
