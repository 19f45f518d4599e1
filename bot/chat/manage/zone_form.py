"""Asking for a time zone: the form, and the menu for a name that fits several."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
from discord.ui import Label, Modal, TextInput

from bot.chat.kit import forms
from bot.chat.kit.actions import Verb
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import MENU_OPTIONS, option
from bot.core.errors import Refusal
from bot.core.phrases import UserText
from bot.matches.play import cities, time_zones
from bot.matches.play.cities import Place


async def show(ask: Ask, title: str, answer: Verb, values: Mapping[str, str]) -> None:
    """Open the form, with a field for the zone and any others, filled in with these values."""
    fields: list[Label[Modal]] = []
    for name, value in values.items():
        field: TextInput[Modal] = TextInput(
            custom_id=name, default=value or None, required=False, max_length=60
        )
        text, help_text = ask.label(f"form-{name}"), ask.label(f"form-{name}-help")
        fields.append(Label(text=text, description=help_text, component=field))
    await forms.show(ask, title, answer.id(), fields)


async def meant(text: str, present: str) -> list[Place]:
    """The zones that a text may mean. Left as the form showed it, it means the present one."""
    if text == time_zones.zone_name(present):
        return [Place(present)]
    return await asyncio.to_thread(time_zones.find, text)


async def options(ask: Ask, places: Sequence[Place]) -> list[discord.SelectOption]:
    shown = places[:MENU_OPTIONS]
    labels = await asyncio.to_thread(cities.labels, shown, ask.language)
    return [
        option(f"{_local_time(ask, place.zone)} · {label}", place.zone)
        for place, label in zip(shown, labels, strict=True)
    ]


def picked(ask: Ask) -> str:
    """The zone that was picked among `options`. Raises Refusal."""
    if not time_zones.is_zone(zone := ask.chosen[0]):
        raise Refusal("bad-time-zone", typed=UserText(zone))
    return zone


def line(ask: Ask, zone: str) -> str:
    """Name a zone, with its present time, by which a wrong one is noticed."""
    name = time_zones.zone_name(zone)
    return ask.say("settings-zone", zone=f"`{name}`", time=_local_time(ask, zone))


def _local_time(ask: Ask, zone: str) -> str:
    return f"{datetime.fromtimestamp(ask.store.now(), ZoneInfo(zone)):%H:%M}"
