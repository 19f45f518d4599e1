"""People, ratings, leagues and results in words, for the lookups and the final post."""

from collections.abc import Sequence

from bot.chat.kit import describe
from bot.chat.kit.message import lines
from bot.chat.kit.seat_names import SeatNames
from bot.chat.kit.text import NAME_LENGTH, isolate, shorten
from bot.core.game import AnyGame
from bot.core.phrases import Fact, Phrase, Say, UserText
from bot.core.verdict import Breakdown, Verdict
from bot.drawing.text import figure, signed
from bot.matches import kinds
from bot.matches.scores import earnings, ratings
from bot.matches.table import Table
from bot.model.leagues import League
from bot.model.results import SETTLED_AFTER, Placing
from bot.words import Words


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


def items(table: Table, say: Say) -> str:
    """Each player's score, item by item."""
    names = SeatNames(table.seats, table.events, say).with_stand_ins()
    verdict = earnings.verdict_of(table)
    told: list[str] = []
    for seat, total in totals(verdict, names, say).items():
        told += total, parts(table.game, verdict.breakdown[seat], say)
    return lines(*told)


def parts(game: AnyGame, breakdown: Breakdown, say: Say) -> str:
    """One player's items, in a small line."""
    told = (f"{say(item)} {figure(points)}" for item, points in game.narrator.items(breakdown))
    return "-# " + " · ".join(told)


def winner(table: Table, say: Say) -> str | None:
    """Who won, if the match is finished."""
    verdict = earnings.verdict_of(table)
    if verdict.winners is None:
        return None
    if not verdict.winners:
        return say("final-no-winner")
    names = SeatNames(table.seats, table.events, say).latest()
    if len(names) == 1:
        return say("final-solo", name=names[0], score=str(verdict.scores[0]))
    winners = tuple(names[seat] for seat in verdict.winners)
    if verdict.winners == (earnings.conceded_to(table),):
        return say("final-conceded", name=winners[0])
    return say("final-winners", names=winners, count=len(winners))


def rating_changes(table: Table, say: Say) -> list[str]:
    """One line with each rating that the match moved, or no line."""
    placed = table.outcome.placings if table.outcome else []
    changes = [
        say(
            "final-rating",
            name=name_of(table, placing),
            rating=rating(ratings.points(after), after.matches),
            change=signed(ratings.points(after) - ratings.points(before)),
        )
        for placing in sorted(placed, key=lambda placing: placing.place)
        if (before := placing.before) and (after := placing.after) and placing.user_id
    ]
    return [say("final-ratings", changes=" · ".join(changes))] if changes else []


def reasons(table: Table, say: Say) -> list[str]:
    """Why anyone is not placed by their score, and why the match was not rated."""
    if table.outcome is None:
        return []
    told = [
        say(
            "final-why",
            name=name_of(table, placing),
            why=earned.why.value,
            early=int(earned.early),
            last=int(placing.place > len(table.seats)),
        )
        for placing in table.outcome.placings
        if (earned := placing.earned) and earned.why
    ]
    unrated = table.outcome.result.unrated
    return [*told, say("final-unrated", why=unrated.value)] if unrated else told


def name_of(table: Table, placing: Placing) -> Fact:
    """What to call a placed person: no name, if a server's filters refused the seats' names."""
    if placing.user_id and table.seats[placing.seat].user_id == placing.user_id:
        return SeatNames(table.seats, (), Words(table.match.language)).latest()[placing.seat]
    return person(placing.name if any(seat.name for seat in table.seats) else "")


def heading(table: Table, say: Say) -> str:
    """The match's name, linked to where it is played unless that is one person's own."""
    match, name = table.match, say(describe.match_name(table.match))
    if match.guild_id is not None and kinds.in_dm(match):
        return f"**{name}**"
    return f"**[{name}](<{describe.link(match)}>)**"
