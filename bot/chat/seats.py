"""`/undo`, `/resign`, and the buttons with which players agree, leave and come back."""

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat import places, seating
from bot.chat.actions import action
from bot.chat.ask import Ack, Ask
from bot.chat.message import Message, Row
from bot.chat.slash import Command
from bot.core.errors import Refusal
from bot.core.phrases import Say
from bot.matches import admission, leaving, votes
from bot.matches.table import Table
from bot.storage.rows import Match, Status


def take_back(label: Say, match: Match) -> Button[View]:
    return resume.button(label("button-take-back"), match.id, style=ButtonStyle.primary)


def replace_buttons(label: Say, table: Table, but: int | None = None) -> Row:
    """A button for each player who has been silent for long enough."""
    return [
        replace.button(
            label("button-replace", name=seating.name(seat, label)), table.match.id, seat.number
        )
        for seat in leaving.silent_seats(table)
        if seat.user_id != but
    ]


async def _asked(ask: Ask, *, done: bool) -> None:
    await ask.reply(Message(ask.say("done" if done else "asked")))


async def _undo(ask: Ask) -> None:
    seen = await places.started_here(ask)
    async with ask.club.change(seen.match.id) as table:
        done = votes.ask_undo(table, ask.user, seen.match.seq)
    await _asked(ask, done=done)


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
    if others:
        row.append(abandon.button(label("button-abandon"), match_id))
    row.append(stay.button(label("button-stay")))
    rows = [row, replace_buttons(label, table, but=ask.user.id)]
    await ask.reply(Message(ask.say("resign-question", others=others), rows))


@action("resign", Ack.UPDATE)
async def resign(ask: Ask, match_id: str) -> None:
    async with ask.club.change(match_id) as table:
        leaving.resign(table, ask.user.id)
    await ask.reply(Message(ask.say("resigned")))


@action("stay", Ack.UPDATE)
async def stay(ask: Ask) -> None:
    await ask.reply(Message(ask.say("nothing-changed")))


@action("abandon", Ack.UPDATE)
async def abandon(ask: Ask, match_id: str) -> None:
    async with ask.club.change(match_id) as table:
        done = votes.ask_abandon(table, ask.user)
    await _asked(ask, done=done)


@action("replace", Ack.PRIVATE)
async def replace(ask: Ask, match_id: str, seat: str) -> None:
    async with ask.club.change(match_id) as table:
        done = votes.ask_replace(table, ask.user, int(seat))
    await _asked(ask, done=done)


@action("take-over", Ack.PRIVATE)
async def take_over(ask: Ask, match_id: str, seat: str) -> None:
    async with ask.club.writing() as session, ask.club.change_in(session, match_id) as table:
        await admission.require_room(session, ask.user.id)
        done = votes.ask_take_over(table, ask.user, int(seat))
    await _asked(ask, done=done)


@action("vote", Ack.PRIVATE)
async def vote(ask: Ask, match_id: str, vote_id: str, answer: str) -> None:
    async with ask.club.change(match_id) as table:
        settled = votes.answer(table, ask.user.id, vote_id, agree=answer == "yes")
    await ask.tell("done" if settled else "vote-counted")


@action("resume", Ack.PRIVATE)
async def resume(ask: Ask, match_id: str) -> None:
    await places.table(ask, match_id)
    async with ask.club.change(match_id) as table:
        leaving.resume(table, ask.user.id)
    await ask.tell("resumed")


@action("claim", Ack.PRIVATE)
async def claim(ask: Ask, match_id: str) -> None:
    async with ask.club.change(match_id) as table:
        leaving.claim_win(table, ask.user.id)
    await ask.tell("done")


UNDO = Command("undo", _undo)
RESIGN = Command("resign", _resign)
