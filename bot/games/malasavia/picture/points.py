"""The score sheet: for each player, the lit columns, the shaded trees and the claims."""

from typing import NamedTuple

from bot.drawing import text
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GAIN, LINE, LOSS, MUTED, PAPER, PLATE
from bot.games.malasavia.picture import cards
from bot.games.malasavia.picture.claims import name_of
from bot.games.malasavia.picture.players import Players, draw_name
from bot.games.malasavia.terms import cell_names, column_names

_HEADINGS = 44
_ROW = 68
_GAP = 6
_BETWEEN = 16
_NAME = 262
_FIGURE = 68
_SMALL = 18


class _Column(NamedTuple):
    key: str
    icon: str
    width: int


_COLUMNS = (
    _Column("light", "sun", 196),
    _Column("shaded", "cloud", 150),
    _Column("claims", "star", 444),
)


class Line(NamedTuple):
    """A player's points in each column, with the names of what earned them."""

    entries: list[tuple[int, str]]

    @property
    def height(self) -> int:
        lines = (
            len(text.wrap(words, _SMALL, column.width - _FIGURE - _BETWEEN))
            for (_, words), column in zip(self.entries, _COLUMNS, strict=True)
        )
        return max(_ROW, max(lines) * (_SMALL + 2) + 8)


def line_of(players: Players, seat: int) -> Line:
    state, score = players.state, players.scores[seat]
    forest = state.forest
    lit = column_names(column for column in forest.lit if forest.lit_by(column) == seat)
    shaded = cell_names(tree.seed for tree in forest.trees_of(seat) if forest.is_shaded(tree))
    claims = (claim for claim in state.sheet.claims if state.claimed.get(claim) == seat)
    names = (name_of(claim, state.sheet, players.scene) for claim in claims)
    return Line(
        [
            (score.light, " ".join(lit)),
            (score.shaded, " ".join(shaded)),
            (score.shapes + score.missions, ", ".join(names)),
        ]
    )


def height_of(lines: list[Line]) -> int:
    return _HEADINGS + sum(line.height + _GAP for line in lines)


def draw_sheet(canvas: Canvas, players: Players, lines: list[Line], room: Box) -> None:
    headings, room = room.cut_top(_HEADINGS)
    for column, box in zip(_COLUMNS, _cut(headings), strict=True):
        x, y = box.at(0, 0.5)
        canvas.sprite(f"malasavia/{column.icon}", (x + 18, y), 36)
        words = players.scene.say(f"malasavia-picture-{column.key}")
        canvas.text(words, (x + 42, y), 28, MUTED, align="left", width=column.width - 42)
    for seat, line in enumerate(lines):
        row, room = room.cut_top(line.height, _GAP)
        canvas.plate(row, PLATE, 14)
        name = row.inset(8).cut_left(_NAME)[0]
        draw_name(canvas, players, seat, name)
        if players.has_won(seat):
            canvas.sprite("common/crown", (name.left + 19, name.centre[1] - 24), 34)
        for (points, words), box in zip(line.entries, _cut(row), strict=True):
            canvas.fill(Box(box.left - 10, box.top + 10, 2, box.height - 20), LINE)
            ink = GAIN if points > 0 else LOSS if points else MUTED
            canvas.text(text.signed(points), box.at(0, 0.5), 32, ink, align="left")
            cards.draw_words(canvas, words, box.cut_left(_FIGURE)[1], 24, PAPER)


def _cut(row: Box) -> list[Box]:
    boxes, (_, rest) = [], row.cut_left(_NAME + 28)
    for column in _COLUMNS:
        box, rest = rest.cut_left(column.width - _BETWEEN, _BETWEEN)
        boxes.append(box)
    return boxes
