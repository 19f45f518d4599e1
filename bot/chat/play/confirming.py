"""Playing the move that a person has composed in the panel, or typed with `/move`."""

import asyncio
from collections.abc import Mapping

from discord import app_commands

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.kit.move_panel import picks_in
from bot.chat.kit.slash import Argument, Command
from bot.chat.play import panel, verbs, waiting
from bot.core.errors import IllegalMove, Refusal
from bot.core.phrases import Phrase
from bot.core.steps import Picks, follow
from bot.matches.log import moves_in_force
from bot.matches.play import turns
from bot.matches.table import Table

MOVE_LENGTH = 300


@action(verbs.CONFIRM, Ack.UPDATE)
async def confirm(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    table, made = await places.table(ask, match_id), picks_in(picks)
    if table.match.seq == int(seq):
        await submit(ask, match_id, int(seq), panel.Panel.of(ask, table).move(made))
    elif _confirmed_already(table, ask.user.id, int(seq), made):
        await _report(ask, table, int(seq))
    else:
        await panel.show_moved_on(ask, table, int(seq), made)


async def submit(ask: Ask, match_id: str, seq: int, move: str) -> None:
    """Play a legal move, and answer with what it did or, if the turn goes on, with the panel."""
    try:
        async with ask.store.change(match_id) as table:
            turns.play(table, ask.user, seq, move)
    except turns.Stale:
        table = await ask.store.look(match_id)
        if turns.made_at(table, ask.user.id, seq) != move:
            await panel.show_moved_on(ask, table, seq)
            return
    await _report(ask, table, seq)


def _confirmed_already(table: Table, user_id: int, seq: int, picks: Picks) -> bool:
    """Whether this is a second press on the same Confirm, which is answered like the first."""
    if (move := turns.made_at(table, user_id, seq)) is None:
        return False
    draft = follow(table.game.composer, table.position_at(seq).view, picks)
    return draft is not None and draft.step.move == move


async def _report(ask: Ask, table: Table, seq: int) -> None:
    """Tell the asker what their move at `seq` did, in the panel if they have one or need one."""
    position, index = table.position, len(moves_in_force(table.events[:seq]))
    seat = table.seats[position.movers[index]]
    played = table.game.narrator.played(position.view, index, describe.name(seat, ask.say))
    saved, typed = Phrase("move-saved", played=played), ask.interaction.message is None
    if position.verdict.turn_open and seat is table.mover:
        await panel.show(ask, table, news=played)
    elif typed:
        # A panel that was left in the middle of this turn will not show the next.
        if (opened := ask.services.panels.of(table, ask.user.id)) and not opened.resting:
            ask.services.panels.forget(opened)
        await ask.reply(Message(ask.say(saved), [await verbs.next_turn_row(ask)]))
    elif seat is table.mover:
        await panel.show(ask, table, news=saved, introduce=len(position.moves) > index + 1)
        # People put the phone away as they press Confirm, so that tap has shown them nothing.
        if opened := ask.services.panels.of(table, ask.user.id):
            opened.turn_seen = None
    else:
        with panel.answering(ask, table, resting=True):
            await ask.reply(await waiting.after_move(ask, table, index, saved))


async def _move(ask: Ask, move: str) -> None:
    """Play a typed move or, if its meaning is in any doubt, fill the panel with it."""
    table = await places.started_here(ask)
    turns.require_turn(table, ask.user.id)
    if len(move) > MOVE_LENGTH:
        raise Refusal("move-too-long", limit=MOVE_LENGTH)
    game, view = table.game, table.position.view
    try:
        reading = game.typist.read(view, move)
        if reading.doubt:
            await panel.show(ask, table, game.composer.picks_for(view, reading.move), reading.doubt)
        else:
            await submit(ask, table.match.id, table.match.seq, reading.move)
    except IllegalMove as illegal:
        raise Refusal("move-refused", reason=illegal.phrase(game.name)) from None


async def _suggest(ask: Ask, typed: str) -> Mapping[str, str]:
    table = await places.started_here(ask)
    turns.require_turn(table, ask.user.id)
    view, text = table.position.view, typed[:MOVE_LENGTH]
    moves = await asyncio.to_thread(table.game.typist.suggest, view, text, ask.language)
    return {move: move for move in moves}


MOVE = Command(
    "move",
    _move,
    [
        Argument(
            "argument-move",
            app_commands.Range[str, 1, MOVE_LENGTH],
            required=True,
            suggest=_suggest,
        )
    ],
)
