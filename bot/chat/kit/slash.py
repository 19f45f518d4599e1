"""Slash commands declared as data, and named in both languages by the Fluent files."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.chat.kit import describe
from bot.chat.kit.actions import Handler
from bot.chat.kit.ask import Ack, Ask, language_of, serve
from bot.chat.kit.message import MENU_OPTIONS
from bot.chat.kit.text import shorten
from bot.core.errors import Refusal
from bot.core.game import AnyGame
from bot.core.phrases import Fact, Phrase
from bot.matches.log import DamagedMatch
from bot.words import Words

# From what has been typed, to suggestions: their values, each with what is shown for it.
Suggest: TypeAlias = Callable[[Ask, str], Awaitable[Mapping[str, str]]]
AppCommand: TypeAlias = app_commands.Command[Any, ..., None]


@dataclass(frozen=True)
class Argument:
    """A command's option. The messages `<key>` and `<key>-help` name and describe it."""

    key: str
    kind: Any = str
    required: bool = False
    choices: Mapping[str, Phrase] = field(default_factory=dict)
    suggest: Suggest | None = None
    # Values for the argument's name and description, such as a guest's number.
    facts: Mapping[str, Fact] = field(default_factory=dict)

    @property
    def name(self) -> Phrase:
        return Phrase(self.key, **self.facts)

    @property
    def help(self) -> Phrase:
        return Phrase(f"{self.key}-help", **self.facts)


@dataclass(frozen=True)
class Command:
    """A slash command. Its handler is given the `Ask`, and then the user's arguments by name."""

    name: str
    handler: Handler
    arguments: Sequence[Argument] = ()
    ack: Ack = Ack.PRIVATE
    for_managers: bool = False

    def build(self, description: Phrase | None = None) -> AppCommand:
        """Make the discord.py command. By default its words are `command-<name>` and `...-help`."""
        named = {Words("en")(argument.name): argument for argument in self.arguments}
        callback = self._callback(named)
        app_commands.describe(**{n: said(a.help) for n, a in named.items()})(callback)
        app_commands.rename(**{n: said(a.name) for n, a in named.items()})(callback)
        app_commands.choices(**{n: _choices(a) for n, a in named.items() if a.choices})(callback)
        built: AppCommand = app_commands.Command(
            name=self.name if description else said(f"command-{self.name}"),
            description=said(description or f"command-{self.name}-help"),
            callback=callback,
            auto_locale_strings=False,
        )
        for name, argument in named.items():
            if argument.suggest:
                built.autocomplete(name)(_autocomplete(argument.suggest))
        if self.for_managers:
            built.default_permissions = discord.Permissions(manage_guild=True)
            built.guild_only = True
            built.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False)
        return built

    def _callback(self, arguments: Mapping[str, Argument]) -> Any:
        async def callback(interaction: discord.Interaction, **values: object) -> None:
            given = {name: value for name, value in values.items() if value is not None}
            await serve(interaction, self.ack, lambda ask: self.handler(ask, **given))

        # discord.py learns a command's arguments from its signature, and games declare their own.
        parameter = inspect.Parameter
        vars(callback)["__signature__"] = inspect.Signature(
            [
                parameter("interaction", parameter.POSITIONAL_ONLY, annotation=discord.Interaction),
                *(
                    parameter(
                        name,
                        parameter.KEYWORD_ONLY,
                        annotation=argument.kind,
                        default=parameter.empty if argument.required else None,
                    )
                    for name, argument in arguments.items()
                ),
            ]
        )
        return callback


def said(phrase: Phrase | str) -> locale_str:
    """English that remembers its message, for the translator."""
    return locale_str(Words("en")(phrase), phrase=phrase)


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        language = language_of(locale)
        if language in (None, "en") or "phrase" not in string.extras:
            return None
        return Words(language)(string.extras["phrase"])


def _choices(argument: Argument) -> list[app_commands.Choice[Any]]:
    return [
        app_commands.Choice(name=said(label), value=value)
        for value, label in argument.choices.items()
    ]


def _autocomplete(suggest: Suggest) -> Any:
    async def callback(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        ask = Ask(interaction, Ack.OWN)
        try:
            await ask.load_person()
            found = await suggest(ask, typed)
        except (Refusal, DamagedMatch):
            # The command itself will say why.
            return []
        return [
            app_commands.Choice(name=shorten(shown, 100), value=value)
            for value, shown in list(found.items())[:MENU_OPTIONS]
        ]

    return callback


def game_argument(games: Iterable[AnyGame]) -> Argument:
    return Argument("argument-game", choices={g.name: describe.title(g.name) for g in games})
