"""Lookups that are answered in private, with a button that posts them in the channel."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeAlias

import discord

from bot.chat.kit import visibility
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.scores import result_text
from bot.core.errors import Refusal

# Given the `Ask`, a `Sight`, and then its own arguments as text.
Maker: TypeAlias = Callable[..., Awaitable[Message]]


def admit(ask: Ask) -> None:
    """Count one share, if the asker may post here. Raises Refusal."""
    may = ask.interaction.permissions
    in_thread = isinstance(ask.interaction.channel, discord.Thread)
    if not (may.send_messages_in_threads if in_thread else may.send_messages):
        raise Refusal("share-not-allowed")
    ask.services.shares.spend(ask.user.id, ask.store.now())


class Lookup:
    """A private answer with a Share button, which makes it afresh for the channel's readers."""

    def __init__(self, verb: str, make: Maker) -> None:
        self.make = make
        self.turn = action(verb, Ack.UPDATE)(self.answer)
        self._share = action(f"share-{verb}", Ack.UPDATE)(self._post)

    async def answer(self, ask: Ask, *arguments: str) -> None:
        message = await self.make(ask, await visibility.asker(ask), *arguments)
        if ask.guild_id is not None:
            share = self._share.button(ask.label("share-button"), *arguments, emoji="📣")
            message = replace(message, rows=[*message.rows, [share]])
        await ask.reply(message)

    async def _post(self, ask: Ask, *arguments: str) -> None:
        admit(ask)
        made = await self.make(ask, await visibility.everyone_here(ask), *arguments)
        text = lines(made.text, ask.say("share-by", name=result_text.person(ask.user.name)))
        await ask.add(Message(text, (), made.attachments), private=False)
        await ask.reply(Message(ask.say("share-done")))
