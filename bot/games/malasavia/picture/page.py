"""A sheet on paper: one page, which two to four players share and mark with pencils.

Lengths are in tenths of a millimetre.
"""

import textwrap
from collections.abc import Sequence
from itertools import product
from math import ceil

from PIL.Image import Image

from bot.core.cells import Cell
from bot.core.game import Scene
from bot.core.phrases import Say
from bot.drawing import text
from bot.drawing.box import Box, Point
from bot.drawing.paper import Paper
from bot.games.malasavia.picture.claims import name_of
from bot.games.malasavia.picture.grid import Grid
from bot.games.malasavia.picture.limbs import SEED
from bot.games.malasavia.picture.trees import bounds
from bot.games.malasavia.sheet import ARROWS, DIE, TABLES, Improvement, Kind, Shape, Sheet, Species
from bot.games.malasavia.terms import claim_name, mission_goal

_GAP = 22
_TITLE, _WORDS, _SMALL = 56, 28, 24
_LINE = 30
# A square that takes a tick, a figure or a player's letter.
_TICK, _STEP = 42, 49
_LARGEST_CELL, _LARGEST_SPECIES_CELL = 160, 54
_STRETCH = 1.5
# Each player signs their seeds and branches with a letter, so one pencil is enough for all.
_LETTERS = "ABCD"
_TICKS_ABREAST = 8
_BOX, _BOXES_ABREAST = 72, 9
_SHAPE = 230
_SCORE_LINES = ("light", "shaded", "goals", "total")
_RULES = ("turn", "sow", "trade", "grow", "end")


