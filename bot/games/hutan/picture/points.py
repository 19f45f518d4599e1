"""Where the points come from: the ecosystem cards, and the score sheet."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cache

from PIL.Image import Image

from bot.core.phrases import Phrase, Say
from bot.drawing.box import Box, Point
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GOLD, LINE, LOSS, MUTED, PAPER, PLATE, Ink
from bot.drawing.seats import SEATS
from bot.drawing.sprites import rounded, sprite
from bot.drawing.text import figure, lettering, size_to_fit, width_of
from bot.games.hutan import narrator
from bot.games.hutan.picture.players import Players
from bot.games.hutan.scoring import Score
from bot.words import Words

_ITEMS = ("tree-any", "item-animals", "item-complete", "item-failed")
_COLUMN = 62
_TALLEST_LINE = 64


def draw_ecosystems(canvas: Canvas, score: Score, box: Box, say: Say) -> None:
    """Draw a line for each card: its picture, its name, and what one player has earned by it."""
    canvas.plate(box, PLATE, 14)
    inside = Box(box.left + 8, box.top + 4, box.width - 20, box.height - 8)
    heading, *lines = inside.grid(1, len(score.ecosystems) + 1)
    title, earned = (
        _said(Phrase(key), say.language)
        for key in ("hutan-picture-ecosystems", "hutan-picture-so-far")
    )
    _whole(canvas, title, heading.at(0, 0.5), 24, MUTED)
    _whole(canvas, earned, (heading.right - width_of(earned, 24), heading.centre[1]), 24, MUTED)
    for (card, points), line in zip(score.ecosystems.items(), lines, strict=True):
        picture, rest = line.cut_left(line.height - 2, gap=8)
        canvas.stamp(_icon, (f"ecosystem-{card}", picture.width), picture.centre, on=PLATE)
        taken = canvas.text(str(points), rest.at(1, 0.5), 28, GOLD, align="right", on=PLATE)
        name = _said(narrator.ecosystem_name(int(card)), say.language)
        _whole(canvas, name, rest.at(0, 0.5), size_to_fit(name, 26, rest.width - taken - 6), PAPER)


def draw_sheet(canvas: Canvas, players: Players, seats: Sequence[int], box: Box) -> Box:
    """Draw a line for each source of points and a column for each seat. Returns the room below."""
    say, scores = players.scene.say, [players.scores[seat] for seat in seats]
    columns = [narrator.items(asdict(score)) for score in scores]
    icons = [*_ITEMS, *(f"ecosystem-{card}" for card in players.state.ecosystems)]
    count = len(icons) + 2
    sheet, rest = box.cut_top(min(box.height, count * _TALLEST_LINE))
    canvas.plate(sheet, PLATE, 14)
    heading, *lines, total = sheet.inset(10).grid(1, count)
    canvas.text(say("hutan-picture-sheet"), heading.at(0, 0.45), 28, MUTED, align="left")
    for seat, cell in zip(seats, _cells(heading, len(seats)), strict=True):
        canvas.sprite(SEATS[seat].sprite, cell.at(0.5, 0.45), 32)
    for icon, line, items in zip(icons, lines, zip(*columns, strict=True), strict=True):
        _line(canvas, icon, say(items[0][0]), [points for _, points in items], line)
    canvas.fill(total.shifted(0, 3).cut_top(2)[0], LINE)
    canvas.text(say("hutan-picture-total"), total.at(0, 0.62), 30, align="left")
    for score, cell in zip(scores, _cells(total, len(seats)), strict=True):
        canvas.text(figure(score.total), cell.at(0.5, 0.62), 30, GOLD)
    return rest


def sheet_width(seats: int) -> int:
    return max(436, 330 + seats * _COLUMN)


def _line(canvas: Canvas, icon: str, words: str, points: Sequence[int], box: Box) -> None:
    size = min(box.height - 4, 44)
    picture, rest = box.cut_left(size, gap=10)
    canvas.stamp(_icon, (icon, size), picture.centre, on=PLATE)
    width = rest.width - len(points) * _COLUMN
    canvas.paragraph(words, rest.cut_left(width)[0], 26, on=PLATE)
    for each, cell in zip(points, _cells(box, len(points)), strict=True):
        ink = LOSS if each < 0 else PAPER if each else MUTED
        canvas.text(figure(each), cell.centre, 28, ink)


@cache
def _said(phrase: Phrase, language: str) -> str:
    return Words(language)(phrase)


def _whole(canvas: Canvas, words: str, left: Point, size: int, ink: Ink) -> None:
    """Draw words as one stamp, which is quicker for the few that every turn's picture repeats."""
    centre = (left[0] + width_of(words, size) // 2, left[1])
    canvas.stamp(lettering, (words, size, ink), centre, on=PLATE)


def _icon(name: str, size: int) -> Image:
    icon, art = rounded(size, size, size // 5, PAPER), sprite(f"hutan/{name}", size - 4)
    icon.alpha_composite(art, (2, (size - art.height) // 2))
    return icon


def _cells(line: Box, count: int) -> list[Box]:
    return line.cut_left(line.width - count * _COLUMN)[1].grid(count)
