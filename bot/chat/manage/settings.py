"""`/settings`: one private panel for language, reminders, quiet hours and being away."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, cast

import discord
from discord.ui import Label, Modal, TextInput

from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, Row, lines, option
from bot.chat.kit.slash import Command
from bot.chat.kit.text import date
from bot.chat.manage import privacy
from bot.matches.durations import DAY
from bot.matches.manage import people
from bot.matches.play import quiet_hours
from bot.storage.preferences import Person, Reminders
from bot.words import LANGUAGES

_AWAY_DAYS = (1, 2, 3, 5, 7, 10, 14, 21)


async def _show(ask: Ask) -> None:
    person, say, label = ask.person, ask.say, ask.label
    away = person.away_until > ask.club.now()
    text = lines(
        say("settings-heading"),
        say("settings-zone", zone=f"`{quiet_hours.zone_name(person.time_zone)}`"),
        say("settings-quiet", hours=_hours(person)) if person.quiet else say("settings-no-quiet"),
        say("settings-by-dm" if person.by_dm else "settings-in-thread"),
        say("settings-away", when=date(person.away_until)) if away else None,
    )
    languages = [
        option(
            label("settings-language", name=name), name, chosen=name == (person.language or "auto")
        )
        for name in ("auto", *LANGUAGES)
    ]
    paces = [
        option(label("settings-reminders", pace=pace.value), pace, chosen=pace is person.reminders)
        for pace in Reminders
    ]
    absences = [
        option(label("settings-away-days", days=days), days)
        for days in ((0, *_AWAY_DAYS) if away else _AWAY_DAYS)
    ]
    dm_label = label("button-dms-off" if person.by_dm else "button-dms-on")
    rows: list[Row] = [
        [language.menu("", languages)],
        [reminders.menu("", paces)],
        [absence.menu(label("settings-away-menu"), absences)],
        [hours_form.button(label("button-hours")), by_dm.button(dm_label, int(not person.by_dm))],
        privacy.buttons(label),
    ]
    await ask.reply(Message(text, rows))


def _hours(person: Person) -> str:
    return "–".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in person.quiet or ())


@asynccontextmanager
async def _changing(ask: Ask) -> AsyncIterator[Person]:
    async with people.change(ask.club, ask.user.id) as person:
        yield person
    ask.person = person
    await _show(ask)


@action("set-language", Ack.UPDATE)
async def language(ask: Ask) -> None:
    async with _changing(ask) as person:
        person.language = ask.chosen[0] if ask.chosen[0] in LANGUAGES else None


@action("set-reminders", Ack.UPDATE)
async def reminders(ask: Ask) -> None:
    async with _changing(ask) as person:
        person.reminders = Reminders(ask.chosen[0])


@action("set-away", Ack.UPDATE)
async def absence(ask: Ask) -> None:
    days = int(ask.chosen[0])
    async with _changing(ask) as person:
        person.away_until = ask.club.now() + days * DAY


@action("set-dms", Ack.UPDATE)
async def by_dm(ask: Ask, wanted: str) -> None:
    async with _changing(ask) as person:
        person.by_dm = wanted == "1"


@action("hours-form", Ack.OWN)
async def hours_form(ask: Ask) -> None:
    form = Modal(title=ask.label("button-hours"), custom_id=hours.id())
    zone = quiet_hours.zone_name(ask.person.time_zone)
    for name, value in (("zone", zone), ("quiet", _hours(ask.person))):
        field: TextInput[Modal] = TextInput(
            custom_id=name, default=value or None, required=False, max_length=60
        )
        text, help_text = ask.label(f"form-{name}"), ask.label(f"form-{name}-help")
        form.add_item(Label(text=text, description=help_text, component=field))
    # Like a view, a stopped form is not kept in memory; its answer is routed by its id.
    form.stop()
    await ask.interaction.response.send_modal(form)


@action("set-hours", Ack.UPDATE)
async def hours(ask: Ask) -> None:
    typed = _typed(ask.interaction)
    zone, stretch = (
        quiet_hours.read_zone(typed.get("zone", "")),
        quiet_hours.read_hours(typed.get("quiet", "")),
    )
    async with _changing(ask) as person:
        person.time_zone, person.quiet = zone, stretch


def _typed(interaction: discord.Interaction) -> dict[str, str]:
    fields = (row["component"] for row in cast(dict[str, Any], interaction.data)["components"])
    return {field["custom_id"]: field.get("value") or "" for field in fields}


SETTINGS = Command("settings", _show)
