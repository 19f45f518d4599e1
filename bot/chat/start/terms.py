"""A lobby's terms: the line that states them, and the host's private panel, under Change."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import ButtonStyle, SelectOption

from bot.chat.kit import describe
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Message, Row, option
from bot.chat.play import verbs
from bot.core.errors import Refusal
from bot.core.game import Level
from bot.core.options import Option
from bot.core.phrases import Phrase, Say
from bot.matches import kinds
from bot.matches.durations import TABLE_PACES, pace_named
from bot.matches.start import admission, lobby, terms
from bot.matches.table import Table
from bot.model.match import Kind, Status

_REMOVE = "remove "
_UNSET = "-"


def heading(table: Table, say: Say) -> str:
    match = table.match
    chosen = [*table.game.narrator.options(match.options), Phrase(f"pace-{pace_named(match.pace)}")]
    if match.size and match.status is Status.LOBBY:
        chosen.append(Phrase("terms-size", size=match.size))
    if match.kind is Kind.FRIENDLY:
        chosen.append(Phrase("terms-friendly"))
    return " · ".join([f"**{say(describe.match_name(match))}**", *map(say, chosen)])


@action("terms", Ack.PRIVATE)
async def change(ask: Ask, match_id: str) -> None:
    table = await ask.store.look(match_id)
    lobby.require_host(table, ask.user.id)
    await ask.reply(_panel(ask, table))


def _panel(ask: Ask, table: Table) -> Message:
    match, label = table.match, ask.label
    if match.status is Status.CANCELLED:
        return Message(ask.say("lobby-cancelled"))
    if match.status is not Status.LOBBY:
        return Message(ask.say("started", link=describe.link(match)))
    sizes = [
        option(
            label("terms-starts-now" if size == len(table.seats) else "terms-size", size=size),
            size,
            chosen=size == (match.size or 0),
        )
        for size in (0, *terms.sizes(table))
    ]
    paces = [option(label(f"pace-{n}"), n, chosen=n == pace_named(match.pace)) for n in TABLE_PACES]
    players = computers(table, label) + _removals(table, label)
    buttons = [_cancel.button(label("button-cancel"), match.id, style=ButtonStyle.danger)]
    if not kinds.in_dm(match):
        friendly = match.kind is Kind.FRIENDLY
        words = label("button-rated" if friendly else "button-friendly")
        buttons.insert(0, _friendly.button(words, match.id, "no" if friendly else "yes"))
    if table.game.sheets:
        buttons.insert(0, verbs.SHEET.button(label("button-sheet"), match.game, match.id))
    rows: list[Row] = [
        [_players.menu(label("terms-players"), players, match.id)] if players else [],
        [_size.menu("", sizes, match.id)],
        [_pace.menu("", paces, match.id)],
        _options_menu(ask, table),
        buttons,
    ]
    seated = ask.say("games-with", names=describe.names(table, ask.say))
    return Message(f"{heading(table, ask.say)} · {seated}", rows)


def computers(table: Table, label: Say) -> list[SelectOption]:
    """The computers that can be added, if there is a seat for one."""
    levels = Level if lobby.free_seats(table) else ()
    return [option(label("lobby-level", level=level.value), level) for level in levels]


def _removals(table: Table, label: Say) -> list[SelectOption]:
    match = table.match
    others: dict[object, str] = {
        seat.level or seat.user_id: name
        for seat, name in zip(table.seats, describe.names(table, label), strict=True)
        if seat.user_id != match.host_id
    }
    for number, who in enumerate(match.invited, 1):
        name = match.lobby.names.get(who)
        others[who] = label(
            "lobby-guest" if name else "lobby-invitation", name=name or "", number=number
        )
    return [
        option(label("terms-remove", name=name), f"{_REMOVE}{who}") for who, name in others.items()
    ]


def player_in(value: str) -> int | Level:
    """The person's id or the computer's level that a menu's value names."""
    return int(value) if value.isdigit() else Level(value)


def _listed(table: Table) -> list[Option]:
    """The game's options that have a fixed list of values."""
    return [each for each in table.game.options if each.values and not each.free]


def _options_menu(ask: Ask, table: Table) -> Row:
    """One menu for all of the game's options, since a message has only five rows."""
    match, label = table.match, ask.label
    names, values = [], []
    for listed in _listed(table):
        key = f"{match.game}-option-{listed.name}"
        names.append(Phrase(key))
        if listed.name in match.options:
            usual = label("terms-default", option=Phrase(key))
            values.append(option(usual, f"{listed.name} {_UNSET}"))
        for value in listed.values:
            values.append(option(label(f"{key}-value", value=value), f"{listed.name} {value}"))
    title = label("verbatim", text=tuple(names)).capitalize()
    return [_option.menu(title, values[:MENU_OPTIONS], match.id)] if values else []


@asynccontextmanager
async def _changing(ask: Ask, match_id: str) -> AsyncIterator[Table]:
    async with admission.changing(ask.store, match_id) as table:
        yield table
    await ask.reply(_panel(ask, table))


@action("terms-players", Ack.UPDATE)
async def _players(ask: Ask, match_id: str) -> None:
    chosen = ask.chosen[0]
    async with _changing(ask, match_id) as table:
        if chosen.startswith(_REMOVE):
            lobby.remove(table, ask.user.id, player_in(chosen.removeprefix(_REMOVE)))
        else:
            lobby.add_computer(table, ask.user.id, Level(chosen))


@action("terms-cancel", Ack.UPDATE)
async def _cancel(ask: Ask, match_id: str) -> None:
    async with _changing(ask, match_id) as table:
        lobby.cancel(table, ask.user.id)


@action("terms-size", Ack.UPDATE)
async def _size(ask: Ask, match_id: str) -> None:
    async with _changing(ask, match_id) as table:
        terms.set_size(table, ask.user.id, int(ask.chosen[0]) or None)


@action("terms-pace", Ack.UPDATE)
async def _pace(ask: Ask, match_id: str) -> None:
    async with _changing(ask, match_id) as table:
        terms.set_pace(table, ask.user.id, TABLE_PACES[ask.chosen[0]])


@action("terms-option", Ack.UPDATE)
async def _option(ask: Ask, match_id: str, name: str = "") -> None:
    """Set an option. An older panel has a menu for each, whose id names it."""
    name, _, chosen = f"{name} {ask.chosen[0]}".strip().partition(" ")
    value = None if chosen == _UNSET else chosen
    async with _changing(ask, match_id) as table:
        options = table.game.options
        if not any(each.name == name and value in (None, *each.values) for each in options):
            raise Refusal("unknown-button")
        terms.set_option(table, ask.user.id, name, value)


@action("terms-friendly", Ack.UPDATE)
async def _friendly(ask: Ask, match_id: str, wanted: str) -> None:
    async with _changing(ask, match_id) as table:
        terms.set_friendly(table, ask.user.id, friendly=wanted == "yes")
