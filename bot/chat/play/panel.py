"""The move panel: a private message that builds a move from the game's composer, tap by tap.

The picks so far travel in each button's id, with the match and the position that they are for.
"""

from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.choices import choice_button, choice_rows
from bot.chat.kit.choices import split as split
from bot.chat.kit.message import Message, Row, lines
from bot.chat.kit.move_text import draft_text
from bot.chat.kit.slash import Command
from bot.chat.play import seat_changes
from bot.core.errors import Refusal
from bot.core.game import Level
from bot.core.phrases import Phrase, Say, UserText
from bot.core.steps import Draft, Picks, follow
from bot.matches import kinds, timers
from bot.matches.play import queued_moves, turns
from bot.matches.table import Table
from bot.storage.rows import Seat


@dataclass(frozen=True)
class Panel:
    table: Table
    seat: Seat
    view: Any
    draft: Draft

    @property
    def in_turn(self) -> bool:
        return self.seat is self.table.mover

    @property
    def can_queue(self) -> bool:
        return queued_moves.can_queue(self.table, self.seat)

    def at(self, picks: Picks) -> tuple[str, int, str]:
        """The arguments of a button that leads to these picks."""
        return self.table.match.id, self.table.match.seq, ",".join(picks)


async def show(ask: Ask, table: Table, picks: Picks = (), news: Phrase | None = None) -> None:
    """Open or redraw a person's panel."""
    game, match = table.game, table.match
    if match.setup and not match.status.under_way:
        picture = await ask.services.studio.table(table, table.position, ask.language)
        await ask.reply(Message(ask.say("match-over"), attachments=[picture]))
        return
    seat = table.player(ask.user.id)
    if seat.level:
        await ask.reply(
            Message(ask.say("seat-is-kept"), [[seat_changes.take_back(ask.label, match)]])
        )
        return
    view = queued_moves.view_for(table, seat)
    draft = follow(game.composer, view, picks)
    if draft is None:
        await show(ask, table, news=Phrase("panel-not-on-offer"))
        return
    panel = Panel(table, seat, view, draft)
    picture = await ask.services.studio.picture(
        table,
        ask.language,
        lambda scene: game.painter.panel(view, scene, draft.picks),
        Phrase("panel-alt", prompt=draft.step.prompt),
    )
    rows = [*_choices(panel, ask.label), _controls(panel, ask.label)]
    await ask.reply(Message(_text(panel, news, ask.say), rows, [picture]))


def _text(panel: Panel, news: Phrase | None, say: Say) -> str:
    table, mover, plan = panel.table, panel.table.mover, panel.seat.plan
    notes = [news] if news else []
    if mover and not panel.in_turn:
        key = "panel-waiting" if panel.can_queue else "panel-waiting-for-news"
        notes.append(Phrase(key, name=describe.name(mover, say)))
    if plan:
        notes.append(Phrase("panel-queued", move=UserText(plan.move)))
    draft = draft_text(table.game, panel.view, panel.draft, describe.names(table, say), say)
    return lines(*map(say, notes), draft)


def _choices(panel: Panel, label: Say) -> list[Row]:
    picks = panel.draft.picks
    return choice_rows(
        panel.draft.step.choices,
        label,
        lambda choice: choice_button(tap, choice, label, panel.at((*picks, choice.id))),
        lambda listed, options, number: pick.menu(listed, options, *panel.at(picks), number),
    )


def _controls(panel: Panel, label: Say) -> Row:
    draft, match = panel.draft, panel.table.match
    row = [
        back.button(label("button-back"), *panel.at(draft.back or ())),
        reset.button(label("button-reset"), *panel.at(())),
    ]
    if panel.in_turn and kinds.has_hints(panel.table):
        row.append(hint.button(label("button-hint"), match.id, match.seq))
    if panel.seat.plan:
        row.append(unqueue.button(label("button-unqueue"), match.id))
    if draft.step.move is not None and (panel.in_turn or panel.can_queue):
        does, word = (confirm, "button-confirm") if panel.in_turn else (queue, "button-queue")
        row.append(does.button(label(word), *panel.at(draft.picks), style=ButtonStyle.primary))
    return row


