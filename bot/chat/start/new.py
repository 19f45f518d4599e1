"""`/new`, which has a subcommand for each game, and the buttons that start a match."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import discord
from discord import ButtonStyle, app_commands
from discord.ui import Button, View

from bot.chat.kit import describe, forms, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.kit.slash import Argument, Command, said
from bot.chat.kit.text import clean_name, markdown, relative
from bot.chat.play import panel, verbs
from bot.chat.start import opening
from bot.chat.start.lobby import seated
from bot.core.errors import Refusal
from bot.core.game import AnyGame, Level
from bot.core.options import Option, Options
from bot.core.phrases import Phrase, Say
from bot.matches.durations import TABLE_PACES, day_of, end_of
from bot.matches.scores import ladder
from bot.matches.sheets import saved
from bot.matches.start import admission, lobby
from bot.matches.start import daily as dailies
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.match import Kind, Match
from bot.words import LANGUAGES, Words

_TITLE_LENGTH = 40
# A command has at most 25 options.
_MOST_INVITED = 7


def group(games: Iterable[AnyGame]) -> app_commands.Group:
    commands = app_commands.Group(name=said("command-new"), description=said("command-new-help"))
    for game in games:
        command = Command(game.name, partial(new, game=game), _arguments(game), Ack.OWN)
        commands.add_command(
            command.build(Phrase("command-new-game", game=describe.title(game.name)))
        )
    return commands


def _arguments(game: AnyGame) -> list[Argument]:
    guests = range(2, min(max(game.seats), _MOST_INVITED + 1) + 1)
    between: Any = app_commands.Range
    return [
        *(Argument("argument-guest", discord.User, facts={"number": n}) for n in guests),
        *(_argument(game, option) for option in game.options),
        *([Argument("argument-daily", bool)] if 1 in game.seats else []),
        Argument("argument-pace", choices={name: Phrase(f"pace-{name}") for name in TABLE_PACES}),
        Argument("argument-language", choices={n: Phrase("language", name=n) for n in LANGUAGES}),
        Argument("argument-table-size", between[int, min(game.seats), max(game.seats)]),
        Argument("argument-table-name", app_commands.Range[str, 1, _TITLE_LENGTH]),
        Argument("argument-friendly", bool),
    ]


def _values(game: AnyGame, option: Option) -> dict[str, Phrase]:
    key = f"{game.name}-option-{option.name}-value"
    return {value: Phrase(key, value=value) for value in option.values}


def _argument(game: AnyGame, option: Option) -> Argument:
    key, values = f"{game.name}-option-{option.name}", _values(game, option)

    async def suggest(ask: Ask, typed: str) -> Mapping[str, str]:
        shown = {value: ask.label(phrase) for value, phrase in values.items()}
        return {value: name for value, name in shown.items() if typed.lower() in name.lower()}

    if option.file:
        return Argument(key, discord.Attachment)
    if option.free:
        return Argument(key, app_commands.Range[str, 1, 200], suggest=suggest)
    return Argument(key, choices=values)


async def new(
    ask: Ask, game: AnyGame, language: str | None = None, daily: bool = False, **given: Any
) -> None:
    if daily:
        named = {Words("en")(each.name): each.name for each in _arguments(game)}
        match = match_for(ask, game.name, {}, language or ask.language, None)
        await _begin_daily(ask, match, [named[name] for name in given])
        return
    places.require_rights(ask)
    guests = [value for value in given.values() if isinstance(value, discord.abc.User)]
    if any(guest.bot for guest in guests):
        raise Refusal("cannot-invite-bots")
    if ask.guild_id is None and any(guest.id != ask.user.id for guest in guests):
        raise Refusal("cannot-invite-to-dm")
    async with opening.in_time(ask) as opener:
        match = await _usual_match(ask, game.name)
        match.options = {
            option.name: await _value(ask, game, option, given[option.name])
            for option in game.options
            if option.name in given
        }
        match.language = language or match.language
        match.pace = TABLE_PACES[given["pace"]] if "pace" in given else match.pace
        match.size, match.title = given.get("players"), clean_name(given.get("name", ""))
        match.kind = Kind.FRIENDLY if given.get("friendly") else Kind.ORDINARY
        match.lobby.names = {guest.id: clean_name(guest.display_name) for guest in guests}
        await opener.open(match, [guest.id for guest in guests])


async def _begin_daily(ask: Ask, match: Match, other_options: Collection[Phrase]) -> None:
    """Turn a match that was to be held where the asker is into their try of today."""
    if match.guild_id is None:
        raise Refusal("daily-in-servers")
    if other_options:
        raise Refusal("daily-is-fixed", options=tuple(other_options))
    await ask.interaction.response.defer(ephemeral=True, thinking=True)
    day = match.daily = day_of(match.created_at)
    try:
        await dailies.check(ask.store, match, ask.user.id)
        welcome, closed = _daily_welcome(match, day), Refusal("daily-dms-closed")
        async with places.in_askers_dm(ask, match, welcome, closed):
            await dailies.start(ask.store, match, ask.user)
    except dailies.AlreadyTried as tried:
        link = describe.link((await ask.store.look(tried.match_id)).match)
        raise Refusal("daily-tried", link=link, when=relative(end_of(day))) from None
    await ask.tell(Phrase("daily-begun", link=describe.link(match)))


def daily_button(store: Store, label: Say) -> Button[View]:
    """The button to today's deal of the first game that can be played solo."""
    game = next(name for name, game in store.games.items() if 1 in game.seats)
    return _daily.button(label("button-daily-deal"), game, emoji="📅")


