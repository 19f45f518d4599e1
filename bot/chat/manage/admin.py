"""`/admin`: one private panel for those who may manage the server."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

import discord
from discord import ButtonStyle
from discord.ui import ChannelSelect, View

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Message, Row, lines, option
from bot.chat.kit.slash import Argument, Command
from bot.chat.kit.text import relative
from bot.chat.play import resign
from bot.core.errors import Refusal
from bot.matches import kinds, quitting
from bot.matches.durations import PACES, pace_named
from bot.matches.play import leaving
from bot.matches.table import Table
from bot.storage import bot_state, matches, outbox, preferences
from bot.storage.events import Seating
from bot.storage.preferences import Server
from bot.words import LANGUAGES

_KINDS = discord.ChannelType
_PARENTS = [_KINDS.text, _KINDS.news, _KINDS.forum, _KINDS.voice]


def _server_id(ask: Ask) -> int:
    """Checked at each press: a server can open the command to anyone, and rights can be lost."""
    if ask.guild_id is None or not ask.interaction.permissions.manage_guild:
        raise Refusal("managers-only")
    return ask.guild_id


async def _admin(ask: Ask, match: str | None = None) -> None:
    if match is None:
        await _show(ask)
        table = await places.match_here(ask)
        if table and table.match.status.live:
            await ask.add(_match_panel(ask, table))
        return
    # A name that is typed out, rather than picked, means the first match suggested for it.
    table = await ask.club.look(next(iter(await _suggest(ask, match)), match.strip()))
    _require_ours(ask, table)
    await ask.reply(_match_panel(ask, table))


async def _suggest(ask: Ask, typed: str) -> Mapping[str, str]:
    async with ask.club.database.reading() as session:
        match_ids = await matches.live_in(session, _server_id(ask), typed.strip(), MENU_OPTIONS)
    return {
        table.match.id: describe.summary(table, ask.label)
        for table in await ask.club.look_at_all(match_ids)
    }


async def _show(ask: Ask) -> None:
    guild_id, say, label = _server_id(ask), ask.say, ask.label
    async with ask.club.database.reading() as session:
        server = await preferences.server(session, guild_id)
        live = await matches.count_in(session, guild_id)
        waiting = await outbox.count_in(session, guild_id)
        backup = await bot_state.read(session, "backup")
    allowed = tuple(f"<#{channel_id}>" for channel_id in server.channels)
    text = lines(
        say("admin-status", matches=live, posts=waiting),
        say("admin-backup", when=relative(backup)) if backup else say("admin-no-backup"),
        say("admin-channels", channels=allowed) if allowed else say("admin-any-channel"),
        say("admin-advice"),
    )
    picker: ChannelSelect[View] = ChannelSelect(
        custom_id=channels.id(),
        placeholder=label("admin-pick-channels"),
        channel_types=_PARENTS,
        min_values=0,
        max_values=MENU_OPTIONS,
        default_values=[discord.Object(channel_id) for channel_id in server.channels],
    )
    languages = [
        option(label("admin-language", name=name), name, chosen=name == (server.language or "auto"))
        for name in ("auto", *LANGUAGES)
    ]
    paces = [
        option(
            label("admin-pace", pace=label(f"pace-{name}")),
            name,
            chosen=name == pace_named(server.pace),
        )
        for name in PACES
    ]
    await ask.reply(
        Message(text, [[picker], [language.menu("", languages)], [pace.menu("", paces)]])
    )


@asynccontextmanager
async def _changing(ask: Ask) -> AsyncIterator[Server]:
    async with ask.club.writing() as session:
        server = await preferences.server(session, _server_id(ask))
        yield server
        await preferences.save_server(session, server)
    await _show(ask)


@action("admin-channels", Ack.UPDATE)
async def channels(ask: Ask) -> None:
    async with _changing(ask) as server:
        server.channels = [int(channel_id) for channel_id in ask.chosen]


@action("admin-language", Ack.UPDATE)
async def language(ask: Ask) -> None:
    async with _changing(ask) as server:
        server.language = ask.chosen[0] if ask.chosen[0] in LANGUAGES else None


@action("admin-pace", Ack.UPDATE)
async def pace(ask: Ask) -> None:
    async with _changing(ask) as server:
        server.pace = PACES[ask.chosen[0]]


def _require_ours(ask: Ask, table: Table) -> None:
    if table.match.guild_id != _server_id(ask) or kinds.in_dm(table.match):
        raise Refusal("no-such-match")
    if not table.match.status.live:
        raise Refusal("match-over")


def _match_panel(ask: Ask, table: Table) -> Message:
    label, match_id = ask.label, table.match.id
    people = [option(describe.name(s, label), s.user_id) for s in table.seats if s.user_id]
    rows: list[Row] = [
        [ask_end.button(label("button-end-match"), match_id, style=ButtonStyle.danger)]
    ]
    if table.match.status.under_way and len(people) > 1:
        rows.append([replace.menu(label("admin-replace"), people, match_id)])
    return Message(lines(describe.summary(table, ask.say), describe.link(table.match)), rows)


@action("admin-ask-end", Ack.UPDATE)
async def ask_end(ask: Ask, match_id: str) -> None:
    row = [
        end.button(ask.label("button-end-now"), match_id, style=ButtonStyle.danger),
        resign.stay.button(ask.label("button-cancel")),
    ]
    await ask.reply(Message(ask.say("admin-end-question"), [row]))


@action("admin-end", Ack.UPDATE)
async def end(ask: Ask, match_id: str) -> None:
    async with ask.club.change(match_id) as table:
        _require_ours(ask, table)
        quitting.call_off(table)
    await ask.reply(Message(ask.say("done")))


@action("admin-replace", Ack.UPDATE)
async def replace(ask: Ask, match_id: str) -> None:
    async with ask.club.change(match_id) as table:
        _require_ours(ask, table)
        seat = table.seat_of(int(ask.chosen[0]))
        if seat is None:
            raise Refusal("not-at-this-table")
        leaving.vacate(table, seat, Seating.REPLACED)
    await ask.reply(Message(ask.say("done")))


ADMIN = Command("admin", _admin, [Argument("argument-match", suggest=_suggest)], for_managers=True)
