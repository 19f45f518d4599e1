"""A live table's one board: each turn's post takes the place of the one before.

An edit notifies nobody, so a post that pings is sent afresh and the old board is deleted. So is one
that talk has pushed out of sight. The requests raise FAULTS.
"""

import discord

from bot.chat.kit import discord_errors
from bot.chat.kit.discord_errors import Code
from bot.chat.kit.message import Message
from bot.chat.kit.open_panels import OpenPanels
from bot.chat.play import panel
from bot.matches.table import Table

# About as many messages as fill a phone's screen.
_OUT_OF_SIGHT = 6
_MOST_READ = 50


def to_replace(table: Table, panels: OpenPanels) -> int | None:
    """The board whose place the next post takes, if the table keeps only one.

    So it does too while someone taps their way through a match with the computer in its thread,
    where new posts would push their panel off the screen.
    """
    match = table.match
    alone = len(table.user_ids) == 1 < len(table.seats) and table.present
    opened = panels.of(table, table.user_ids[0]) if alone else None
    tapped = opened.interaction.message if opened else None
    watched = tapped is not None and tapped.channel.id == match.thread_id
    return match.post_id if table.plays_live or watched else None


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
