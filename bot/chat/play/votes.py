"""Questions for the table: `/undo`, the buttons that propose a pace, and those that answer."""

from collections.abc import Sequence

from discord.ui import Button, View

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.kit.slash import Command
from bot.core.phrases import Say
from bot.matches import kinds
from bot.matches.play import votes
from bot.matches.table import Table
from bot.model.events import Moved


async def report_asking(ask: Ask, *, done: bool) -> None:
    await ask.reply(Message(ask.say("done" if done else "asked")))


@action("vote", Ack.PRIVATE)
async def vote(ask: Ask, match_id: str, vote_id: str, answer: str) -> None:
    async with ask.store.change(match_id) as table:
        settled = votes.answer(table, ask.user.id, vote_id, agree=answer == "yes")
    await ask.tell("done" if settled else "vote-counted")


def pace_buttons(label: Say, table: Table) -> list[Button[View]]:
    """The button that proposes to go slow or to go live, unless the match may not."""
    if table.plays_live:
        return [_go_slow.button(label("button-go-slow"), table.match.id)]
    may = kinds.policy(table.match).live
    return [_go_live.button(label("button-go-live"), table.match.id)] if may else []


@action("go-live", Ack.PRIVATE)
async def _go_live(ask: Ask, match_id: str) -> None:
    async with ask.store.change(match_id) as table:
        done = votes.ask_live(table, ask.user)
    await report_asking(ask, done=done)


@action("go-slow", Ack.PRIVATE)
async def _go_slow(ask: Ask, match_id: str) -> None:
    async with ask.store.change(match_id) as table:
        done = votes.ask_slow(table, ask.user)
    await report_asking(ask, done=done)


def moves_undone(table: Table, moves: Sequence[Moved], keep: int, say: Say) -> str:
    """A line for each of these moves that goes, if only the first `keep` stand."""
    view, names = (
        table.position_after([each.move for each in moves]).view,
        describe.names(table, say),
    )
    played = table.game.narrator.played
    return lines(
        *(
            say("undo-move", played=played(view, index, names[moves[index].seat]))
            for index in range(keep, len(moves))
        )
    )


async def _undo(ask: Ask) -> None:
    seen = await places.started_here(ask)
    async with ask.store.change(seen.match.id) as table:
        done = votes.ask_undo(table, ask.user, seen.match.seq)
    await report_asking(ask, done=done)


UNDO = Command("undo", _undo)
