"""A message that cannot be made, or that Discord refuses, is sent in a plainer form."""

import logging
from dataclasses import replace

import discord

from bot.chat.kit import discord_errors
from bot.chat.outbox.delivery import Delivery
from bot.chat.outbox.wording import Form, Unworded
from bot.model.notices import AddPlayers, ArchiveThread, Notice, OpenThread, TurnPost

log = logging.getLogger(__name__)


async def send(delivery: Delivery, notice: Notice) -> tuple[int | None, Form]:
    """Gives what `Delivery.send` does, and the form that it took. Raises FAULTS and Unworded."""
    forms, match_id = _forms_of(notice), delivery.table.match.id
    while True:
        form = forms.pop(0)
        try:
            return await replace(delivery, form=form).send(notice), form
        except discord.HTTPException as error:
            if discord_errors.obstacle(error) or not forms:
                raise
            log.warning("Discord refused a post of match %s: %r", match_id, error)
            names_at_fault = not discord_errors.refused_upload(error)
        except Unworded:
            if not forms:
                raise
            log.exception("A post of match %s cannot be made in full", match_id)
            names_at_fault = False
        if not names_at_fault:
            forms = [each for each in forms if each is not Form.NAMELESS]


def _forms_of(notice: Notice) -> list[Form]:
    if isinstance(notice, OpenThread | AddPlayers | ArchiveThread):
        return [Form.WHOLE]
    return [form for form in Form if form is not Form.TEXT or isinstance(notice, TurnPost)]
