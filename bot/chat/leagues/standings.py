"""The standings in words and pictures, for the channel and for a private look."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from bot.chat.kit.message import Attachment, lines
from bot.chat.kit.studio import Studio
from bot.chat.kit.text import date
from bot.chat.leagues import picture, wording
from bot.core.phrases import Phrase, Say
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
        parts.append((title, [_line(line, moves, say) for line in divisions[number]]))
    for most in range(max(len(rows) for _, rows in parts), 0, -1):
        whole = lines(*(lines(title, *rows[:most]) for title, rows in parts))
        if len(whole) <= room:
            return whole
    return ""


def _line(line: Line, moves: Mapping[int, int], say: Say) -> str:
    entrant = line.entrant
    said = say(
        "league-line-gone" if entrant.gone else "league-line",
        place=line.place,
        name=wording.player(entrant),
        points=line.points,
        played=line.played,
        matches=line.matches,
    )
    return said + _MOVES[moves.get(entrant.number, 0)]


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
        paint = partial(picture.table, ranked, title, moves)
        drawn.append(await studio.draw(f"standings-{number + 1}", names, language, paint, alt))
    return drawn


def _moves(season: Season) -> dict[int, int]:
    return standings.moves(season.divisions) if season.league.stage is Stage.FINISHED else {}
