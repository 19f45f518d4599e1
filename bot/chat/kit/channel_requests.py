"""The two requests that every turn makes to its thread.

The library's usual calls would also parse the message that comes back, which nobody needs.
"""

import discord
from discord.http import handle_message_parameters

from bot.chat.kit.message import Message


async def post(client: discord.Client, channel_id: int, message: Message, nonce: str) -> int:
    """Gives the new message's id."""
    arguments = message.to_send()
    flags = discord.MessageFlags(suppress_notifications=arguments.pop("silent"))
    with handle_message_parameters(nonce=nonce, flags=flags, **arguments) as parameters:
        return int((await client.http.send_message(channel_id, params=parameters))["id"])


async def take_buttons_off(client: discord.Client, channel_id: int, message_id: int) -> None:
    change = handle_message_parameters(view=None)
    await client.http.edit_message(channel_id, message_id, params=change)
