"""Buttons, menus and forms that outlive a restart: each carries all that it needs in its id.

An id is `verb:argument:...`. Old messages keep theirs for ever, so a released verb keeps its
arguments.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

import discord
from discord import ButtonStyle
from discord.ui import Button, Select, View

from bot.chat.kit.ask import Ack, Ask, serve
from bot.chat.kit.text import shorten
from bot.core.errors import Refusal

Handler: TypeAlias = Callable[..., Awaitable[None]]


@dataclass(frozen=True)
class Verb:
    """Makes an action's buttons and menus, for a screen that cannot import its handler."""

    verb: str

    def id(self, *arguments: object) -> str:
        return ":".join(map(str, (self.verb, *arguments)))

    def button(
        self,
        label: str,
        *arguments: object,
        style: ButtonStyle = ButtonStyle.secondary,
        emoji: str | None = None,
        disabled: bool = False,
    ) -> Button[View]:
        custom_id = self.id(*arguments)
        label = shorten(label, 80)
        return Button(label=label, custom_id=custom_id, style=style, emoji=emoji, disabled=disabled)

    def menu(
        self, placeholder: str, options: Sequence[discord.SelectOption], *arguments: object
    ) -> Select[View]:
        custom_id = self.id(*arguments)
        return Select(
            placeholder=shorten(placeholder, 150), options=[*options], custom_id=custom_id
        )


@dataclass(frozen=True)
class Action(Verb):
    ack: Ack
    handler: Handler


_ACTIONS: dict[str, Action] = {}


def action(verb: str | Verb, ack: Ack) -> Callable[[Handler], Action]:
    """Declare a handler, which is given the `Ask` and then the id's arguments, as text."""
    name = verb if isinstance(verb, str) else verb.verb

    def declare(handler: Handler) -> Action:
        assert name not in _ACTIONS, f"two actions are called {name}"
        _ACTIONS[name] = Action(name, ack, handler)
        return _ACTIONS[name]

    return declare


async def route(interaction: discord.Interaction) -> None:
    verb, *arguments = cast(dict[str, Any], interaction.data)["custom_id"].split(":")
    found = _ACTIONS.get(verb) or Action(verb, Ack.PRIVATE, _unknown)
    await serve(interaction, found.ack, lambda ask: found.handler(ask, *arguments))


def pager(
    turn: Verb, ask: Ask, page: int, pages: int, *arguments: object
) -> Sequence[Button[View]]:
    """Buttons that call an action with its arguments and then the page before, or after."""
    if pages <= 1:
        return ()
    return (
        turn.button(ask.label("page-previous"), *arguments, page - 1, disabled=page == 0),
        turn.button(f"{page + 1}/{pages}", *arguments, page, disabled=True),
        turn.button(ask.label("page-next"), *arguments, page + 1, disabled=page + 1 == pages),
    )


async def _unknown(ask: Ask, *arguments: str) -> None:
    raise Refusal("unknown-button")
