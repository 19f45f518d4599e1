"""The panel's buttons for queuing moves while waiting, and for cancelling them."""

from bot.chat.kit import places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.kit.move_panel import picks_in
from bot.chat.play import panel, story, verbs
from bot.core.phrases import Phrase
from bot.matches.play import queued_moves, turns
from bot.matches.table import Table


@action(verbs.QUEUE, Ack.UPDATE)
async def queue(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    await places.table(ask, match_id)
    made = picks_in(picks)
    async with ask.store.change(match_id) as table:
        move: str | None = None
        if table.match.seq == int(seq):
            move = panel.Panel.of(ask, table).move(made)
        elif queued_moves.can_queue(table, seat := table.player(ask.user.id)):
            move = queued_moves.same_move(table, seat, int(seq), made)
        if move:
            queued_moves.queue(table, ask.user.id, table.match.seq, move)
    await (_report(ask, table) if move else panel.show_moved_on(ask, table, int(seq), made))


async def _report(ask: Ask, table: Table) -> None:
    match, seat = table.match, table.player(ask.user.id)
    count = len(turns.plans_of(seat))
    row = [panel.unqueue_button(table, seat, ask.label), *await verbs.next_turn_row(ask)]
    if count < queued_moves.MOST_QUEUED:
        another = ask.label("button-queue-another", count=count)
        row.insert(0, verbs.RESET.button(another, match.id, match.seq, ""))
    text = lines(story.queued(table, seat, ask.say), ask.say("plan-queued", count=count))
    await ask.reply(Message(text, [row]))


@action(verbs.UNQUEUE, Ack.UPDATE)
async def unqueue(ask: Ask, match_id: str) -> None:
    async with ask.store.change(match_id) as table:
        count = len(turns.plans_of(table.player(ask.user.id)))
        queued_moves.cancel(table, ask.user.id)
    await panel.show(ask, table, news=Phrase("plan-cancelled", count=count))
