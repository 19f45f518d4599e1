"""`/admin`'s choice of a channel for results, and of a role to ping for new tables."""

import discord
from discord.ui import ChannelSelect, RoleSelect, View

from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.manage import admin_rights
from bot.core.errors import Refusal
from bot.core.phrases import Phrase
from bot.matches.start import servers

_TO_POST = ("view_channel", "send_messages", "attach_files")


@action("admin-announcements", Ack.PRIVATE)
async def show(ask: Ask) -> None:
    server = await ask.store.server(admin_rights.server_id(ask))
    guild, say, channel_id = ask.interaction.guild, ask.say, server.results_channel_id
    role = guild.get_role(server.role_id) if guild and server.role_id else None
    channels: ChannelSelect[View] = ChannelSelect(
        custom_id=_results.id(),
        placeholder=ask.label("admin-pick-results"),
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        min_values=0,
        default_values=[discord.Object(channel_id)] if channel_id else [],
    )
    roles: RoleSelect[View] = RoleSelect(
        custom_id=_role.id(),
        placeholder=ask.label("admin-pick-role"),
        min_values=0,
        default_values=[role] if role else [],
    )
    silent = role and not (role.mentionable or ask.interaction.app_permissions.mention_everyone)
    text = lines(
        say("admin-results", channel=f"<#{channel_id}>") if channel_id else say("admin-no-results"),
        say("admin-role", role=role.mention) if role else say("admin-no-role"),
        say("admin-role-silent") if silent else None,
    )
    await ask.reply(Message(text, [[channels], [roles]]))


def require_may_post(granted: discord.Permissions, channel_id: int) -> None:
    """Check that the bot may post pictures in a channel. Raises Refusal, naming what it lacks."""
    if missing := [name for name in _TO_POST if not getattr(granted, name)]:
        names = tuple(Phrase("permission", name=name) for name in missing)
        raise Refusal("admin-cannot-post", channel=f"<#{channel_id}>", names=names)


def _picked(ask: Ask) -> int | None:
    return int(ask.chosen[0]) if ask.chosen else None


@action("admin-results", Ack.UPDATE)
async def _results(ask: Ask) -> None:
    guild_id, guild, channel_id = admin_rights.server_id(ask), ask.interaction.guild, _picked(ask)
    if guild and channel_id and (channel := guild.get_channel(channel_id)):
        require_may_post(channel.permissions_for(guild.me), channel_id)
    async with servers.change(ask.store, guild_id) as server:
        server.results_channel_id = channel_id
    await show.handler(ask)


@action("admin-role", Ack.UPDATE)
async def _role(ask: Ask) -> None:
    guild_id, role_id = admin_rights.server_id(ask), _picked(ask)
    # The role that everybody has shares its server's id.
    if role_id == guild_id:
        raise Refusal("admin-not-everyone")
    async with servers.change(ask.store, guild_id) as server:
        server.role_id = role_id
    await show.handler(ask)
