"""`/play`, and going through the matches that wait for a person from one private message."""

import logging

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.kit.slash import Command
from bot.chat.play import panel, verbs
from bot.core.phrases import Say
from bot.matches import whereabouts
from bot.matches.log import DamagedMatch

log = logging.getLogger(__name__)


def most_urgent_button(label: Say) -> Button[View]:
    """Play, for any message: it opens the turn that is most urgent for whoever presses it."""
    return _most_urgent.button(label("button-play"), style=ButtonStyle.primary)


async def _show_most_urgent(ask: Ask, skipped: str | None = None) -> bool:
    """Open the asker's most urgent turn, or the one after a skipped match. False if none waits."""
    waiting = await whereabouts.waiting_for(ask.store, ask.user.id, ask.guild_id)
    first = waiting.index(skipped) + 1 if skipped in waiting else 0
    for match_id in waiting[first:] + waiting[:first]:
        try:
            await panel.show(ask, await ask.store.look(match_id), introduce=True)
        except DamagedMatch as error:
            # Skip a damaged match, or it would stay the most urgent and hide all the others.
            log.error("%s. Run `arboleda check`.", error)
        else:
            return True
    return False


async def _play(ask: Ask) -> None:
    """Open the match that is played here or, if there is none, the asker's most urgent turn."""
    here = await places.match_here(ask)
    if here and here.match.status.under_way:
        await panel.show_as_it_stands(ask, here)
    elif not await _show_most_urgent(ask):
        await panel.show(ask, await places.started_here(ask))


async def _go_on(ask: Ask, skipped: str | None = None) -> None:
    if not await _show_most_urgent(ask, skipped):
        await ask.reply(Message(ask.say("next-none")))


_most_urgent = action("urgent", Ack.PRIVATE)(_go_on)
action(verbs.NEXT_TURN, Ack.UPDATE)(_go_on)
action(verbs.SKIP, Ack.UPDATE)(_go_on)

PLAY = Command("play", _play)
