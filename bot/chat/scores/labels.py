"""People, variants, ratings and leagues, as the lookups name them."""

from bot.chat.kit import describe
from bot.chat.kit.text import NAME_LENGTH, isolate, shorten
from bot.core.phrases import Phrase, UserText
from bot.matches.scores.ratings import SETTLED_AFTER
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
