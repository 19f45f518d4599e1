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
from bot.matches.daily_post.schedule import DAILY, ROUND_UP
from bot.model.notices import ChannelNotice, TurnPost
from bot.storage.outbox import OutboxRow

_NONCE_SECONDS = 60
# The host's clock may be a little ahead of Discord's.
_LEEWAY_SECONDS = 10
_MOST_READ = 500
_TIME = re.compile(r"<t:\d+")


async def find(
    client: discord.Client,
    channel: discord.PartialMessageable,
    letter: OutboxRow,
    message: Message,
    now: int,
    last_turn: int | None,
) -> int | None:
    """Give the id of the message if an earlier try posted it, and update its words. Raises FAULTS.

    `last_turn` is the last post of a turn that is known to be in the channel.
    """
    if letter.tried_at is None or 0 <= now - letter.tried_at < _NONCE_SECONDS:
        return None
    notice = letter.notice
    is_turn = isinstance(notice, TurnPost)
    tried = datetime.fromtimestamp(letter.tried_at - _LEEWAY_SECONDS, UTC)
    after = discord.Object(last_turn) if is_turn and last_turn else tried
    # These are told apart by their first lines, and the rest of them changes with time.
    brief = is_turn or (isinstance(notice, ChannelNotice) and notice.topic in (DAILY, ROUND_UP))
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
