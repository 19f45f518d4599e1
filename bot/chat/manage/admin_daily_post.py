"""`/admin`'s Daily post: turning it on in a channel, its hour and time zone, and turning it off."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import ButtonStyle

from bot.chat.kit import forms, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, Row, lines, option
from bot.chat.kit.text import date
from bot.chat.learn import welcome
from bot.chat.manage import admin_announcements, admin_rights, zone_form
from bot.core.errors import Refusal
from bot.core.phrases import UserText
from bot.matches.daily_post import schedule
from bot.matches.durations import day_of, end_of
from bot.matches.play import time_zones
from bot.model.people import DailyPost
from bot.storage.outbox import ToChannel

_HOURS = range(24)


def status(ask: Ask, post: DailyPost | None) -> str:
    """The line on `/admin`."""
    if post is None:
        return ask.say("daily-post-offer")
    key = "daily-post-failing" if post.refused else "daily-post-on"
    return ask.say(key, channel=f"<#{post.channel_id}>")


@action(welcome.DAILY_POST, Ack.PRIVATE)
async def turn_on(ask: Ask) -> None:
    place = ToChannel(admin_rights.server_id(ask), ask.channel_id)
    if not places.has_threads(ask):
        raise Refusal("daily-post-no-channel")
    admin_announcements.require_may_post(ask.interaction.app_permissions, ask.channel_id)
    await _show(ask, await schedule.turn_on(ask.store, place, ask.person, ask.language))


async def _show(ask: Ask, post: DailyPost) -> None:
    say, label, now = ask.say, ask.label, ask.store.now()
    due = post.due or now
    text = lines(
        status(ask, post),
        say("daily-post-next", when=date(due)) if due > now else say("daily-post-now"),
        zone_form.line(ask, post.time_zone),
        say("daily-post-about", when=f"<t:{end_of(day_of(now))}:t>"),
    )
    hours = [
        option(label("daily-post-hour", time=f"{hour:02}:00"), hour, chosen=hour == post.hour)
        for hour in _HOURS
    ]
    off = _turn_off.button(label("daily-post-turn-off"), style=ButtonStyle.danger)
    rows: list[Row] = [[_hour.menu("", hours)], [_ask_zone.button(label("form-zone")), off]]
    await ask.reply(Message(text, rows))


@asynccontextmanager
async def _changing(ask: Ask) -> AsyncIterator[DailyPost]:
    async with schedule.change(ask.store, admin_rights.server_id(ask)) as post:
        post.manager_id, post.set_at = ask.user.id, ask.store.now()
        yield post
    await (_show(ask, post) if post.channel_id else ask.reply(Message(ask.say("daily-post-off"))))


async def _present_zone(ask: Ask) -> str:
    post = await schedule.look(ask.store, admin_rights.server_id(ask))
    if post is None:
        raise Refusal("daily-post-off")
    return post.time_zone


@action("daily-post-hour", Ack.UPDATE)
async def _hour(ask: Ask) -> None:
    if (hour := int(ask.chosen[0])) not in _HOURS:
        raise Refusal("unknown-button")
    async with _changing(ask) as post:
        post.hour = hour


@action("daily-post-zone-form", Ack.OWN)
async def _ask_zone(ask: Ask) -> None:
    zone = time_zones.zone_name(await _present_zone(ask))
    await zone_form.show(ask, ask.label("button-daily-post"), _zone_typed, {"zone": zone})


@action("daily-post-zone-typed", Ack.UPDATE)
async def _zone_typed(ask: Ask) -> None:
    typed = forms.typed(ask).get("zone", "")
    meant = await zone_form.meant(typed, await _present_zone(ask))
    if len(meant) > 1:
        menu = _zone_picked.menu(ask.label("form-zone"), await zone_form.options(ask, meant))
        await ask.reply(Message(ask.say("daily-post-which-zone", typed=UserText(typed)), [[menu]]))
        return
    async with _changing(ask) as post:
        post.time_zone = meant[0].zone


@action("daily-post-zone", Ack.UPDATE)
async def _zone_picked(ask: Ask) -> None:
    async with _changing(ask) as post:
        post.time_zone = zone_form.picked(ask)


@action("daily-post-off", Ack.UPDATE)
async def _turn_off(ask: Ask) -> None:
    async with _changing(ask) as post:
        post.channel_id = post.manager_id = None
