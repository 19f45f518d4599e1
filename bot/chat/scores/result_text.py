"""People, ratings, leagues and results in words, for the lookups and the final post."""

from collections.abc import Sequence

from bot.chat.kit import describe
from bot.chat.kit.message import lines
from bot.chat.kit.seat_names import SeatNames
from bot.chat.kit.text import NAME_LENGTH, isolate, shorten
from bot.core.phrases import Phrase, Say, UserText
from bot.core.verdict import Verdict
from bot.matches import kinds
from bot.matches.scores import placings
from bot.matches.scores.ratings import SETTLED_AFTER
from bot.matches.table import Table
from bot.model.leagues import League


def person(name: str) -> UserText | Phrase:
    return UserText(isolate(shorten(name, NAME_LENGTH))) if name else Phrase("scores-nameless")


def contest(game: str, variant: str, *, solo: bool) -> Phrase:
    """The matches within which scores are compared."""
    named = Phrase(f"{game}-variant", variant=variant)
    return Phrase("scores-solo", variant=named) if solo else named


def rating(points: int, matches: int) -> str:
    return f"{points}?" if matches < SETTLED_AFTER else str(points)


def league(season: League) -> Phrase:
    """Such as "Winter Cup, season 2 (Hutan)"."""
    called = UserText(season.title) if season.title else Phrase("league-untitled")
    named = Phrase("league-season", name=called, season=season.season)
    return Phrase("match-titled", title=named, game=describe.title(season.game))


def totals(verdict: Verdict, names: Sequence[UserText], say: Say) -> dict[int, str]:
    """Each seat's name and score: in the order of their places, if the match has a result."""
    told = {
        seat: say("name-and-score", name=name, score=str(score))
        for seat, (name, score) in enumerate(zip(names, verdict.scores, strict=True))
    }
    if verdict.places is None or len(names) == 1:
        return told
    placed = sorted((place, seat) for seat, place in enumerate(verdict.places))
    return {seat: say("result-place", place=place, total=told[seat]) for place, seat in placed}


def items(table: Table, verdict: Verdict, say: Say) -> str:
    """Each player's score, item by item."""
    names = SeatNames(table.seats, table.events, say).with_stand_ins()
    told: list[str] = []
    for seat, total in totals(verdict, names, say).items():
        parts = table.game.narrator.items(verdict.breakdown[seat])
        told += total, "-# " + " · ".join(f"{say(item)} {points}" for item, points in parts)
    return lines(*told)


def winner(table: Table, verdict: Verdict, say: Say) -> str | None:
    if not verdict.winners:
        return None
    names = SeatNames(table.seats, table.events, say).latest()
    if (last := placings.conceded_to(table)) is not None:
        return say("final-conceded", name=names[last])
    if len(names) == 1:
        return say("final-solo", name=names[0], score=str(verdict.scores[0]))
    winners = tuple(names[seat] for seat in verdict.winners)
    return say("final-winners", names=winners, count=len(winners))


def heading(table: Table, say: Say) -> str:
    """The match's name, linked to where it is played unless that is one person's own."""
    match, name = table.match, say(describe.match_name(table.match))
    if match.guild_id is not None and kinds.in_dm(match):
        return f"**{name}**"
    return f"**[{name}](<{describe.link(match)}>)**"
