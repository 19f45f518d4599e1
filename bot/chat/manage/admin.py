"""`/admin`: one private panel for those who may manage the server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord.ui import ChannelSelect, View

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MENU_OPTIONS, Message, Row, lines, option
from bot.chat.kit.slash import Argument, Command
from bot.chat.kit.text import relative
from bot.chat.manage import (
    admin_announcements,
    admin_daily_post,
    admin_matches,
    admin_rights,
    self_test,
)
from bot.chat.sheets import panel as sheets
from bot.matches.daily_post import schedule
from bot.matches.durations import PACES, pace_named
from bot.matches.manage import admin
from bot.matches.start import servers
from bot.model.people import Server
from bot.words import LANGUAGES

_KINDS = discord.ChannelType
_PARENTS = [_KINDS.text, _KINDS.news, _KINDS.forum, _KINDS.voice]


async def _admin(ask: Ask, match: str | None = None) -> None:
    if match is None:
        await _show(ask)
        table = await places.match_here(ask)
        if table and table.match.status.live:
            await ask.add(admin_matches.panel(ask, table))
        return
    # A name that is typed out, rather than picked, means the first match suggested for it.
    match_id = next(iter(await admin_matches.suggest(ask, match)), match.strip())
    await ask.reply(admin_matches.panel(ask, await admin_matches.look(ask, match_id)))


async def _show(ask: Ask) -> None:
    guild_id, say, label = admin_rights.server_id(ask), ask.say, ask.label
    server, standing = await ask.store.server(guild_id), await admin.standing(ask.store, guild_id)
    backup, post = standing.backed_up_at, await schedule.look(ask.store, guild_id)
    moves_post = post is not None and post.channel_id != ask.channel_id
    allowed = tuple(f"<#{channel_id}>" for channel_id in server.channels)
    text = lines(
        say("admin-status", matches=standing.matches, posts=standing.waiting_posts),
        say("admin-backup", when=relative(backup)) if backup else say("admin-no-backup"),
        say("admin-channels", channels=allowed) if allowed else say("admin-any-channel"),
        admin_daily_post.status(ask, post),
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
    buttons = [
        admin_matches.listing.button(label("button-admin-matches")),
        admin_daily_post.turn_on.button(
            label("button-daily-post-here" if moves_post else "button-daily-post")
        ),
        admin_announcements.show.button(label("button-announcements")),
        self_test.start.button(label("button-self-test")),
        *(
            sheets.open_panel.button(label("button-sheets", game=describe.title(name)), name)
            for name, game in ask.store.games.items()
            if game.sheets
        ),
    ]
    rows: list[Row] = [buttons, [picker], [language.menu("", languages)], [pace.menu("", paces)]]
    await ask.reply(Message(text, rows))


@asynccontextmanager
async def _changing(ask: Ask) -> AsyncIterator[Server]:
    async with servers.change(ask.store, admin_rights.server_id(ask)) as server:
        yield server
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


_MATCH = Argument("argument-match", suggest=admin_matches.suggest)
ADMIN = Command("admin", _admin, [_MATCH], for_managers=True)
