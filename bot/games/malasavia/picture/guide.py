"""The illustrations of the summary and of each page of the rules."""

from collections.abc import Callable

from PIL.Image import Image

from bot.core.cells import Cell
from bot.core.game import Scene
from bot.drawing.box import Box, Point
from bot.drawing.callouts import callout
from bot.drawing.canvas import Canvas
from bot.drawing.palette import PLATE
from bot.games.malasavia import actions
from bot.games.malasavia.picture import woods
from bot.games.malasavia.picture.boxes import draw_improvements
from bot.games.malasavia.picture.claims import draw_strip
from bot.games.malasavia.picture.goals import draw_every_goal, goal_picture
from bot.games.malasavia.picture.grid import Grid
from bot.games.malasavia.picture.inks import PALETTE
from bot.games.malasavia.picture.players import Players
from bot.games.malasavia.picture.species import draw_named_species, draw_species
from bot.games.malasavia.picture.supply import draw_supply
from bot.games.malasavia.picture.woods import TABLE
from bot.games.malasavia.sheet import Mission
from bot.games.malasavia.state import Player, State
from bot.games.malasavia.teaching import rulebook
from bot.games.malasavia.teaching.positions import position

_MARGIN = 10
_GAP = 24
_NOTES = 420
_TALLEST_NOTE = 160

_SCORING = """
    . . . . . . .
    . . . a a a .
    . y . . a . .
    . y . . A x .
    _ Y _ _ . X _
"""
_GROWING = """
    . . . . .
    . . . . .
    . . a . .
    . . a . .
    _ _ A _ _
"""
_TYPING = """
    . . . . .
    . . . . .
    . . . a .
    . . . a .
    _ _ _ A _
"""
_RULINGS = """
    . a a . . . .
    . . a x x . .
    . . a . x . C
    _ _ A _ X _ B
"""


def summary_picture(scene: Scene, _state: State | None = None) -> Image:
    canvas, room, aside = _with_notes()
    missions = Mission.FLOOR, Mission.THREE_TREES, Mission.CEILING
    state = position(_SCORING, seeds=4, groups=(1, 2, 2), shapes=("cypress",), missions=missions)
    forest, rest = room.cut_top(490, _MARGIN)
    goals, supply = rest.cut_top(110, _MARGIN)
    grid = woods.draw_forest(canvas, state, forest)
    draw_strip(canvas, Players(state, scene), goals)
    canvas.plate(supply, PLATE, 16)
    draw_supply(canvas, state.player, state.player.seeds, supply.inset(_MARGIN))
    notes = {
        "lit": _beside(grid, "f4"),
        "shaded": _beside(grid, "f2"),
        "mound": grid[Cell(6, 0)].at(0.8, 0.85),
        "goals": goals.at(0.64, 0.5),
        "supply": supply.at(0.36, 0.5),
    }
    return _annotated(canvas, scene, aside, notes)


def rules_picture(state: State | None, scene: Scene, name: str) -> Image:
    """Draw a picture of the rules, with the boxes and goals that the match's sheet began with."""
    sheet = rulebook.sheet_of(state)
    player = Player(sheet.seeds, sheet.groups, sheet.group_slots, sheet.species.outline)
    start = State(sheet, (), (player,))
    if name in _PAGES:
        return _PAGES[name](start, scene)
    return goal_picture(start, scene, rulebook.named_claims(state)[name])


def _scoring(_start: State, scene: Scene) -> Image:
    canvas, room, aside = _with_notes()
    grid = woods.draw_forest(canvas, position(_SCORING), room)
    notes = {
        "sun": grid[Cell(5, grid.rows - 1)].at(0.85, -0.25),
        "lit": _beside(grid, "f4"),
        "shaded": _beside(grid, "f2"),
    }
    return _annotated(canvas, scene, aside, notes)


