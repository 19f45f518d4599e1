"""Going through the matches that wait for a person, from one private message."""

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.play import panel
from bot.core.phrases import Say
from bot.matches.play import urgency


def most_urgent_button(label: Say) -> Button[View]:
    """Play, for any message: it opens the turn that is most urgent for whoever presses it."""
    return _most_urgent.button(label("button-play"), style=ButtonStyle.primary)


@action("urgent", Ack.PRIVATE)
async def _most_urgent(ask: Ask) -> None:
    waiting = await urgency.waiting_for(ask.club, ask.user.id, ask.guild_id)
    if waiting:
        await panel.show(ask, await ask.club.look(waiting[0]))
    else:
        await ask.reply(Message(ask.say("next-none")))