@action("daily-deal", Ack.OWN)
async def _daily(ask: Ask, game: str) -> None:
    await new(ask, ask.store.games[game], daily=True)


def _daily_welcome(match: Match, day: str) -> str:
    title = Phrase("daily-title", game=describe.title(match.game), day=day)
    return markdown(match.language)("daily-welcome", title=title, when=relative(end_of(day)))


@action("open-table", Ack.OWN)
async def open_table(ask: Ask, game: str) -> None:
    """The smallest table that has room for a stranger. It starts when it is full."""
    places.require_rights(ask)
    async with opening.in_time(ask) as opener:
        match = await _usual_match(ask, game)
        match.size = max(min(ask.store.games[game].seats), 2)
        await opener.open(match, [])


async def against_computer(ask: Ask, game: str) -> Table:
    """Start a friendly match against the easy computer, where the asker is. Raises Refusal."""
    match = await _usual_match(ask, game)
    match.kind, rivals = Kind.FRIENDLY, max(min(ask.store.games[game].seats) - 1, 1)
    match.options = await saved.default(ask.store, ask.guild_id, game, rivals + 1)
    return await _start_alone(ask, match, [Level.EASY] * rivals)


def step_up_button(label: Say, table: Table, rung: ladder.Rung) -> Button[View]:
    if rung.level:
        words = label("button-next-level", level=rung.level)
    else:
        scenario = Phrase(f"{table.game.name}-variant", variant=rung.scenario or "")
        words = label("button-next-scenario", scenario=scenario)
    return _step_up.button(words, table.match.id, style=ButtonStyle.primary)


@action("step-up", Ack.PRIVATE)
async def _step_up(ask: Ask, match_id: str) -> None:
    """Start the next level or scenario at once, on the terms of the match that was won."""
    last = await ask.store.look(match_id)
    old, rung = last.match, ladder.next_rung(last)
    if rung is None or ask.user.id not in last.user_ids:
        raise Refusal("not-a-player")
    match = match_for(ask, old.game, rung.options, old.language, old.pace)
    match.kind = old.kind
    await _start_alone(ask, match, [rung.level] * (len(last.seats) - 1) if rung.level else [])
    await ask.reply(begun(ask, match))


def begun(ask: Ask, match: Match) -> Message:
    """Say that a match with no lobby has begun, with a button to its first turn."""
    # Its thread may be yet to be made, so the link alone would not lead there.
    turn = panel.open_panel.button(ask.label("button-play"), match.id, style=ButtonStyle.primary)
    row = [turn, verbs.how_to_play(ask.label, match.game, match.id)]
    return Message(ask.say("first-match-begun", link=describe.link(match)), [row])


async def _start_alone(ask: Ask, match: Match, computers: Sequence[Level]) -> Table:
    places.require_rights(ask)
    await places.require_membership(ask)
    await places.note_if_public(ask, ask.interaction.channel)
    return await admission.start_alone(ask.store, match, ask.user, computers)


async def _usual_match(ask: Ask, game: str) -> Match:
    if game not in ask.store.games:
        raise Refusal("unknown-button")
    server = await ask.store.server(ask.guild_id or 0)
    return match_for(ask, game, {}, server.language or ask.language, server.pace)


@action("rematch", Ack.OWN)
async def rematch(ask: Ask, match_id: str) -> None:
    """Open a lobby for the same table, or take a seat in the one that another player opened."""
    places.require_rights(ask)
    last = await ask.store.look(match_id)
    old, players = last.match, lobby.for_rematch(last)
    people = {each.user_id: each.name for each in players if each.user_id}
    if ask.user.id not in people:
        raise Refusal("not-a-player")
    computers = [each.level for each in players if each.level and not each.user_id]
    match = match_for(ask, old.game, old.options, old.language, old.pace)
    match.size = old.size
    match.kind = Kind.FRIENDLY if old.kind is Kind.FRIENDLY else Kind.ORDINARY
    match.lobby.names = people
    match.lobby.order = lobby.rotated(last)
    try:
        async with opening.in_time(ask) as opener:
            await opener.open(match, list(people), computers)
    except Refusal:
        # Asked only now, so that two who press at the same moment both get a seat.
        here = await places.occupant(ask)
        if here is None or not here.match.lobby.order:
            raise
        async with admission.changing(ask.store, here.match.id, newcomer=ask.user.id) as table:
            lobby.join(table, ask.user)
        await ask.tell(seated(table))


async def _value(ask: Ask, game: AnyGame, option: Option, given: str | discord.Attachment) -> str:
    if isinstance(given, str):
        # A suggestion that is typed out, rather than picked, arrives as it was shown.
        shown = {
            Words(language)(phrase).casefold(): value
            for value, phrase in _values(game, option).items()
            for language in LANGUAGES
        }
        return shown.get(given.strip().casefold(), given)
    assert option.file
    return await forms.read_file(ask, given.url, given.size, option.file)


def match_for(ask: Ask, game: str, options: Options, language: str, pace: int | None) -> Match:
    """A match to be held where the asker is."""
    now = ask.store.now()
    return Match(
        id=ask.store.new_id(),
        game=game,
        options=dict(options),
        language=language,
        pace=pace,
        host_id=ask.user.id,
        created_at=now,
        active_at=now,
        guild_id=ask.guild_id,
        channel_id=places.parent_id(ask),
        thread_id=None if places.has_threads(ask) else ask.channel_id,
    )
