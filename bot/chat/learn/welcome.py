"""The welcome card, which is `/help` too: the ways in."""

import discord
from discord import ButtonStyle

from bot.chat.kit.ask import Ask, language_of
from bot.chat.kit.message import Message, lines
from bot.chat.kit.slash import Command
from bot.chat.kit.text import markdown
from bot.chat.learn import first_match, lessons, puzzles
from bot.chat.start import new, open_tables
from bot.matches.store import Store
from bot.model.notices import ChannelNotice
from bot.storage.outbox import ToChannel
from bot.words import LANGUAGES, Words

TOPIC = "welcome"


def card(store: Store, language: str) -> Message:
    say, label = markdown(language), Words(language)
    text = lines(say("welcome"), first_match.summaries(store.games, say), say("welcome-more"))
    row = [
        lessons.learn.button(label("button-learn"), style=ButtonStyle.primary),
        first_match.choose.button(label("button-play-computer")),
        open_tables.find.button(label("button-find-game")),
    ]
    today = [
        puzzles.begin.button(label("button-puzzle"), emoji="🧩"),
        new.daily_button(store, label),
    ]
    return Message(text, [row, today])


async def greet(store: Store, guild: discord.Guild) -> None:
    """Have the card posted in a server that the bot has joined, if there is anywhere it may."""
    server = await store.server(guild.id)
    allowed = [each for each in guild.text_channels if each.id in server.channels]
    language = server.language or language_of(guild.preferred_locale) or LANGUAGES[0]
    for channel in (*allowed, guild.system_channel, *guild.text_channels):
        if channel and _suits(channel):
            await store.send(ToChannel(guild.id, channel.id), ChannelNotice(TOPIC, language))
            return


def _suits(channel: discord.TextChannel) -> bool:
    """The bot may write there, and it is no announcement channel."""
    may = channel.permissions_for(channel.guild.me)
    return may.view_channel and may.send_messages and not channel.is_news()


async def _help(ask: Ask) -> None:
    await ask.reply(card(ask.store, ask.language))


HELP = Command("help", _help)