def _picks(joined: str) -> Picks:
    return tuple(pick for pick in joined.split(",") if pick)


async def _current(ask: Ask, match_id: str, seq: str) -> Table | None:
    """The table, if a button was made for its present position. If not, that is shown."""
    table = await places.table(ask, match_id)
    if table.match.seq == int(seq):
        return table
    await show(ask, table, news=Phrase("panel-stale"))
    return None


async def _go_to(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    if table := await _current(ask, match_id, seq):
        await show(ask, table, _picks(picks))


# A button of the turn's post opens a new panel; the panel's own redraw it.
take = action("take", Ack.PRIVATE)(_go_to)
tap = action("tap", Ack.UPDATE)(_go_to)
back = action("back", Ack.UPDATE)(_go_to)
reset = action("reset", Ack.UPDATE)(_go_to)


@action("pick", Ack.UPDATE)
async def pick(ask: Ask, match_id: str, seq: str, picks: str, _menu: str) -> None:
    await _go_to(ask, match_id, seq, f"{picks},{ask.chosen[0]}")


@action("play", Ack.PRIVATE)
async def open_panel(ask: Ask, match_id: str) -> None:
    await show(ask, await places.table(ask, match_id))


async def _finished_move(ask: Ask, match_id: str, seq: str, picks: str) -> str | None:
    table = await _current(ask, match_id, seq)
    if table is None:
        return None
    view = queued_moves.view_for(table, table.player(ask.user.id))
    draft = follow(table.game.composer, view, _picks(picks))
    if draft is None or draft.step.move is None:
        raise Refusal("panel-not-on-offer")
    return draft.step.move


async def submit(ask: Ask, match_id: str, seq: int, move: str) -> None:
    """Play a legal move, and answer with what it did or, if the turn goes on, with the panel."""
    try:
        async with ask.club.change(match_id) as table:
            index = len(table.position.moves)
            turns.play(table, ask.user, seq, move)
    except turns.Stale:
        await show(ask, await ask.club.look(match_id), news=Phrase("panel-stale"))
        return
    position, seat = table.position, table.seats[table.position.movers[index]]
    played = table.game.narrator.played(position.view, index, describe.name(seat, ask.say))
    if position.verdict.turn_open and seat is table.mover:
        await show(ask, table, news=played)
    else:
        await ask.reply(Message(ask.say("move-saved", played=played)))


@action("confirm", Ack.UPDATE)
async def confirm(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    if move := await _finished_move(ask, match_id, seq, picks):
        await submit(ask, match_id, int(seq), move)


@action("queue", Ack.UPDATE)
async def queue(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    if move := await _finished_move(ask, match_id, seq, picks):
        async with ask.club.change(match_id) as table:
            queued_moves.queue(table, ask.user.id, int(seq), move)
        cancel = unqueue.button(ask.label("button-unqueue"), match_id)
        await ask.reply(Message(ask.say("plan-queued", move=UserText(move)), [[cancel]]))


@action("unqueue", Ack.UPDATE)
async def unqueue(ask: Ask, match_id: str) -> None:
    async with ask.club.change(match_id) as table:
        queued_moves.cancel(table, ask.user.id)
    await show(ask, table, news=Phrase("plan-cancelled"))


@action("hint", Ack.UPDATE)
async def hint(ask: Ask, match_id: str, seq: str) -> None:
    table = await _current(ask, match_id, seq)
    if table is None:
        return
    turns.require_turn(table, ask.user.id)
    if not kinds.has_hints(table):
        raise Refusal("no-hints")
    ask.services.hints.spend(ask.user.id, table.now)
    game, view = table.game, table.position.view
    move = await ask.services.thinker.choose(game, view, Level.HARD, timers.seed_for(table))
    async with ask.club.change(match_id) as saved:
        saved.match.assisted = True
    await show(ask, table, game.composer.picks_for(view, move), Phrase("panel-hint"))


async def _play(ask: Ask) -> None:
    await show(ask, await places.started_here(ask))


PLAY = Command("play", _play)
