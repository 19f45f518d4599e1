"""`/resign`: leaving a match, or asking the table to give it up."""

from discord import ButtonStyle

from bot.chat.kit import places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.kit.slash import Command
from bot.chat.play.seat_changes import replace_buttons
from bot.chat.play.votes import report_asking
from bot.core.errors import Refusal
from bot.matches import kinds, quitting
from bot.matches.play import votes
from bot.model.match import Status


async def _resign(ask: Ask) -> None:
    table = await places.match_here(ask)
    if table is None:
        raise Refusal("no-match-here")
    if table.match.status is Status.LOBBY:
        # Nothing is lost by this, and the lobby's own buttons may have been deleted.
        await resign.handler(ask, table.match.id)
        return
    table.player(ask.user.id)
    label, match_id, others = ask.label, table.match.id, len(table.user_ids) - 1
    row = [resign.button(label("button-resign"), match_id, style=ButtonStyle.danger)]
    may_abandon = kinds.policy(table.match).abandon
    if others and may_abandon:
        row.append(abandon.button(label("button-abandon"), match_id))
    row.append(stay.button(label("button-stay")))
    rows = [row, replace_buttons(label, table, but=ask.user.id)]
    instead = ask.say("resign-or-abandon") if others and may_abandon else None
    await ask.reply(Message(lines(ask.say("resign-question", others=others), instead), rows))


@action("resign", Ack.UPDATE)
async def resign(ask: Ask, match_id: str) -> None:
    async with ask.store.change(match_id) as table:
        quitting.resign(table, ask.user.id)
    await ask.reply(Message(ask.say("resigned")))


@action("stay", Ack.UPDATE)
async def stay(ask: Ask) -> None:
    await ask.reply(Message(ask.say("nothing-changed")))


@action("abandon", Ack.UPDATE)
async def abandon(ask: Ask, match_id: str) -> None:
    async with ask.store.change(match_id) as table:
        done = votes.ask_abandon(table, ask.user)
    await report_asking(ask, done=done)


RESIGN = Command("resign", _resign)
