"""Letters to a channel or a person. The feature that sends one says how it is put into words."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

import discord

from bot.chat.kit import plain_text
from bot.chat.kit.message import Message
from bot.chat.kit.services import Services
from bot.model.notices import ChannelNotice
from bot.storage.outbox import ToChannel, ToPerson


@dataclass(frozen=True)
class Posting:
    """One try at delivering a bulletin."""

    client: discord.Client
    services: Services
    address: ToChannel | ToPerson
    bulletin: ChannelNotice
    # Discord answers a repeated nonce with the message that it already has.
    nonce: str

    async def channel(self) -> discord.PartialMessageable:
        if isinstance(self.address, ToChannel):
            return self.client.get_partial_messageable(self.address.channel_id)
        opened = await self.client.create_dm(discord.Object(self.address.user_id))
        return self.client.get_partial_messageable(opened.id)

    async def send(self, message: Message) -> int:
        """Gives the new message's id. If its files are refused, it goes without. Raises FAULTS."""
        return await plain_text.send_or_as_text(self._send, message)

    async def _send(self, message: Message) -> int:
        return (await (await self.channel()).send(nonce=self.nonce, **message.to_send())).id


Poster: TypeAlias = Callable[[Posting], Awaitable[None]]

_POSTERS: dict[str, Poster] = {}


def poster(topic: str) -> Callable[[Poster], Poster]:
    """Declare what posts a topic's bulletins. After a fault or a crash it is called again."""

    def declare(post: Poster) -> Poster:
        assert topic not in _POSTERS, f"two posters have the topic {topic}"
        _POSTERS[topic] = post
        return post

    return declare


async def post(posting: Posting) -> None:
    await _POSTERS[posting.bulletin.topic](posting)
