"""Sending the daily post, and telling a manager if its channel does not take it."""

import discord

from bot.chat.daily_post.post import messages
from bot.chat.kit import discord_errors, requests, visibility
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import markdown, mention
from bot.chat.learn import welcome
from bot.chat.outbox.sending import Sending
from bot.core.phrases import UserText
from bot.matches.daily_post import schedule
from bot.matches.durations import day_of
from bot.model.match import Obstacle
from bot.model.notices import ChannelNotice
from bot.model.people import DailyPost
from bot.storage.outbox import ToChannel


async def send(sending: Sending, notice: ChannelNotice) -> None:
    """Post it, unless its day is over, or it has been moved or turned off since it was queued."""
    place, store = sending.letter.address, sending.store
    assert isinstance(place, ToChannel)
    guild = await requests.server(sending.client, place.guild_id)
    post = await schedule.look(store, place.guild_id)
    wanted = post and post.channel_id == place.channel_id and notice.subject == day_of(store.now())
    if not (guild and post and wanted):
        return
    post.language = (await store.server(guild.id)).language or post.language
    try:
        await _post(sending, notice, guild, place.channel_id, post.language)
    except discord.HTTPException as error:
        if discord_errors.passing(error):
            raise
        deleted = discord_errors.obstacle(error) is Obstacle.DELETED
        if deleted or not post.refused:
            await _tell_a_manager(sending, guild, post, deleted=deleted)
        await schedule.note_refused(store, place, deleted=deleted)
    else:
        await schedule.note_posted(store, place.guild_id)


async def _post(
    sending: Sending, notice: ChannelNotice, guild: discord.Guild, channel_id: int, language: str
) -> None:
    sight = await visibility.everyone_in(sending.store, guild, channel_id, channel_id)
    weekly = notice.topic == schedule.ROUND_UP
    whole, nameless = await messages(
        sending.services, sight, notice.subject, language, weekly=weekly
    )
    try:
        await sending.send(whole)
    except discord.HTTPException as error:
        if error.code not in discord_errors.BLOCKED_BY_AUTOMOD:
            raise
        await sending.send(nameless)


async def _tell_a_manager(
    sending: Sending, guild: discord.Guild, post: DailyPost, *, deleted: bool
) -> None:
    """Write to whoever set the post up, or else to the server's owner, or else in any channel."""
    store, nonce = sending.store, sending.letter.nonce
    manager_id = post.manager_id if await _manages(guild, post.manager_id) else None
    people = [each for each in dict.fromkeys((manager_id, guild.owner_id)) if each]

    def note(language: str) -> str:
        key = "daily-post-deleted" if deleted else "daily-post-refused"
        return markdown(language)(key, server=UserText(guild.name), channel=f"<#{post.channel_id}>")

    for user_id in people:
        message = Message(note((await store.person(user_id)).language or post.language))
        if await sending.arrives(discord.Object(user_id), message, nonce):
            return
    if channel := await welcome.channel_for_news(store, guild):
        text = lines(note(post.language), *map(mention, people[:1]))
        await sending.arrives(channel.id, Message(text, pings=people[:1]), nonce)


async def _manages(guild: discord.Guild, user_id: int | None) -> bool:
    """Whether someone is still in a server, and may still manage it."""
    with discord_errors.if_allowed():
        return bool(user_id and (await guild.fetch_member(user_id)).guild_permissions.manage_guild)
    return False
