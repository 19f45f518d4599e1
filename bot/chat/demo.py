"""The demo's first message, whose buttons start a match against the computer at one press."""

import discord

from bot.chat.client import Arboleda
from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.kit.text import markdown
from bot.chat.start import new
from bot.core.game import Level
from bot.matches import quitting
from bot.matches.start import admission, lobby
from bot.words import Words


async def welcome(client: Arboleda, channel_id: int, language: str) -> None:
    """Open a thread in a channel, and say in it what to press."""
    label = Words(language)
    channel = await client.fetch_channel(channel_id)
    assert isinstance(channel, discord.TextChannel)
    thread = await channel.create_thread(name="Arboleda", type=discord.ChannelType.public_thread)
    buttons = [
        play.button(
            label("demo-play", game=describe.title(game)), game, style=discord.ButtonStyle.primary
        )
        for game in client.club.games
    ]
    await thread.send(**Message(markdown(language)("demo-welcome"), [buttons]).to_send())


@action("demo", Ack.UPDATE)
async def play(ask: Ask, game: str) -> None:
    club, last = ask.club, await places.match_here(ask)
    if last and last.match.status.live:
        async with club.change(last.match.id) as table:
            quitting.call_off(table)
    match = new.match_for(ask, game, {}, ask.language, pace=None)
    await admission.open_lobby(club, match, ask.user, computers=[Level.EASY])
    async with club.change(match.id) as table:
        lobby.start(table, ask.user.id, club.rng)
