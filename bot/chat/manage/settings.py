"""`/settings`: a private panel for language, reminders, quiet hours, being away and one's data."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.chat.kit import forms
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Attachment, Message, Row, lines, option
from bot.chat.kit.slash import Command
from bot.chat.kit.text import date
from bot.chat.manage import zone_form
from bot.chat.play import resign
from bot.core.errors import Refusal
from bot.core.phrases import UserText
from bot.matches.durations import DAY
from bot.matches.manage import data_copy, people, privacy
from bot.matches.play import quiet_hours, time_zones
from bot.model.people import Person, Reminders
from bot.words import LANGUAGES

_AWAY_DAYS = (1, 2, 3, 5, 7, 10, 14, 21)
# Colons divide a button's id, so a look-alike stands for those that were typed.
_COLON = "\N{RATIO}"
_ID_ROOM = 86


async def _show(ask: Ask) -> None:
    person, say, label = ask.person, ask.say, ask.label
    away = person.away_until > ask.store.now()
    text = lines(
        say("settings-heading"),
        zone_form.line(ask, person.time_zone),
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
        [my_data.button(label("button-my-data")), ask_erase.button(label("button-erase"))],
    ]
    await ask.reply(Message(text, rows))


def _hours(person: Person) -> str:
    return "–".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in person.quiet or ())


@asynccontextmanager
async def _changing(ask: Ask) -> AsyncIterator[Person]:
    async with people.change(ask.store, ask.user.id) as person:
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
        person.away_until = ask.store.now() + days * DAY


@action("set-dms", Ack.UPDATE)
async def by_dm(ask: Ask, wanted: str) -> None:
    async with _changing(ask) as person:
        person.by_dm = wanted == "1"


@action("hours-form", Ack.OWN)
async def hours_form(ask: Ask) -> None:
    await _open_form(ask, time_zones.zone_name(ask.person.time_zone), _hours(ask.person))


@action("hours-again", Ack.OWN)
async def _hours_again(ask: Ask, zone: str, quiet: str) -> None:
    await _open_form(ask, zone.replace(_COLON, ":"), quiet.replace(_COLON, ":"))


async def _open_form(ask: Ask, zone: str, quiet: str) -> None:
    await zone_form.show(ask, ask.label("button-hours"), hours, {"zone": zone, "quiet": quiet})


@action("set-hours", Ack.UPDATE)
async def hours(ask: Ask) -> None:
    typed = forms.typed(ask)
    zone, quiet = typed.get("zone", ""), typed.get("quiet", "")
    again = _hours_again.button(ask.label("button-hours-again"), *_for_id(zone, quiet))
    try:
        places = await zone_form.meant(zone, ask.person.time_zone)
        stretch = quiet_hours.read_hours(quiet)
    except Refusal as refusal:
        # Half a form is not saved, since hours in the wrong zone would hold the wrong pings.
        await ask.add(Message(ask.say(refusal.phrase), [[again]]))
        return
    if len(places) > 1:
        options = await zone_form.options(ask, places)
        menu = _set_zone.menu(ask.label("form-zone"), options, *stretch or ())
        await ask.reply(Message(ask.say("which-zone", typed=UserText(zone)), [[menu], [again]]))
        return
    async with _changing(ask) as person:
        person.time_zone, person.quiet = places[0].zone, stretch


@action("set-zone", Ack.UPDATE)
async def _set_zone(ask: Ask, begins: str = "", ends: str = "") -> None:
    zone = zone_form.picked(ask)
    async with _changing(ask) as person:
        person.time_zone, person.quiet = zone, (int(begins), int(ends)) if begins else None


def _for_id(zone: str, quiet: str) -> tuple[str, str]:
    """Cut the form's text to fit a button's id: 100 characters, in which an emoji takes two."""
    zone, quiet = (re.sub(r"[^\0-\uffff]", "", t).replace(":", _COLON) for t in (zone, quiet))
    zone = zone[: max(_ID_ROOM - len(quiet), _ID_ROOM // 2)]
    return zone, quiet[: _ID_ROOM - len(zone)]


@action("my-data", Ack.PRIVATE)
async def my_data(ask: Ask) -> None:
    ask.services.exports.spend(ask.user.id, ask.store.now())
    send = ask.reply
    async for name, data in data_copy.files(ask.store, ask.user.id):
        await send(Message(ask.say("my-data"), attachments=[Attachment(name, data)]))
        send = ask.add


@action("ask-erase", Ack.PRIVATE)
async def ask_erase(ask: Ask) -> None:
    row = [
        erase.button(ask.label("button-erase-now"), style=discord.ButtonStyle.danger),
        resign.stay.button(ask.label("button-cancel")),
    ]
    await ask.reply(Message(ask.say("erase-question"), [row]))


@action("erase", Ack.UPDATE)
async def erase(ask: Ask) -> None:
    await privacy.erase_person(ask.store, ask.user.id)
    await ask.reply(Message(ask.say("erased")))


SETTINGS = Command("settings", _show)
