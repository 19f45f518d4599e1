"""What the asker can see of a server, and what all who read their channel can."""

from collections.abc import Callable

import discord
from discord.abc import GuildChannel

from bot.chat.kit import places
from bot.chat.kit.ask import Ask
from bot.chat.kit.text import relative
from bot.core.errors import Refusal
from bot.matches import kinds
from bot.matches.table import Table
from bot.storage import visibility
from bot.storage.visibility import Sight


async def asker(ask: Ask) -> Sight:
    member = ask.interaction.user
    if not isinstance(member, discord.Member):
        return Sight(None, ask.user.id, ask.channel_id, (ask.channel_id,))
    rights = {channel.id: channel.permissions_for(member) for channel in await _channels(ask)}
    viewed = tuple(channel for channel, may in rights.items() if may.view_channel)
    moderated = tuple(channel for channel in viewed if rights[channel].manage_threads)
    return Sight(ask.guild_id, ask.user.id, ask.channel_id, viewed, moderated)


async def everyone_here(ask: Ask) -> Sight:
    """The bot has no list of members, so a channel counts only if its rules prove the point."""
    is_as_open = _as_open_as(ask)
    viewed = tuple(channel.id for channel in await _channels(ask) if is_as_open(channel))
    return Sight(ask.guild_id, None, ask.channel_id, viewed)


async def whole_table(ask: Ask, sight: Sight, match_id: str) -> Table:
    """For showing more of a match than its totals, which a seal forbids. Raises Refusal."""
    found = await table(ask, sight, match_id)
    if until := kinds.sealed_until(found.match, sight.user_id, found.now):
        raise Refusal("daily-sealed", when=relative(until))
    return found


async def table(ask: Ask, sight: Sight, match_id: str) -> Table:
    """Raises Refusal. To the asker, a match that is out of sight is one that does not exist."""
    async with ask.club.database.reading() as session:
        seen = await visibility.sees(session, sight, match_id)
    if not seen:
        raise Refusal("share-hidden" if sight.user_id is None else "no-such-match")
    return await ask.club.look(match_id)


async def _channels(ask: Ask) -> list[GuildChannel]:
    guild = ask.interaction.guild
    if guild is None:
        return []
    async with ask.club.database.reading() as session:
        used = await visibility.channels_used(session, guild.id)
    return [channel for channel_id in used if (channel := guild.get_channel(channel_id))]


def _as_open_as(ask: Ask) -> Callable[[GuildChannel], bool]:
    guild = ask.interaction.guild
    here = guild.get_channel(places.parent_id(ask)) if guild else None
    ours = _viewing_rules(here) if here else None

    def is_as_open(channel: GuildChannel) -> bool:
        rules = _viewing_rules(channel)
        everyone = channel.permissions_for(channel.guild.default_role).view_channel
        return rules == ours or (everyone and all(rules.values()))

    return is_as_open


def _viewing_rules(channel: GuildChannel) -> dict[int, bool]:
    """The roles and people that a channel lets in or shuts out by name."""
    return {
        target.id: rule.view_channel
        for target, rule in channel.overwrites.items()
        if rule.view_channel is not None
    }
