"""Playing the move that a person has composed or typed."""

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.play import panel, verbs
from bot.chat.play.panel_screen import show
from bot.core.steps import Picks, follow
from bot.matches.log import moves_in_force
from bot.matches.play import turns
from bot.matches.table import Table


@action(verbs.CONFIRM, Ack.UPDATE)
async def confirm(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    table, made = await places.table(ask, match_id), verbs.picks_in(picks)
    if table.match.seq == int(seq):
        await submit(ask, match_id, int(seq), panel.finished_move(table, ask.user.id, made))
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
    position, index = table.position, len(moves_in_force(table.events[:seq]))
    seat = table.seats[position.movers[index]]
    played = table.game.narrator.played(position.view, index, describe.name(seat, ask.say))
    if position.verdict.turn_open and seat is table.mover:
        await show(ask, table, news=played)
    else:
        saved = ask.say("move-saved", played=played)
        await ask.reply(Message(saved, [await verbs.next_turn_row(ask)]))
