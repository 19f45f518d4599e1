"""What is posted for each topic of a letter to a channel or a person."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat.kit import describe, discord_errors, requests, visibility
from bot.chat.learn import welcome
from bot.chat.outbox import daily_posts, league_posts
from bot.chat.outbox.sending import Poster, Sending
from bot.chat.scores import score, scorecard
from bot.core.errors import Refusal
from bot.matches.daily_post.schedule import DAILY, ROUND_UP
from bot.matches.log import DamagedMatch
from bot.matches.manage.privacy import RETITLE
from bot.matches.scores import lookups, scorecards
from bot.matches.scores.counting import RESULT
from bot.matches.store import RETIRE
from bot.model.notices import ChannelNotice
from bot.storage.outbox import ToChannel


async def _welcome(sending: Sending, notice: ChannelNotice) -> None:
    await sending.send(welcome.card(sending.store, notice.subject, offer_daily_post=True))


async def _retire(sending: Sending, notice: ChannelNotice) -> None:
    await requests.take_buttons_off(await sending.addressee(), int(notice.subject))


async def _result(sending: Sending, notice: ChannelNotice) -> None:
    """Post a match's result, unless it has been erased or the channel's readers may not see it."""
    address, store, studio = sending.letter.address, sending.store, sending.services.studio
    assert isinstance(address, ToChannel)
    guild = await requests.server(sending.client, address.guild_id)
    sight = await visibility.everyone_in(store, guild, address.channel_id, address.channel_id)
    with suppress(Refusal):
        table = await lookups.table(store, sight, notice.subject)
        try:
            await sending.send(await score.pictured_result(studio, table))
        except discord.HTTPException as error:
            if error.code not in discord_errors.BLOCKED_BY_AUTOMOD:
                raise
            await sending.send(await score.pictured_result(studio, describe.nameless(table)))


async def _scorecard(sending: Sending, notice: ChannelNotice) -> None:
    """Post a real table's result, or bring its post up to date."""
    card = await scorecards.to_post(sending.store, notice.subject)
    if card is None:
        return
    message = await scorecard.message(sending.services, card, card.language)
    if card.post_id:
        with discord_errors.if_allowed():
            post = (await sending.addressee()).get_partial_message(card.post_id)
            await post.edit(**message.to_edit())
        return
    try:
        post_id = await sending.send(replace(message, pings=notice.pings))
    except discord.HTTPException as error:
        if error.code not in discord_errors.BLOCKED_BY_AUTOMOD:
            raise
        for player in card.players:
            player.name = ""
        message = await scorecard.message(sending.services, card, card.language)
        post_id = await sending.send(replace(message, pings=notice.pings))
    await scorecards.note_post(sending.store, card, post_id)


async def _withdraw(sending: Sending, notice: ChannelNotice) -> None:
    with discord_errors.if_allowed():
        await (await sending.addressee()).get_partial_message(int(notice.subject)).delete()


async def _retitle(sending: Sending, notice: ChannelNotice) -> None:
    """Take an erased person's name out of the title of a thread that the bot opened."""
    thread = await requests.own_thread(sending.client, (await sending.addressee()).id)
    title = "Arboleda"
    # A match that nobody else sat in has gone with its player.
    with suppress(Refusal, DamagedMatch):
        title = describe.thread_name(await sending.store.look(notice.subject))
    if thread and thread.name != title:
        # Discord changes an archived thread only in reopening it.
        await thread.edit(name=title, archived=False)
        if thread.archived:
            await thread.edit(archived=True)


POSTERS: dict[str, Poster] = {
    welcome.TOPIC: _welcome,
    RETIRE: _retire,
    RESULT: _result,
    RETITLE: _retitle,
    scorecards.SHOW: _scorecard,
    scorecards.WITHDRAW: _withdraw,
    DAILY: daily_posts.send,
    ROUND_UP: daily_posts.send,
    **league_posts.POSTERS,
}
