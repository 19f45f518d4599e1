"""A live table's one board: each turn's post takes the place of the one before.

An edit notifies nobody, so a post that pings is sent afresh and the old board is deleted. So is one
that talk has pushed out of sight. Each function raises FAULTS.
"""

import discord

from bot.chat.kit import discord_errors
from bot.chat.kit.discord_errors import Code
from bot.chat.kit.message import Message
from bot.chat.play import panel
from bot.matches.table import Table

# About as many messages as fill a phone's screen.
_OUT_OF_SIGHT = 6
_MOST_READ = 50


async def look_below(
    client: discord.Client, channel: discord.PartialMessageable, table: Table, board_id: int
) -> tuple[bool, list[int]]:
    """Say whether the board is still in sight, and which messages under it are spent pings.

    The bot is not told of messages, and discord.py gives an interaction the channel from its cache,
    whose last message is long out of date. So the history has to be read.
    """
    with discord_errors.if_allowed():
        after, play = discord.Object(board_id), panel.open_panel.id(table.match.id)
        below = [each async for each in channel.history(limit=_MOST_READ, after=after)]
        spent = [each.id for each in below if each.author == client.user and _has(each, play)]
        return len(below) - len(spent) < _OUT_OF_SIGHT, spent
    # A voice channel's history is closed to a bot that may not connect to it.
    return False, []


def _has(message: discord.Message, custom_id: str) -> bool:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return any(item.custom_id == custom_id for row in rows for item in row.children)


async def edit(channel: discord.PartialMessageable, board_id: int, message: Message) -> bool:
    """Put a post in the board's place. False if that is gone, or too old to change."""
    try:
        await channel.get_partial_message(board_id).edit(**message.to_edit())
    except discord.HTTPException as error:
        if error.code in (Code.UNKNOWN_MESSAGE, Code.OLD_EDITS_USED_UP):
            return False
        raise
    return True


async def delete(channel: discord.PartialMessageable, message_ids: list[int]) -> None:
    for message_id in message_ids:
        with discord_errors.if_allowed():
            await channel.get_partial_message(message_id).delete()
