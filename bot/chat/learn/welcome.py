"""The welcome card, which is `/help` too: the ways in."""

import discord
from discord import ButtonStyle

from bot.chat.kit.actions import Verb
from bot.chat.kit.ask import Ask, language_of
from bot.chat.kit.message import Message, lines
from bot.chat.kit.slash import Command
from bot.chat.kit.text import markdown
from bot.chat.learn import first_match, lessons, puzzles
from bot.chat.start import new, open_tables
from bot.matches.daily_post import schedule
from bot.matches.store import Store
from bot.model.notices import ChannelNotice
from bot.storage.outbox import ToChannel
from bot.words import LANGUAGES, Words

TOPIC = "welcome"
DAILY_POST = Verb("daily-post")


def card(store: Store, language: str, *, offer_daily_post: bool = False) -> Message:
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
    if offer_daily_post:
        text = lines(text, f"-# {say('daily-post-offer')}")
        today.append(DAILY_POST.button(label("button-daily-post")))
    return Message(text, [row, today])


async def greet(store: Store, guild: discord.Guild) -> None:
    """Have the card posted in a server that the bot has joined, if there is anywhere it may."""
    server = await store.server(guild.id)
    language = server.language or language_of(guild.preferred_locale) or LANGUAGES[0]
    if channel := await channel_for_news(store, guild):
        await store.send(ToChannel(guild.id, channel.id), ChannelNotice(TOPIC, language))


async def channel_for_news(store: Store, guild: discord.Guild) -> discord.TextChannel | None:
    """The best channel in which the bot may speak to a server unasked."""
    chosen = (await store.server(guild.id)).channels
    allowed = [each for each in guild.text_channels if each.id in chosen]
    channels = (*allowed, guild.system_channel, *guild.text_channels)
    return next((channel for channel in channels if channel and _suits(channel)), None)


def _suits(channel: discord.TextChannel) -> bool:
    """The bot may write there, and it is no announcement channel."""
    may = channel.permissions_for(channel.guild.me)
    return may.view_channel and may.send_messages and not channel.is_news()


async def _help(ask: Ask) -> None:
    offer = ask.manages and await schedule.look(ask.store, ask.guild_id or 0) is None
    await ask.reply(card(ask.store, ask.language, offer_daily_post=offer))


HELP = Command("help", _help)
