"""The bot as the demo shows it: on a page that holds one thread, and whose clock stands still."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import discord

from bot.chat.client import Arboleda
from bot.chat.kit import describe
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import FILTERS, Message, lines
from bot.chat.kit.text import markdown
from bot.chat.learn import first_match
from bot.chat.learn.welcome import card
from bot.words import Words

# Set when someone asks for the clock to be put forward by a day.
DAY_WANTED = asyncio.Event()

_ADDRESS = r"https://discord\.com/channels/[@\w/]+"
# A label in brackets, as in "(open)", says nothing without its link.
_LABELLED_LINK = re.compile(
    rf" ?\[\([^\]]*\)\]\(<{_ADDRESS}>\)|\[((?:\\.|[^\]])*)\]\(<{_ADDRESS}>\)"
)
_NOTE_OF_A_TIME = re.compile(r".*<t:\d+:R>.*")


def prepare(client: Arboleda) -> None:
    """Before it logs in, take leagues away, since each of their tables needs a thread."""
    client.tree.remove_command("league")


@asynccontextmanager
async def in_one_thread(client: Arboleda, channel_id: int, language: str) -> AsyncIterator[None]:
    """Open a thread with the welcome card in it. While the block lasts, DMs go there too."""
    channel = await client.fetch_channel(channel_id)
    assert isinstance(channel, discord.TextChannel)
    thread = await channel.create_thread(name="Arboleda", type=discord.ChannelType.public_thread)

    async def create_dm(user: discord.abc.Snowflake) -> discord.Thread:
        return thread

    client.create_dm = create_dm  # type: ignore[method-assign, assignment]
    FILTERS.append(for_page := partial(_for_page, Words(language)))
    try:
        await thread.send(**_card(client, language).to_send())
        yield
    finally:
        FILTERS.remove(for_page)


def _card(client: Arboleda, language: str) -> Message:
    """The welcome card, with a match against the computer at one press."""
    label, message = Words(language), card(client.store, language)
    buttons = [
        _play.button(label("button-play-game", game=describe.title(game)), game)
        for game in client.store.games
    ]
    text = lines(message.text, markdown(language)("demo-welcome"))
    return replace(message, text=text, rows=[*message.rows, buttons])


def _for_page(say: Words, message: Message) -> Message:
    """Take out links, which would lead to the real Discord, and offer a way past any wait."""
    text = _LABELLED_LINK.sub(lambda link: link[1] or "", message.text)
    message = replace(message, text=re.sub(_ADDRESS, say("demo-here"), text))
    if _NOTE_OF_A_TIME.fullmatch(text) and not message.rows:
        return replace(message, rows=[[_skip_day.button(say("demo-skip-day"))]])
    return message


@action("demo", Ack.PRIVATE)
async def _play(ask: Ask, game: str) -> None:
    await first_match.play.handler(ask, game)


@action("demo-day", Ack.UPDATE)
async def _skip_day(ask: Ask) -> None:
    await ask.reply(Message(ask.say("demo-day-skipped")))
    DAY_WANTED.set()
