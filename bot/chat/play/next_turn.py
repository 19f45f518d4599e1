"""Going through the matches that wait for a person, from one private message."""

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.play import verbs
from bot.chat.play.panel_screen import show
from bot.core.phrases import Say
from bot.matches.play import urgency


def most_urgent_button(label: Say) -> Button[View]:
    """Play, for any message: it opens the turn that is most urgent for whoever presses it."""
    return _most_urgent.button(label("button-play"), style=ButtonStyle.primary)


async def _go_on(ask: Ask, skipped: str | None = None) -> None:
    """Open the most urgent turn, or the one after a skipped match, going round at the end."""
    waiting = await urgency.waiting_for(ask.club, ask.user.id, ask.guild_id)
    if not waiting:
        await ask.reply(Message(ask.say("next-none")))
        return
    place = waiting.index(skipped) + 1 if skipped in waiting else 0
    await show(ask, await ask.club.look(waiting[place % len(waiting)]), introduce=True)


_most_urgent = action("urgent", Ack.PRIVATE)(_go_on)
action(verbs.NEXT_TURN, Ack.UPDATE)(_go_on)
action(verbs.SKIP, Ack.UPDATE)(_go_on)
