"""Who may use `/admin`. It is checked at each press, since a server can open it to anyone."""

from bot.chat.kit import visibility
from bot.chat.kit.ask import Ask
from bot.core.errors import Refusal
from bot.matches.manage.admin import Manager


def server_id(ask: Ask) -> int:
    if ask.guild_id is None or not ask.manages:
        raise Refusal("managers-only")
    return ask.guild_id


async def manager(ask: Ask) -> Manager:
    server_id(ask)
    return Manager(await visibility.asker(ask), ask.interaction.permissions.administrator)
