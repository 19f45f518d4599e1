"""The standings in words, and as a picture whose type is large enough for a phone."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from PIL.Image import Image

from bot.chat.kit.message import Attachment, lines
from bot.chat.kit.studio import Studio
from bot.chat.kit.text import date
from bot.chat.leagues import wording
from bot.core.game import Scene
from bot.core.phrases import Phrase, Say
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GAIN, GOLD, LINE, LOSS, MUTED, PAPER, PLATE, Palette
from bot.drawing.text import signed
from bot.matches.leagues import standings
from bot.matches.leagues.season import Season
from bot.matches.leagues.standings import Line
from bot.model.leagues import Stage
from bot.words import Words

_MOVES = {1: " ⬆️", 0: "", -1: " ⬇️"}


def state(season: Season, say: Say) -> str:
    """How far the season has come, or how it ended."""
    league, tables = season.league, len(season.fixtures)
    if league.stage is Stage.CANCELLED:
        return say("league-cancelled")
    if league.stage is Stage.FINISHED:
        names = tuple(wording.player(each) for each in season.entrants if each.champion)
        return say("league-champions", names=names, count=len(names))
    progress = say("league-progress", over=tables - len(season.unfinished), tables=tables)
    return f"{progress} {say('league-closes', when=date(league.closes_at))}"


def text(season: Season, shown: Iterable[int], say: Say, room: int) -> str:
    """Of the divisions with these numbers, as many leaders as fit. The pictures have everyone."""
    divisions, moves, parts = season.divisions, _moves(season), []
    for number in shown:
        title = f"**{say('league-division', number=number + 1)}**" if len(divisions) > 1 else None
        parts.append(
            (title, [_line(line, divisions[number], moves, say) for line in divisions[number]])
        )
    for most in range(max(len(rows) for _, rows in parts), 0, -1):
        whole = lines(*(lines(title, *rows[:most]) for title, rows in parts))
        if len(whole) <= room:
            return whole
    return ""


def _line(line: Line, division: Sequence[Line], moves: Mapping[int, int], say: Say) -> str:
    entrant = line.entrant
    said = say(
        "league-line",
        place=line.place,
        name=wording.player(entrant),
        points=line.points,
        played=line.played,
        matches=line.matches,
    )
    notes = []
    if line.played and sum(other.points == line.points for other in division) > 1:
        notes.append(say("league-margin", margin=signed(line.margin)))
    if entrant.gone or entrant.aside:
        notes.append(say("league-gone" if entrant.gone else "league-aside"))
    return " · ".join([said, *notes]) + _MOVES[moves.get(entrant.number, 0)]


async def pictures(
    studio: Studio, season: Season, shown: Iterable[int], language: str
) -> Sequence[Attachment]:
    say, divisions, moves, drawn = Words(language), season.divisions, _moves(season), []
    for number in shown:
        ranked = divisions[number]
        title = say("league-division" if len(divisions) > 1 else "league-table", number=number + 1)
        names = [say("verbatim", text=wording.player(line.entrant)) for line in ranked]
        rows = tuple(f"{name} {line.points}" for name, line in zip(names, ranked, strict=True))
        alt = Phrase("league-alt", title=title, rows=rows)
        paint = partial(_paint, ranked, title, moves)
        drawn.append(await studio.draw(f"standings-{number + 1}", names, language, paint, alt))
    return drawn


def _moves(season: Season) -> dict[int, int]:
    return standings.moves(season.divisions) if season.league.stage is Stage.FINISHED else {}


_PALETTE = Palette()
_WIDTH, _MARGIN = 1100, 20
_HEAD, _ROW, _GAP = 96, 76, 6
# Where each column's middle is, and where the names begin.
_PLACE, _NAME, _PLAYED, _DIFFERENCE, _POINTS = 70, 130, 660, 825, 990
_NAME_WIDTH = 450


def _paint(ranked: Sequence[Line], title: str, moves: Mapping[int, int], scene: Scene) -> Image:
    """Draw a division. The scene has its names, and `moves` says who goes up or down."""
    canvas = Canvas(_PALETTE, (_WIDTH, _HEAD + len(ranked) * _ROW + _MARGIN - _GAP))
    y = _HEAD // 2 + 4
    canvas.text(title, (_MARGIN + 14, y), 44, align="left", width=_NAME + _NAME_WIDTH - 40)
    for x, column in ((_PLAYED, "played"), (_DIFFERENCE, "margin"), (_POINTS, "points")):
        canvas.text(scene.say(f"league-column-{column}"), (x, y), 36, MUTED, width=156)
    for row, (line, name) in enumerate(zip(ranked, scene.names, strict=True)):
        box = Box(_MARGIN, _HEAD + row * _ROW, _WIDTH - 2 * _MARGIN, _ROW - _GAP)
        _row(canvas, box, line, name, moves.get(line.entrant.number, 0))
    return canvas.finish()


def _row(canvas: Canvas, box: Box, line: Line, name: str, move: int) -> None:
    entrant, y = line.entrant, box.centre[1]
    ink = GOLD if entrant.champion else MUTED if entrant.gone else PAPER
    canvas.plate(box, LINE if entrant.champion else PLATE, 14)
    if entrant.champion:
        canvas.sprite("common/crown", (_PLACE, y), 56)
    else:
        canvas.text(str(line.place), (_PLACE, y), 42, MUTED)
    taken = canvas.text(name, (_NAME, y), 44, ink, align="left", width=_NAME_WIDTH - 50 * abs(move))
    if entrant.gone:
        canvas.fill(Box(_NAME, y, taken, 4), MUTED)
    if move:
        x, rise = _NAME + taken + 34, 9 * move
        chevron = [(x - 15, y + rise), (x, y - rise), (x + 15, y + rise)]
        canvas.line(chevron, GAIN if move > 0 else LOSS, 8)
    canvas.text(f"{line.played}/{line.matches}", (_PLAYED, y), 42, MUTED)
    canvas.text(signed(line.margin), (_DIFFERENCE, y), 42, MUTED)
    canvas.text(str(line.points), (_POINTS, y), 50, ink)
