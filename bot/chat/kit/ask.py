"""One interaction: who asks, in which language, and the one place where errors become replies."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from enum import Enum, auto
from typing import Any, Protocol, cast

import discord

from bot.chat.kit import discord_errors, requests
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.first_response import FirstResponse
from bot.chat.kit.message import Message
from bot.chat.kit.services import Services
from bot.chat.kit.text import clean_name, markdown
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches.log import DamagedMatch
from bot.matches.scores import names
from bot.matches.store import before_writing
from bot.matches.table import User
from bot.model.people import Person, Player
from bot.model.results import NOWHERE
from bot.storage.file.database import StorageFailure
from bot.words import LANGUAGES, Words

log = logging.getLogger(__name__)


class Ack(Enum):
    """What an interaction is answered with."""

    # The reply is a new message that only the asker sees.
    PRIVATE = auto()
    # The reply, if there is one, replaces the message that was pressed.
    UPDATE = auto()
    # The handler gives the first response itself: a message that pings, a form, or suggestions.
    OWN = auto()


class _Client(Protocol):
    services: Services


class _Dead(Exception):
    """The interaction has expired, or has been delivered twice and answered already."""


class Ask:
    def __init__(self, interaction: discord.Interaction, ack: Ack) -> None:
        self.interaction = interaction
        self.services = cast(_Client, interaction.client).services
        self.store = self.services.store
        self.user = User(interaction.user.id, clean_name(interaction.user.display_name))
        self.guild_id = interaction.guild_id
        self.channel_id = interaction.channel_id or 0
        self.person = Person(self.user.id)
        self._ack = ack
        self._first = FirstResponse(interaction, private=ack is Ack.PRIVATE)

    @property
    def language(self) -> str:
        return self.person.language or language_of(self.interaction.locale) or LANGUAGES[0]

    @property
    def say(self) -> Words:
        """The asker's language with Markdown, for a message's text."""
        return markdown(self.language)

    @property
    def label(self) -> Words:
        """The asker's language without Markdown, for buttons and menus."""
        return Words(self.language)

    @property
    def manages(self) -> bool:
        """Whether the asker manages the server in which they ask."""
        return self.guild_id is not None and self.interaction.permissions.manage_guild

    @property
    def chosen(self) -> list[str]:
        """What was picked in a menu."""
        return list(cast(dict[str, Any], self.interaction.data)["values"])

    @property
    def message_id(self) -> int | None:
        """The message that has the reply, or is pressed and about to have it."""
        return self._first.message_id

    async def load_person(self) -> None:
        self.person = await self.store.person(self.user.id)

    async def run(self, handler: Callable[["Ask"], Awaitable[None]]) -> None:
        """Run a handler, with the asker's settings and under their present name."""
        username = self.interaction.user.name
        asker = Player(self.user.id, self.guild_id or NOWHERE, self.user.name, username)
        self.person, stored = await names.recognise(self.store, asker)
        hurried = self._ack is Ack.OWN
        async with names.kept_current(self.store, asker, stored, hurried=hurried) as name:
            self.user = User(self.user.id, name)
            # Discord may deliver an interaction twice, and refuses only the second acknowledgement.
            # So acknowledge before any write.
            token = before_writing.set(self._require_alive)
            try:
                await handler(self)
            finally:
                before_writing.reset(token)

    async def reply(self, message: Message) -> None:
        await requests.send_or_as_text(self._reply, message, lambda: self.say("files-refused"))

    async def _reply(self, message: Message) -> None:
        if self._ack is Ack.OWN and not self.interaction.response.is_done():
            await self.interaction.response.send_message(ephemeral=True, **message.to_send())
        elif self._ack is Ack.OWN or not await self._first.answer(message):
            await self._require_alive()
            edited = await self.interaction.edit_original_response(**message.to_edit())
            self._first.message_id = self.message_id or edited.id

    async def add(self, message: Message, *, private: bool = True) -> None:
        """Send a further message, after the reply."""

        async def send(each: Message) -> None:
            await self.interaction.followup.send(ephemeral=private, **each.to_send())

        await self._require_alive()
        await requests.send_or_as_text(send, message, lambda: self.say("files-refused"))

    async def tell(self, phrase: Phrase | str) -> None:
        """Say something in private, leaving a pressed message as it is."""
        message = Message(self.say(phrase))
        await (self.add(message) if self._ack is Ack.UPDATE else self.reply(message))

    async def acknowledge(self) -> bool:
        """Acknowledge the interaction. False if it has expired, or Discord has delivered it twice.

        A write to the database does this by itself. Call it before changing anything else.
        """
        return self._ack is Ack.OWN or await self._first.defer()

    async def _require_alive(self) -> None:
        if not await self.acknowledge():
            raise _Dead

    def in_time(self) -> AbstractContextManager[None]:
        """While this lasts, the interaction is deferred if its answer is late."""
        return nullcontext() if self._ack is Ack.OWN else self._first.deferring_if_late()


def language_of(locale: discord.Locale) -> str | None:
    language = locale.value.partition("-")[0]
    return language if language in LANGUAGES else None


async def serve(
    interaction: discord.Interaction, ack: Ack, handler: Callable[[Ask], Awaitable[None]]
) -> None:
    """Run a handler, and see that the asker gets an answer whatever happens."""
    ask = Ask(interaction, ack)
    ask.services.note_request()
    try:
        with suppress(_Dead), ask.in_time():
            if ack is Ack.UPDATE:
                await ask.services.panels.note_tap(ask.message_id)
            if (failure := await _attempt(ask, handler)) is not None:
                await ask.tell(failure)
            await ask.acknowledge()
    except FAULTS as error:
        # Whatever was saved will still be posted, by the courier.
        level = logging.ERROR if discord_errors.obstacle(error) is None else logging.WARNING
        log.log(level, "Could not answer an interaction: %r", error)
        if discord_errors.passing(error):
            ask.store.downtime.note_failed_answer(interaction.guild_id)
        if level == logging.ERROR:
            with suppress(*FAULTS, _Dead):
                await ask.tell("reply-refused")


async def _attempt(ask: Ask, handler: Callable[[Ask], Awaitable[None]]) -> Phrase | None:
    try:
        await ask.run(handler)
    except Refusal as refusal:
        return refusal.phrase
    except StorageFailure as error:
        log.warning("Not saved: %s", error)
        return Phrase("not-saved")
    except DamagedMatch as error:
        log.error("%s. Run `arboleda check`.", error)
        return Phrase("match-damaged")
    except (*FAULTS, _Dead):
        raise
    except Exception:
        log.exception("A request failed")
        return Phrase("went-wrong")
    return None
