"""Going through the matches that wait for a person, from one private message."""

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.play import panel, verbs
from bot.core.phrases import Say


def most_urgent_button(label: Say) -> Button[View]:
    """Play, for any message: it opens the turn that is most urgent for whoever presses it."""
    return _most_urgent.button(label("button-play"), style=ButtonStyle.primary)


async def _go_on(ask: Ask, skipped: str | None = None) -> None:
    if not await panel.show_most_urgent(ask, skipped):
        await ask.reply(Message(ask.say("next-none")))


_most_urgent = action("urgent", Ack.PRIVATE)(_go_on)
action(verbs.NEXT_TURN, Ack.UPDATE)(_go_on)
action(verbs.SKIP, Ack.UPDATE)(_go_on)