def draw(sheet: Sheet, say: Say) -> Image:
    """Lay the parts out from the foot of the page up. The forest takes all that they leave."""
    paper = Paper()
    title, room = paper.box.cut_top(_TITLE + _GAP // 2)
    taken = paper.text(say("malasavia-title"), title.at(0, 0.4), _TITLE)
    paper.text(say("malasavia-page-needs"), title.shifted(taken + 30, 0).at(0, 0.55), _WORDS)
    for part in (_rules, _missions, _shapes, _tables, _boxes, _players):
        room = part(paper, sheet, say, room)
    _forest(paper, sheet, say, room)
    return paper.image


def _foot(room: Box, height: int) -> tuple[Box, Box]:
    """Split off the bottom of the room. Gives what is left above it, and then that strip."""
    return room.cut_top(room.height - height - _GAP, _GAP) if height else (room, room)


def _grid(room: Box, columns: int, rows: int, largest: int, stretch: float = 1) -> Grid:
    """The largest grid that fits, with cells up to `stretch` times as wide as they are high."""
    height = min(room.width // columns, room.height // rows, largest)
    width = min(room.width // columns, round(height * stretch), largest)
    return Grid(Box.around(room.centre, width * columns, height * rows), columns, rows)


def _tick(paper: Paper, centre: Point) -> None:
    paper.frame(Box.around(centre, _TICK, _TICK), radius=6)


def _forest(paper: Paper, sheet: Sheet, say: Say, room: Box) -> None:
    side, over, under = 80, _TICK + 14, 40
    inner = Box(room.left + side, room.top + over, room.width - side, room.height - over - under)
    grid = _grid(inner, sheet.columns, sheet.rows, _LARGEST_CELL, _STRETCH)
    box, suns = grid.box, grid.box.top - over + _TICK // 2
    for cell in map(Cell._make, product(range(sheet.columns), range(sheet.rows))):
        paper.frame(grid[cell], 2)
        if cell in sheet.sowable:
            paper.ring(grid[cell].centre, grid.side * 3 // 8)
    paper.frame(box, 5)
    paper.line([(box.left, box.bottom), (box.right, box.bottom)], 11)
    paper.text(say("malasavia-page-light"), (box.left - side // 2, suns), _SMALL, align="centre")
    for column in range(sheet.columns):
        x = grid[Cell(column, 0)].centre[0]
        _tick(paper, (x, suns))
        paper.text(Cell(column, 0).name[0], (x, box.bottom + 26), _WORDS, align="centre")
    for row in range(sheet.rows):
        at = (box.left - 28, grid[Cell(0, row)].centre[1])
        paper.text(str(row + 1), at, _WORDS, align="centre")


def _players(paper: Paper, sheet: Sheet, say: Say, room: Box) -> Box:
    margin, name, score, species = 14, 52, 78, sheet.species
    width = (room.width + _GAP) // len(_LETTERS) - _GAP - 2 * margin
    outline = species.rows * min(width // species.columns, _LARGEST_SPECIES_CELL) + _GAP
    groups = [*map(str, sheet.groups), *[""] * sheet.group_slots]
    supply = _TICK + ceil(len(groups) / _TICKS_ABREAST) * _STEP + 8
    room, strip = _foot(room, name + outline + supply + score + 2 * margin)
    for letter, card in zip(_LETTERS, strip.grid(len(_LETTERS), 1, _GAP), strict=True):
        paper.frame(card, radius=16)
        head, rest = card.inset(margin).cut_top(name)
        paper.text(letter, head.at(0, 0.45), _TITLE)
        paper.line([head.at(0.14, 0.85), head.at(1, 0.85)], 2)
        picture, rest = rest.cut_top(outline)
        _species(paper, species, picture)
        stock, rest = rest.cut_top(supply)
        _supply(paper, sheet.seeds, groups, stock)
        for line, place in zip(_SCORE_LINES, rest.grid(len(_SCORE_LINES)), strict=True):
            words, blank = place.cut_top(_LINE)
            label = say(f"malasavia-page-{line}")
            paper.text(label, words.centre, _SMALL, align="centre", width=words.width - 4)
            paper.frame(blank, 5 if line == _SCORE_LINES[-1] else 2)
    return room


def _species(paper: Paper, species: Species, room: Box) -> None:
    grid = _grid(room, species.columns, species.rows, _LARGEST_SPECIES_CELL)
    for offset in species.limit:
        cell = grid[species.cell_at(offset)]
        if offset in species.outline:
            # Cells stand apart, here and in a shape, or a hole among them would look like one.
            paper.frame(cell.inset(5), 5)
        else:
            paper.dotted(cell.inset(5), 2)
    paper.dot(grid[species.seed].centre, grid.side // 3)


def _supply(paper: Paper, seeds: int, groups: Sequence[str], room: Box) -> None:
    """Draw seeds and groups to cross out, and empty slots to write new groups in."""
    step = min(room.width // seeds, _STEP)
    for seed in range(seeds):
        paper.ring((room.left + seed * step + step // 2, room.top + _TICK // 2), step * 3 // 8)
    for number, size in enumerate(groups):
        row, column = divmod(number, _TICKS_ABREAST)
        centre = (room.left + column * _STEP + _STEP // 2, room.top + _TICK + row * _STEP + 26)
        if size:
            _tick(paper, centre)
            paper.text(size, centre, _WORDS, align="centre")
        else:
            paper.dotted(Box.around(centre, _TICK, _TICK), 2)


def _boxes(paper: Paper, sheet: Sheet, say: Say, room: Box) -> Box:
    rows = ceil(len(sheet.boxes) / _BOXES_ABREAST)
    room, strip = _foot(room, rows * _BOX)
    places = strip.grid(_BOXES_ABREAST, rows, 10) if rows else []
    for number, (gain, box) in enumerate(zip(sheet.boxes, places, strict=False), 1):
        paper.frame(box, radius=10)
        label, rest = box.cut_left(40)
        paper.text(str(number), label.centre, _SMALL, align="centre")
        paper.line([label.at(1, 0), label.at(1, 1)], 1)
        _gain(paper, gain, say, rest.inset(4))
    return room


def _tables(paper: Paper, sheet: Sheet, say: Say, room: Box) -> Box:
    kinds = [kind for kind in TABLES if Improvement(kind) in sheet.boxes]
    if not kinds:
        return room
    room, strip = _foot(room, _LINE + len(kinds) * _TICK)
    head, body = strip.cut_top(_LINE)
    for face, place in zip(DIE, head.grid(len(DIE) + 1)[1:], strict=True):
        paper.text(say("malasavia-page-die", face=face), place.at(0.5, 0.3), _SMALL, align="centre")
    for kind, row in zip(kinds, body.grid(1, len(kinds)), strict=True):
        gains = (Improvement(kind), *sheet.tables[kind])
        for gain, place in zip(gains, row.grid(len(gains)), strict=True):
            paper.frame(place, 2)
            _gain(paper, gain, say, place.inset(4))
    return room


def _gain(paper: Paper, gain: Improvement, say: Say, box: Box) -> None:
    if gain.kind not in ARROWS:
        kind = "arrows" if gain.kind is Kind.RANDOM_SIZE else "group"
        words = say("malasavia-page-gain", kind=kind, amount=gain.amount or "?")
        paper.text(words, box.centre, _WORDS, align="centre", width=box.width)
        return
    (across, up), step, reach = ARROWS[gain.kind], 31, 13
    for number in range(gain.amount):
        x, y = box.centre[0] + (2 * number + 1 - gain.amount) * step // 2, box.centre[1]
        tip = (x + across * reach, y - up * reach)
        barbs = [(x + side * up * 10, y + side * across * 10) for side in (-1, 1)]
        paper.line([(x - across * reach, y + up * reach), tip], 4)
        paper.line([barbs[0], tip, barbs[1]], 4)


def _shapes(paper: Paper, sheet: Sheet, say: Say, room: Box) -> Box:
    if not sheet.shapes:
        return room
    room, strip = _foot(room, _SHAPE)
    places = strip.grid(max(len(sheet.shapes), 5), 1, 10)
    for shape, box in zip(sheet.shapes, places, strict=False):
        paper.frame(box, radius=10)
        inner = box.inset(8)
        lines, size = _whole(name_of(shape, sheet, Scene((), say)), inner.width - _TICK - 8)
        height = max(2 * _SMALL, len(lines) * text.line_height(size))
        picture, foot = inner.cut_top(inner.height - height, 2)
        _shape(paper, shape, picture.inset(4))
        tick, name = foot.cut_left(_TICK, 8)
        _tick(paper, tick.centre)
        for line, place in zip(lines, name.grid(1, len(lines)), strict=True):
            paper.text(line, place.at(0, 0.5), size)
    return room


def _whole(name: str, width: int) -> tuple[list[str], int]:
    """A name's lines and their size. Sooner than be cut, it takes more lines and breaks words."""
    lines, size = text.lines_to_fit(name, _SMALL, width, 2 * _SMALL - 2)
    if " ".join(lines).split() != name.split():
        ways = (textwrap.wrap(name, letters) for letters in range(len(name), 0, -1))
        lines = next(way for way in ways if all(text.width_of(s, size) <= width for s in way))
    return lines, size


def _shape(paper: Paper, shape: Shape, room: Box) -> None:
    corner, columns, rows = bounds(shape.branches)
    grid = _grid(room, columns, rows, _TICK)
    for offset in (SEED, *shape.branches):
        cell = grid[offset.shifted(-corner.column, rows - 1 - corner.row)]
        if offset == SEED:
            paper.dot(cell.centre, grid.side // 3)
        else:
            paper.frame(cell.inset(grid.side // 10 + 1))


def _missions(paper: Paper, sheet: Sheet, say: Say, room: Box) -> Box:
    rows = ceil(len(sheet.missions) / 2)
    room, strip = _foot(room, rows * _STEP)
    for mission, box in zip(sheet.missions, strip.grid(2, rows) if rows else (), strict=False):
        tick, rest = box.cut_left(_TICK, 10)
        _tick(paper, tick.centre)
        words = f"{say(claim_name(mission))}: {say(mission_goal(mission))}"
        paper.text(words, rest.at(0, 0.5), _SMALL, width=rest.width - 10)
    return room


def _rules(paper: Paper, sheet: Sheet, say: Say, room: Box) -> Box:
    paragraphs = (say(f"malasavia-page-rule-{name}") for name in _RULES)
    lines = [line for each in paragraphs for line in text.wrap(each, _SMALL, room.width)]
    room, strip = _foot(room, len(lines) * _LINE)
    paper.line([strip.shifted(0, -8).at(0, 0), strip.shifted(0, -8).at(1, 0)], 1)
    for line, place in zip(lines, strip.grid(1, len(lines)), strict=True):
        paper.text(line, place.at(0, 0.5), _SMALL)
    return room
