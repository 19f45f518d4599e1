"""Where an interaction comes from: the match that is played there, and the bot's rights."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.chat.kit import discord_errors
from bot.chat.kit.ask import Ask
from bot.chat.kit.discord_errors import FAULTS
from bot.chat.kit.message import Message
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches import whereabouts
from bot.matches.outbox import threads
from bot.matches.table import Table
from bot.model.match import Match, Obstacle

_ANYWHERE = ("view_channel", "embed_links", "attach_files", "read_message_history")
_IN_A_THREAD = (*_ANYWHERE, "send_messages_in_threads")
_TO_OPEN_THREADS = (*_IN_A_THREAD, "send_messages", "create_public_threads")

LEAST_PERMISSIONS = discord.Permissions(**dict.fromkeys(_TO_OPEN_THREADS, True))
# A lobby is its command's first response, which is due in three seconds.
_CHECK_SECONDS = 1


def has_threads(ask: Ask) -> bool:
    """Whether a match gets a thread of its own here. Anywhere else it is played in place."""
    return isinstance(ask.interaction.channel, discord.TextChannel)


def parent_id(ask: Ask) -> int:
    """The channel that decides who can see this place."""
    channel = ask.interaction.channel
    return channel.parent_id if isinstance(channel, discord.Thread) else ask.channel_id


async def note_if_public(ask: Ask, place: object) -> None:
    """Record that a thread is public, since lookups treat unknown threads as private."""
    if isinstance(place, discord.Thread) and not place.is_private():
        await whereabouts.note_public(ask.store, place.guild.id, place.id)


def require_rights(ask: Ask) -> None:
    """Check that the bot may hold a match here. Raises Refusal, naming each missing permission."""
    if ask.guild_id is None:
        return
    channel = ask.interaction.channel
    needed: tuple[str, ...] = _TO_OPEN_THREADS
    if isinstance(channel, discord.Thread):
        if channel.locked:
            raise Refusal("thread-locked")
        needed = _IN_A_THREAD
    elif not has_threads(ask):
        needed = (*_ANYWHERE, "send_messages")
    granted = ask.interaction.app_permissions
    if missing := [name for name in needed if not getattr(granted, name)]:
        raise Refusal(
            "missing-permissions", names=tuple(Phrase("permission", name=n) for n in missing)
        )


async def require_membership(ask: Ask) -> None:
    """Refuse a private thread that the bot is not in. Commands arrive from there all the same."""
    place = ask.interaction.channel
    if not (isinstance(place, discord.Thread) and place.is_private()):
        return
    try:
        await asyncio.wait_for(ask.interaction.client.fetch_channel(place.id), _CHECK_SECONDS)
    except discord_errors.FAULTS as error:
        # With no clear answer the match may begin. If its first post fails, its players are told.
        if discord_errors.obstacle(error) in (Obstacle.CLOSED, Obstacle.DELETED):
            raise Refusal("not-in-thread") from None


async def match_here(ask: Ask) -> Table | None:
    """The match being played here, or else the last that was."""
    match_id = await whereabouts.latest_in(ask.store, ask.channel_id)
    return None if match_id is None else await table(ask, match_id)


async def occupant(ask: Ask) -> Table | None:
    """The lobby or match that keeps another from starting here."""
    match_id = await whereabouts.occupying(ask.store, ask.channel_id)
    return None if match_id is None else await table(ask, match_id)


async def started_here(ask: Ask) -> Table:
    """The last match that began here, even if a rematch's lobby is open. Raises Refusal."""
    match_id = await whereabouts.last_begun_in(ask.store, ask.channel_id)
    if match_id is None:
        raise Refusal("not-started" if await match_here(ask) else "no-match-here")
    return await table(ask, match_id)


async def table(ask: Ask, match_id: str) -> Table:
    """Load a match to read. If its thread was out of reach and now works, resume its posts."""
    found = await ask.store.look(match_id)
    match = found.match
    if not (found.unreachable and (match.thread_id or match.channel_id) == ask.channel_id):
        return found
    try:
        require_rights(ask)
    except Refusal:
        return found
    await threads.reopen(ask.store, match_id)
    return await ask.store.look(match_id)


@asynccontextmanager
async def in_askers_dm(
    ask: Ask, match: Match, text: str, if_closed: Refusal
) -> AsyncIterator[None]:
    """Place a match in the asker's DM, for the block to start it.

    Only a message can show that someone's DMs are open, so one is sent first. It is taken back
    if the block raises.
    """
    try:
        channel = await ask.interaction.client.create_dm(discord.Object(ask.user.id))
        sent = await channel.send(**Message(text).to_send())
    except FAULTS as error:
        raise Refusal("try-again") if discord_errors.passing(error) else if_closed from None
    match.channel_id = match.thread_id = channel.id
    try:
        yield
    except Exception:
        with suppress(*FAULTS):
            await sent.delete()
        raise
