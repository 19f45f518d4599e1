"""What the asker can see of a server, and what all who read a channel can."""

import discord
from discord.abc import GuildChannel

from bot.chat.kit import places
from bot.chat.kit.ask import Ask
from bot.matches.scores import lookups
from bot.matches.store import Store
from bot.storage.visibility import Sight


async def asker(ask: Ask) -> Sight:
    member = ask.interaction.user
    if not isinstance(member, discord.Member):
        return Sight(None, ask.user.id, ask.channel_id, (ask.channel_id,))
    channels = await _channels(ask.store, ask.interaction.guild)
    rights = {channel.id: channel.permissions_for(member) for channel in channels}
    viewed = tuple(channel for channel, may in rights.items() if may.view_channel)
    moderated = tuple(channel for channel in viewed if rights[channel].manage_threads)
    return Sight(ask.guild_id, ask.user.id, ask.channel_id, viewed, moderated)


async def everyone_here(ask: Ask) -> Sight:
    return await everyone_in(
        ask.store, ask.interaction.guild, places.parent_id(ask), ask.channel_id
    )


async def everyone_in(
    store: Store, guild: discord.Guild | None, channel_id: int, here: int
) -> Sight:
    """What all who read `here`, which is the channel or one of its threads, may see.

    The bot has no list of members, so another channel counts only if its viewing rules prove that
    it is open to the same readers.
    """
    ours = _viewing_rules(guild.get_channel(channel_id)) if guild else None
    viewed = tuple(
        channel.id
        for channel in await _channels(store, guild)
        if channel.id == channel_id or _is_as_open(channel, ours)
    )
    return Sight(guild.id if guild else None, None, here, viewed)


async def _channels(store: Store, guild: discord.Guild | None) -> list[GuildChannel]:
    if guild is None:
        return []
    used = await lookups.channels_used(store, guild.id)
    return [channel for channel_id in used if (channel := guild.get_channel(channel_id))]


def _is_as_open(channel: GuildChannel, ours: dict[int, bool] | None) -> bool:
    rules = _viewing_rules(channel)
    if rules is None:
        return False
    everyone = channel.guild.default_role
    return rules == ours or (channel.permissions_for(everyone).view_channel and all(rules.values()))


def _viewing_rules(channel: GuildChannel | None) -> dict[int, bool] | None:
    """The roles and people that a channel lets in or shuts out by name, or None if unknown.

    Discord masks the rules of a channel that the bot cannot view, so that all such look alike.
    """
    if channel is None:
        return None
    rules = {
        target.id: rule.view_channel
        for target, rule in channel.overwrites.items()
        if rule.view_channel is not None
    }
    # Only a channel that shuts someone out can be masked, which spares most of them the check.
    if all(rules.values()) or channel.permissions_for(channel.guild.me).view_channel:
        return rules
    return None
