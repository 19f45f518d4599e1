"""A league and its players, as they are named in the chat."""

from bot.chat.kit import describe
from bot.chat.kit.message import lines
from bot.chat.scores import result_text
from bot.core.phrases import Phrase, Say, UserText
from bot.matches.durations import pace_named
from bot.matches.leagues import schedule
from bot.matches.leagues.season import Season
from bot.model.leagues import Entrant, League


def heading(season: Season, say: Say) -> str:
    league = season.league
    terms = [
        *season.game.narrator.options(league.options),
        Phrase("league-seats", seats=league.seats),
        Phrase(f"pace-{pace_named(league.pace)}"),
    ]
    return " · ".join([f"🏆 **{say(result_text.league(league))}**", *map(say, terms)])


def time(season: Season, say: Say) -> str:
    """Say how long a season lasts, and what its time banks ask of a player."""
    game, league = season.game, season.league
    bank, every = schedule.bank(game, league), schedule.look_every(game, league)
    return lines(
        say("league-lasts", days=schedule.days(game, league)),
        say("league-bank", bank=describe.span(bank), every=describe.span(every)),
    )


def player(entrant: Entrant) -> UserText | Phrase:
    return result_text.person(entrant.name)


def link(league: League) -> str:
    """The address of the league's latest message."""
    parts = (league.guild_id, league.channel_id, league.standings_id or league.sign_up_id)
    return "/".join(str(part) for part in ("https://discord.com/channels", *parts) if part)
