"""The demo's first message: the welcome card, with a match against the computer at one press."""

from dataclasses import replace

import discord

from bot.chat.client import Arboleda
from bot.chat.kit import describe
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import lines
from bot.chat.kit.text import markdown
from bot.chat.learn import first_match
from bot.chat.learn.welcome import card
from bot.words import Words


async def welcome(client: Arboleda, channel_id: int, language: str) -> None:
    """Open a thread in a channel, and post the card in it."""
    label, message = Words(language), card(client.store, language)
    channel = await client.fetch_channel(channel_id)
    assert isinstance(channel, discord.TextChannel)
    thread = await channel.create_thread(name="Arboleda", type=discord.ChannelType.public_thread)
    buttons = [
        play.button(label("button-play-game", game=describe.title(game)), game)
        for game in client.store.games
    ]
    text = lines(message.text, markdown(language)("demo-welcome"))
    await thread.send(**replace(message, text=text, rows=[*message.rows, buttons]).to_send())


@action("demo", Ack.PRIVATE)
async def play(ask: Ask, game: str) -> None:
    await first_match.play.handler(ask, game)
