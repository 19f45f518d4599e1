"""The buttons that answer a question put to the table."""

import discord

from bot.chat.kit import bulletins, discord_errors
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.bulletins import Posting
from bot.chat.kit.channel_requests import take_buttons_off
from bot.chat.kit.message import Message
from bot.matches.play import votes
from bot.matches.store import RETIRE


async def report_asking(ask: Ask, *, done: bool) -> None:
    await ask.reply(Message(ask.say("done" if done else "asked")))


@bulletins.poster(RETIRE)
async def _retire(posting: Posting) -> None:
    channel = await posting.channel()
    try:
        await take_buttons_off(posting.client, channel.id, int(posting.bulletin.subject))
    except discord.HTTPException as error:
        # Buttons that are left only say that the question is closed.
        if discord_errors.passing(error):
            raise


@action("vote", Ack.PRIVATE)
async def vote(ask: Ask, match_id: str, vote_id: str, answer: str) -> None:
    async with ask.store.change(match_id) as table:
        settled = votes.answer(table, ask.user.id, vote_id, agree=answer == "yes")
    await ask.tell("done" if settled else "vote-counted")
