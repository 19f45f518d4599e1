"""The buttons with which a seat is taken back, taken over or handed to the computer."""

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe, places, visibility
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Row
from bot.chat.play.votes import report_asking
from bot.core.phrases import Say
from bot.matches.play import leaving, votes
from bot.matches.start import admission, open_tables
from bot.matches.table import Table
from bot.model.match import Match


def take_back(label: Say, match: Match) -> Button[View]:
    return resume.button(label("button-take-back"), match.id, style=ButtonStyle.primary)


def replace_buttons(label: Say, table: Table, but: int | None = None) -> Row:
    """A button for each player who has been silent for long enough."""
    return [
        replace.button(
            label("button-replace", name=describe.name(seat, label)), table.match.id, seat.number
        )
        for seat in leaving.silent_seats(table)
        if seat.user_id != but
    ]


@action("replace", Ack.PRIVATE)
async def replace(ask: Ask, match_id: str, seat: str) -> None:
    async with ask.store.change(match_id) as table:
        done = votes.ask_replace(table, ask.user, int(seat))
    await report_asking(ask, done=done)


@action("take-over", Ack.PRIVATE)
async def take_over(ask: Ask, match_id: str, seat: str) -> None:
    if (await ask.store.look(match_id)).match.thread_id != ask.channel_id:
        await open_tables.require_sight(ask.store, await visibility.asker(ask), match_id)
    done = await admission.ask_for_seat(ask.store, match_id, ask.user, int(seat))
    await report_asking(ask, done=done)


@action("resume", Ack.PRIVATE)
async def resume(ask: Ask, match_id: str) -> None:
    await places.table(ask, match_id)
    async with ask.store.change(match_id) as table:
        leaving.resume(table, ask.user.id)
    await ask.tell("resumed")


@action("claim", Ack.PRIVATE)
async def _claim(ask: Ask, _match_id: str) -> None:
    """Answer an old button. The last person at a table now wins without asking."""
    await ask.tell("match-over")
