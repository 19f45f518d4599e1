"""The weekly round-up: its lists in words, and as a picture that a phone can show."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PIL.Image import Image

from bot.chat.kit import describe
from bot.chat.kit.message import Attachment, lines
from bot.chat.kit.studio import Studio
from bot.chat.scores import result_text
from bot.core.game import Scene
from bot.core.phrases import Phrase, Say
from bot.drawing.box import Box
from bot.drawing.canvas import Canvas
from bot.drawing.palette import GAIN, GOLD, LOSS, PAPER, PLATE, Ink, Palette
from bot.drawing.text import readable, signed
from bot.matches.daily_post.news import MOST_NAMED, Week
from bot.matches.leagues.season import Season


class _Line(NamedTuple):
    name: str
    figure: str
    ink: Ink = PAPER
    crowned: bool = False
    # A person has a rating in each game.
    game: str = ""


class Ranking(NamedTuple):
    """One of a round-up's lists. The picture has less room for a title than the text has."""

    emoji: str
    title: Phrase
    short_title: Phrase
    lines: Sequence[_Line]


def rankings(week: Week) -> list[Ranking]:
    """The week's lists that have anybody in them."""
    wins, moves, streaks = (Phrase(f"round-up-{each}") for each in ("wins", "ratings", "streaks"))
    winners = [_Line(each.name, str(each.figure)) for each in week.winners]
    movers = [
        _Line(each.name, signed(each.figure), GAIN if each.figure > 0 else LOSS, game=each.game)
        for each in week.movers
    ]
    found = [
        Ranking("🥇", wins, wins, winners),
        Ranking("📊", moves, moves, movers),
        Ranking("🔥", streaks, streaks, [_Line(e.name, str(e.figure)) for e in week.streaks]),
        *([_league(week.season)] if week.season else []),
    ]
    return [ranking for ranking in found if ranking.lines]


def _league(season: Season) -> Ranking:
    """The leaders of the top division, once they have any points."""
    leaders = [
        _Line(line.entrant.name, str(line.points), crowned=line.entrant.champion)
        for line in season.divisions[0]
        if line.points and not line.entrant.gone
    ]
    title = result_text.league(season.league)
    return Ranking("🏆", title, Phrase("round-up-league"), leaders[:MOST_NAMED])


def heading(week: Week, say: Say) -> str:
    return say("round-up-heading", first=week.first, last=week.last)


def text(shown: Sequence[Ranking], say: Say) -> str:
    return lines(
        *(
            f"{ranking.emoji} {say(ranking.title)}: "
            + " · ".join(_said(line, say) for line in ranking.lines)
            for ranking in shown
        )
    )


def _said(line: _Line, say: Say) -> str:
    said = say("name-and-score", name=result_text.person(line.name), score=line.figure)
    return "👑 " * line.crowned + _with_game(said, line, say)


def _with_game(words: str, line: _Line, say: Say) -> str:
    return f"{words} ({say(describe.title(line.game))})" if line.game else words


async def picture(studio: Studio, shown: Sequence[Ranking], language: str) -> Attachment:
    alt = Phrase("round-up-alt")
    return await studio.draw("round-up", (), language, partial(_paint, shown), alt)


_PALETTE = Palette()
_WIDTH, _MARGIN, _PADDING = 1100, 20, 26
_HEAD, _TITLE, _ROW, _CROWN = 100, 80, 66, 56


def _paint(shown: Sequence[Ranking], scene: Scene) -> Image:
    """Draw the lists two abreast, under a title."""
    pairs = [shown[at : at + 2] for at in range(0, len(shown), 2)]
    heights = [_TITLE + _ROW * max(len(each.lines) for each in pair) + _MARGIN for pair in pairs]
    canvas = Canvas(_PALETTE, (_WIDTH, _HEAD + sum(heights) + _MARGIN * len(pairs)))
    canvas.text(scene.say("round-up-title"), (_WIDTH // 2, _HEAD // 2 + 2), 56)
    rest = Box(_MARGIN, _HEAD, _WIDTH - 2 * _MARGIN, sum(heights))
    for pair, height in zip(pairs, heights, strict=True):
        strip, rest = rest.cut_top(height, _MARGIN)
        for ranking, box in zip(pair, strip.grid(len(pair), gap=_MARGIN), strict=True):
            _list(canvas, box, ranking, scene.say)
    return canvas.finish()


def _list(canvas: Canvas, box: Box, ranking: Ranking, say: Say) -> None:
    canvas.plate(box, PLATE, 20)
    left, right = box.left + _PADDING, box.right - _PADDING
    title_at = left, box.top + _TITLE // 2 + 6
    canvas.text(say(ranking.short_title), title_at, 42, GOLD, align="left", width=right - left)
    for row, line in enumerate(ranking.lines):
        x, y = left + (_CROWN + 10) * line.crowned, box.top + _TITLE + row * _ROW + _ROW // 2
        if line.crowned:
            canvas.sprite("common/crown", (left + _CROWN // 2, y), _CROWN)
        taken = canvas.text(line.figure, (right, y), 50, line.ink, align="right")
        # The text beside the picture has any name that the font cannot draw.
        name = _with_game(readable(line.name) or "…", line, say)
        canvas.text(name, (x, y), 44, align="left", width=right - x - taken - _MARGIN)
