"""Finding a post that reached Discord though the bot never heard so.

Discord answers a repeated nonce with the message that it already has, but for a few minutes only,
and a channel's history shows no nonces. After that, a post has to be known by its words.
"""

import re
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.chat.kit import discord_errors
from bot.chat.kit.message import Message

_NONCE_SECONDS = 60
# The host's clock may be a little ahead of Discord's.
_LEEWAY_SECONDS = 10
_MOST_READ = 500
_TIME = re.compile(r"<t:\d+")


async def post_once(
    client: discord.Client,
    channel: discord.PartialMessageable,
    message: Message,
    nonce: str,
    *,
    tried_at: int | None,
    now: int,
    brief: bool = False,
    after_id: int | None = None,
) -> int:
    """Post a message unless a try since `tried_at` did, and give its id. Raises FAULTS.

    A `brief` one is known by its first line alone. `after_id` is a message that came before it.
    """
    if tried_at is not None and not 0 <= now - tried_at < _NONCE_SECONDS:
        tried = datetime.fromtimestamp(tried_at - _LEEWAY_SECONDS, UTC)
        after = discord.Object(after_id) if after_id else tried
        if found := await _find(client, channel, message, after, brief=brief):
            return found
    return (await channel.send(nonce=nonce, **message.to_send())).id


async def _find(
    client: discord.Client,
    channel: discord.PartialMessageable,
    message: Message,
    after: discord.Object | datetime,
    *,
    brief: bool,
) -> int | None:
    """Give the id of the message if the channel has it, and update its words."""
    wanted = _gist(message.text, brief=brief), len(message.attachments)
    with discord_errors.if_allowed():
        async for each in channel.history(limit=_MOST_READ, after=after):
            same = (_gist(each.content, brief=brief), len(each.attachments)) == wanted
            if same and each.author == client.user and each.interaction_metadata is None:
                # Its deadline has moved on, since no clock ran meanwhile.
                with suppress(discord.HTTPException):
                    await each.edit(content=message.text)
                return each.id
    return None


def _gist(text: str, *, brief: bool) -> str:
    """The part of a text that waiting does not change."""
    return _TIME.sub("", text.partition("\n")[0] if brief else text).strip()
