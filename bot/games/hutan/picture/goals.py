"""The pictures of what a seat can still win: areas, animals and ecosystem cards."""

from PIL.Image import Image

from bot.core.game import Scene
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GOLD, LINE, MUTED, PAPER, PLATE
from bot.games.hutan import narrator, wording
from bot.games.hutan.components import ANIMALS, Colour
from bot.games.hutan.ecosystems import ECOSYSTEMS
from bot.games.hutan.forest import animal_homes, flowers_to_habitat, open_areas
from bot.games.hutan.picture.inks import PALETTE
from bot.games.hutan.picture.page import Page
from bot.games.hutan.picture.players import Players
from bot.games.hutan.state import State
from bot.games.hutan.teaching.goals import topics

_GAP = 8
_HEADING = 44
_ROWS = 5


def goals_picture(state: State, scene: Scene, seat: int, page: int) -> Image:
    topic = topics(state, seat)[page]
    if topic == "ecosystems":
        return ecosystem_cards(state, scene, seat)
    sheet = Page(Players(state, scene), [seat], column=436)
    sheet.forests[seat].values(family=state.family)
    return sheet.finish((_areas if topic == "areas" else _animals)(sheet, state, scene, seat))


def ecosystem_cards(state: State, scene: Scene, seat: int | None = None) -> Image:
    """The match's cards, each with its name and rule, and with a seat's points if one is given."""
    canvas, say = Canvas(PALETTE), scene.say
    rooms = canvas.box.inset(12).grid(1, len(state.ecosystems), _GAP)
    for card, room in zip(state.ecosystems, rooms, strict=True):
        canvas.plate(room, PLATE, 14)
        picture, rest = room.inset(6).cut_left(room.height - 12, 16)
        canvas.plate(picture, PAPER, 12)
        canvas.sprite(f"hutan/ecosystem-{card}", picture.centre, picture.width - 10, on=PAPER)
        heading, rule = rest.cut_top(42)
        canvas.text(say(narrator.ecosystem_name(card)), heading.at(0, 0.5), 36, GOLD, align="left")
        canvas.paragraph(say("hutan-ecosystem-rule", card=card), rule, 32, on=PLATE)
        if seat is not None:
            earned = say("hutan-picture-earned", points=ECOSYSTEMS[card](state.forests[seat]))
            canvas.text(earned, heading.at(0.99, 0.5), 32, MUTED, align="right")
    return canvas.finish()


def ecosystem_card(card: int, scene: Scene) -> Image:
    """One card's diagram, large, beside its name."""
    canvas = Canvas(PALETTE, (900, 400))
    picture, name = canvas.box.inset(12).cut_left(376, 24)
    canvas.plate(picture, PAPER, 24)
    canvas.sprite(f"hutan/ecosystem-{card}", picture.centre, picture.width - 24, on=PAPER)
    canvas.paragraph(scene.say(narrator.ecosystem_name(card)), name, 56, GOLD)
    return canvas.finish()


def _areas(page: Page, state: State, scene: Scene, seat: int) -> Box:
    """Draw the most valuable begun areas, and what they lack. Returns the room below."""
    forest, say = state.forests[seat], scene.say
    areas = open_areas(forest)
    rows = _rows(page, say("hutan-picture-to-fill"))
    for area in areas:
        (colour,) = forest.colours_in(area)
        page.forests[seat].wanted(area.cells - forest.plots.keys(), colour)
    for area, row in zip(areas, rows, strict=False):
        (colour,) = forest.colours_in(area)
        cells = " ".join(wording.names_of(area.cells - forest.plots.keys()))
        gain = say(wording.gain_on_filling(area, family=state.family))
        _row(page.canvas, row, f"bloom-{colour}", cells, gain)
    if not areas:
        page.canvas.paragraph(say("hutan-picture-none-begun"), rows[0], 32, MUTED)
    last = rows[: len(areas) or 1][-1]
    return page.column.cut_top(last.bottom - page.column.top, _GAP)[1]


def _animals(page: Page, state: State, scene: Scene, seat: int) -> Box:
    forest, say = state.forests[seat], scene.say
    homes = animal_homes(forest, state.supply)
    for colour, row in zip(Colour, _rows(page, say("hutan-picture-animals")), strict=True):
        left = say("hutan-picture-left", count=state.supply[colour])
        if not state.supply[colour]:
            _row(page.canvas, row, ANIMALS[colour], left, "", spent=True)
            continue
        note = say("hutan-picture-no-home")
        if area := homes.get(colour):
            count = flowers_to_habitat(forest, area)
            note = say("hutan-picture-home", count=count, points=area.footprint)
        _row(page.canvas, row, f"animal-{colour}", left, note)
    return page.column.cut_top(page.column.height)[1]


def _rows(page: Page, heading: str) -> list[Box]:
    top, rest = page.column.cut_top(_HEADING, _GAP)
    page.canvas.text(heading, top.at(0, 0.5), 36, align="left", width=top.width)
    return rest.grid(1, _ROWS, _GAP)


def _row(
    canvas: Canvas, box: Box, icon: str, title: str, note: str, *, spent: bool = False
) -> None:
    canvas.plate(box, PLATE, 14)
    picture, rest = box.cut_left(box.height - 8)
    canvas.sprite(f"hutan/{icon}", picture.centre, 88, tint=LINE if spent else None, on=PLATE)
    width, ink = rest.width - 8, MUTED if spent else PAPER
    canvas.text(title, rest.at(0, 0.3 if note else 0.5), 36, ink, align="left", width=width)
    canvas.text(note, rest.at(0, 0.7), 32, GOLD, align="left", width=width)
