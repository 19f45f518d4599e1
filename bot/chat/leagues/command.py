"""`/league`, with its subcommands `new` and `standings`."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from discord import app_commands

from bot.chat.kit import places
from bot.chat.kit.ask import Ask
from bot.chat.kit.slash import Argument, Command, game_argument, said
from bot.chat.kit.text import clean_name
from bot.chat.leagues import overview, sign_up
from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.matches.durations import DAY
from bot.matches.leagues import schedule
from bot.matches.leagues.sign_up import open_league
from bot.model.leagues import League

_TITLE_LENGTH = 40
_USUAL_SEATS = 3


def group(games: Collection[AnyGame]) -> app_commands.Group:
    between: Any = app_commands.Range
    arguments = [
        replace(game_argument(game for game in games if _sizes(game)), required=True),
        Argument("argument-league-seats", between[int, min(schedule.SEATS), max(schedule.SEATS)]),
        Argument("argument-league-days", between[int, 1, schedule.MOST_DAYS]),
        Argument("argument-league-name", between[str, 1, _TITLE_LENGTH]),
    ]
    commands = app_commands.Group(
        name=said("command-league"),
        description=said("command-league-help"),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )
    commands.add_command(Command("league-new", _new, arguments).build())
    commands.add_command(Command("league-standings", overview.show).build())
    return commands


def _sizes(game: AnyGame) -> list[int]:
    return [seats for seats in schedule.SEATS if seats in game.seats]


async def _new(
    ask: Ask, game: str, seats: int | None = None, days: int | None = None, name: str = ""
) -> None:
    if ask.guild_id is None:
        raise Refusal("league-server-only")
    if not places.has_threads(ask):
        raise Refusal("league-no-threads")
    places.require_rights(ask)
    sizes = _sizes(ask.store.games[game])
    seats = seats or (_USUAL_SEATS if _USUAL_SEATS in sizes else sizes[0])
    if seats not in sizes:
        raise Refusal("league-bad-seats", least=sizes[0], most=sizes[-1])
    server = await ask.store.server(ask.guild_id)
    league = League(
        id=ask.store.new_id(),
        guild_id=ask.guild_id,
        channel_id=ask.channel_id,
        organiser_id=ask.user.id,
        title=clean_name(name),
        game=game,
        language=server.language or ask.language,
        seats=seats,
        pace=server.pace or DAY,
        days=days,
    )
    await open_league(ask.store, league)
    await sign_up.show_opened(ask, league.id)
