"""The message that asks those in a lobby to start. It is deleted as soon as it is stale."""

import discord
from discord import ButtonStyle

from bot.chat.kit import describe, discord_errors
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import markdown, mention, relative
from bot.chat.start import start_buttons
from bot.matches.play import lobby_clock
from bot.matches.start import lobby
from bot.matches.store import Store
from bot.matches.table import Table
from bot.words import Words


async def show(client: discord.Client, store: Store, table: Table) -> None:
    """Delete a stale prompt, and post a new one. It is safe to repeat. Raises FAULTS."""
    match, state = table.match, table.match.lobby
    channel = client.get_partial_messageable(describe.lobby_channel(match))
    if state.posted:
        number, message_id = state.posted
        if state.call and number == state.calls:
            return
        try:
            await channel.get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if discord_errors.passing(error):
                raise
        await lobby.note_posted(store, match.id, None)
    if state.call:
        # Discord answers a repeated nonce with the message that it already has.
        sent = await channel.send(nonce=f"{match.id}-{state.calls}", **_message(table).to_send())
        await lobby.note_posted(store, match.id, (state.calls, sent.id))


def _message(table: Table) -> Message:
    """Word the prompt, with nothing that users wrote, so that no server's filter refuses it."""
    match, state = table.match, table.match.lobby
    text = markdown(match.language)(
        f"call-{state.call}",
        game=describe.title(match.game),
        link=describe.link(match),
        seats=len(table.seats),
        when=relative(lobby_clock.expires_at(table)),
    )
    label = Words(match.language)("button-start")
    start = start_buttons.elsewhere.button(label, match.id, style=ButtonStyle.success)
    rows = [[start]] if lobby_clock.has_enough(table) else []
    return Message(lines(text, " ".join(map(mention, state.pings))), rows, pings=state.pings)
