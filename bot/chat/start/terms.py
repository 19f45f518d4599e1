"""A lobby's terms: the line that states them, and the host's private panel for changing them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.chat.kit import describe
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Message, Row, option
from bot.core.errors import Refusal
from bot.core.options import Option
from bot.core.phrases import Phrase, Say
from bot.matches import kinds
from bot.matches.durations import PACES, pace_named
from bot.matches.start import admission, lobby, terms
from bot.matches.table import Table
from bot.model.match import Kind, Status

# A message has five rows, of which the size, the pace and a button take three.
_OPTION_MENUS = 2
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
    paces = [option(label(f"pace-{n}"), n, chosen=n == pace_named(match.pace)) for n in PACES]
    rows: list[Row] = [[_size.menu("", sizes, match.id)], [_pace.menu("", paces, match.id)]]
    rows += (_option_menu(ask, table, each) for each in _listed(table))
    if not kinds.in_dm(match):
        friendly = match.kind is Kind.FRIENDLY
        words = label("button-rated" if friendly else "button-friendly")
        rows.append([_friendly.button(words, match.id, "no" if friendly else "yes")])
    return Message(heading(table, ask.say), rows)


def _listed(table: Table) -> list[Option]:
    """The game's options that fit a menu."""
    fitting = [each for each in table.game.options if 0 < len(each.values) < MENU_OPTIONS]
    return sorted(fitting, key=lambda each: each.free)[:_OPTION_MENUS]


def _option_menu(ask: Ask, table: Table, listed: Option) -> Row:
    match = table.match
    key, chosen = f"{match.game}-option-{listed.name}", match.options.get(listed.name)
    values = [
        option(ask.label(f"{key}-value", value=value), value, chosen=value == chosen)
        for value in listed.values
    ]
    if chosen is not None:
        values.append(option(ask.label("terms-default", option=Phrase(key)), _UNSET))
    return [_option.menu(ask.label(key).capitalize(), values, match.id, listed.name)]


@asynccontextmanager
async def _changing(ask: Ask, match_id: str) -> AsyncIterator[Table]:
    async with admission.changing(ask.store, match_id) as table:
        yield table
    await ask.reply(_panel(ask, table))


@action("terms-size", Ack.UPDATE)
async def _size(ask: Ask, match_id: str) -> None:
    async with _changing(ask, match_id) as table:
        terms.set_size(table, ask.user.id, int(ask.chosen[0]) or None)


@action("terms-pace", Ack.UPDATE)
async def _pace(ask: Ask, match_id: str) -> None:
    async with _changing(ask, match_id) as table:
        terms.set_pace(table, ask.user.id, PACES[ask.chosen[0]])


@action("terms-option", Ack.UPDATE)
async def _option(ask: Ask, match_id: str, name: str) -> None:
    value = None if ask.chosen[0] == _UNSET else ask.chosen[0]
    async with _changing(ask, match_id) as table:
        if not any(each.name == name and value in (None, *each.values) for each in _listed(table)):
            raise Refusal("unknown-button")
        terms.set_option(table, ask.user.id, name, value)


@action("terms-friendly", Ack.UPDATE)
async def _friendly(ask: Ask, match_id: str, wanted: str) -> None:
    async with _changing(ask, match_id) as table:
        terms.set_friendly(table, ask.user.id, friendly=wanted == "yes")