def _growing(_start: State, scene: Scene) -> Image:
    canvas, room, aside = _with_notes()
    state = position(_GROWING)
    grid = woods.draw_forest(canvas, state, room)
    woods.draw_reach(canvas, state, grid)
    grid.offer(canvas, actions.buds(state))
    notes = {
        "outline": _beside(grid, "d4"),
        "bud": _beside(grid, "d3"),
        "trunk": _beside(grid, "c2"),
        "seed": _beside(grid, "c1"),
    }
    return _annotated(canvas, scene, aside, notes)


def _trading(start: State, scene: Scene) -> Image:
    canvas = Canvas(PALETTE, TABLE)
    draw_improvements(canvas, start, scene, canvas.box.inset(2 * _MARGIN))
    return canvas.finish()


def _claiming(start: State, scene: Scene) -> Image:
    canvas = Canvas(PALETTE, TABLE)
    draw_every_goal(canvas, start, scene, canvas.box.inset(_MARGIN))
    return canvas.finish()


def _typing(_start: State, scene: Scene) -> Image:
    """The cells that the page's examples name, in the forest and on the species picture."""
    canvas = Canvas(PALETTE)
    state = position(_TYPING)
    headings, room = canvas.box.inset(_MARGIN).cut_top(60)
    (forest, species), titles = room.grid(2, 1, _GAP), headings.grid(2, 1, _GAP)
    for key, title in zip(("forest", "species"), titles, strict=True):
        canvas.text(scene.say(f"malasavia-guide-{key}"), title.centre, 36, width=title.width)
    tree = state.trees[0]
    woods.draw_forest(canvas, state, forest).offer(canvas, (tree.seed, *tree.branches))
    canvas.plate(species, PLATE, 16)
    grid = draw_named_species(canvas, state, 0, species.inset(_MARGIN))
    grid.offer(canvas, (Cell(1, 2), Cell(0, 2)))
    return canvas.finish()


def _rulings(_start: State, scene: Scene) -> Image:
    canvas, room, aside = _with_notes()
    grid = woods.draw_forest(canvas, position(_RULINGS), room)
    notes = {
        "apart": grid[Cell(2, 2)].at(1, 0.5),
        "blocked": _beside(grid, "g1"),
    }
    return _annotated(canvas, scene, aside, notes)


def _this_sheet(start: State, _scene: Scene) -> Image:
    canvas = Canvas(PALETTE, TABLE)
    forest, rest = canvas.box.inset(_MARGIN).cut_top(522, _MARGIN)
    woods.draw_forest(canvas, start, forest)
    canvas.plate(rest, PLATE, 16)
    supply, species = rest.inset(_MARGIN).cut_left(rest.width * 2 // 3)
    draw_supply(canvas, start.player, start.sheet.seeds, supply.inset(30))
    draw_species(canvas, start, 0, species)
    return canvas.finish()


def _with_notes() -> tuple[Canvas, Box, Box]:
    """A canvas, with room for an illustration and for the notes beside it."""
    canvas = Canvas(PALETTE, TABLE)
    room = canvas.box.inset(_MARGIN)
    return canvas, *room.cut_left(room.width - _NOTES - _GAP, _GAP)


def _beside(grid: Grid, name: str) -> Point:
    cell = Cell.parse(name)
    assert cell is not None
    return grid[cell].at(0.9, 0.5)


def _annotated(canvas: Canvas, scene: Scene, room: Box, notes: dict[str, Point]) -> Image:
    for (key, target), place in zip(notes.items(), room.grid(1, len(notes), _GAP), strict=True):
        box = Box.around(place.centre, place.width, min(place.height, _TALLEST_NOTE))
        callout(canvas, scene.say(f"malasavia-guide-{key}"), box, target, size=40)
    return canvas.finish()


_PAGES: dict[str, Callable[[State, Scene], Image]] = {
    "aim": _scoring,
    "turn": _growing,
    "boxes": _trading,
    "claims": _claiming,
    "typing": _typing,
    "rulings": _rulings,
    "sheet": _this_sheet,
}
