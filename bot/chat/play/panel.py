"""A match's move panel, with its hints and queued moves. `seq` names a position."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self

from discord import ButtonStyle
from discord.ui import Button, View
from PIL.Image import Image

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import MESSAGE_ROWS, ROW_BUTTONS, Attachment, Message, Row, lines
from bot.chat.kit.move_panel import Source, Steps, picks_in
from bot.chat.kit.text import MESSAGE_LENGTH
from bot.chat.play import seat_changes, story, verbs, waiting
from bot.core.errors import Refusal
from bot.core.game import Level, Scene
from bot.core.phrases import Phrase, Say
from bot.core.steps import Draft, Picks, follow
from bot.matches import kinds, timers, whereabouts
from bot.matches.computer.thinker import RandomMove
from bot.matches.play import hints, pings, queued_moves, turns
from bot.matches.table import Table
from bot.model.match import Seat


@dataclass(frozen=True)
class Panel(Source):
    """One seat's panel, in its turn or while it waits."""

    steps = Steps(verbs.TAP, verbs.BACK, verbs.PICK)

    table: Table
    seat: Seat
    # What has just happened, to be told first.
    news: Phrase | None

    @classmethod
    def of(cls, ask: Ask, table: Table, news: Phrase | None = None) -> Self:
        """The asker's panel at the table's present position. Raises Refusal."""
        seat, at = table.player(ask.user.id), (table.match.id, table.match.seq)
        view, names = queued_moves.view_for(table, seat), describe.names(table, ask.say)
        return cls(ask, table.game, view, names, at, table, seat, news)

    @property
    def in_turn(self) -> bool:
        return self.seat is self.table.mover

    @property
    def can_queue(self) -> bool:
        return queued_moves.can_queue(self.table, self.seat)

    async def draw(self, paint: Callable[[Scene], Image], alt: Phrase) -> Attachment:
        return await self.ask.services.studio.picture(self.table, self.ask.language, paint, alt)

    def preface(self, draft: Draft) -> str:
        say, mover = self.ask.say, self.table.mover
        notes = [self.news] if self.news else []
        if mover and not self.in_turn:
            key = "panel-waiting" if self.can_queue else "panel-waiting-for-news"
            notes.append(Phrase(key, name=describe.name(mover, say), most=queued_moves.MOST_QUEUED))
        clock = waiting.deadline(self.table, say) if self.table.plays_live else None
        return lines(*map(say, notes), clock, story.queued(self.table, self.seat, say))

    def controls(self, draft: Draft) -> list[Button[View]]:
        table, label, here = self.table, self.ask.label, self.to(draft.picks)
        row = [self.back_button(draft), verbs.RESET.button(label("button-reset"), *self.to())]
        if self.game.teacher:
            row.append(verbs.GOALS.button(label("button-goals"), *here, 0))
        if self.in_turn and kinds.has_hints(table):
            does, at = (_ask_hint, here) if hints.forfeits(table) else (_hint, self.at)
            row.append(does.button(label("button-hint"), *at))
        if self.seat.plan:
            row.append(_unqueue_button(table, self.seat, label))
        if draft.step.move is not None and self.in_turn:
            row.append(self.confirm_button(verbs.CONFIRM, draft))
        elif draft.step.move is not None and self.can_queue:
            row.append(self.confirm_button(_queue, draft, "button-queue"))
        elif not self.in_turn and draft.back is None and pings.awaited(table):
            row.append(verbs.NUDGE.button(label("button-nudge"), table.match.id))
        return row


def _unqueue_button(table: Table, seat: Seat, label: Say) -> Button[View]:
    count = len(turns.plans_of(seat))
    return _unqueue.button(label("button-unqueue", count=count), table.match.id)


@contextmanager
def answering(ask: Ask, table: Table, *, resting: bool) -> Iterator[None]:
    """Note that the block answers with the asker's panel. A resting one then follows the match."""
    panels = ask.services.panels
    opened = panels.open(ask.interaction, table)
    try:
        yield
    except Exception:
        panels.forget(opened)
        raise
    if not resting and table.mover is table.seat_of(ask.user.id):
        opened.turn_seen = table.match.seq
    if resting and not _waits(ask, table):
        # What comes next is there already.
        opened.shown = None
    panels.note_answered(opened, ask.message_id, resting=resting)


def _waits(ask: Ask, table: Table) -> bool:
    """Whether the asker plays in the match, and it is another's turn."""
    seat = table.seat_of(ask.user.id)
    return bool(seat and not seat.level and table.mover and table.mover is not seat)


async def show_as_it_stands(ask: Ask, table: Table, news: Phrase | None = None) -> None:
    """Like `show`, but the panel follows a live match, or one in which no move can be tried."""
    if _waits(ask, table) and (
        table.plays_live or not queued_moves.can_try(table, table.player(ask.user.id))
    ):
        with answering(ask, table, resting=True):
            await ask.reply(await waiting.message(ask, table, news))
    else:
        await show(ask, table, news=news)


async def show(
    ask: Ask,
    table: Table,
    picks: Picks = (),
    news: Phrase | None = None,
    *,
    introduce: bool = False,
) -> None:
    """Open or redraw a person's panel, for them to compose a move in."""
    match = table.match
    if match.setup and not match.status.under_way:
        picture = await ask.services.studio.table(table, table.position, ask.language)
        await ask.reply(Message(ask.say("match-over"), [await verbs.next_turn_row(ask)], [picture]))
        return
    table.player(ask.user.id)
    with answering(ask, table, resting=False):
        await ask.reply(await message(ask, table, picks, news, introduce=introduce))


async def message(
    ask: Ask,
    table: Table,
    picks: Picks = (),
    news: Phrase | None = None,
    *,
    introduce: bool = False,
) -> Message:
    """A person's panel. Away from its match's thread it introduces the match. Raises Refusal."""
    match = table.match
    if table.player(ask.user.id).level:
        return Message(ask.say("seat-is-kept"), [[seat_changes.take_back(ask.label, match)]])
    panel = Panel.of(ask, table, news)
    draft = follow(table.game.composer, panel.view, picks)
    if draft is None:
        return await message(ask, table, news=Phrase("panel-not-on-offer"))
    made = await panel.message(draft)
    if introduce or ask.channel_id != (match.thread_id or match.channel_id):
        text = _introduced(panel, draft, made.text)
        return replace(made, text=text, rows=await _with_skip(panel, made.rows))
    return made


async def show_moved_on(ask: Ask, table: Table, seq: int, picks: Picks = ()) -> None:
    """Answer a button of an earlier position with the present one, keeping what still holds."""
    seat = table.seat_of(ask.user.id)
    playing = seat and not seat.level and table.match.status.under_way
    kept = queued_moves.carry_over(table, seat, seq, picks) if seat and playing else ()
    news = "panel-stale" if not kept else "panel-kept" if kept == picks else "panel-kept-part"
    if kept:
        await show(ask, table, kept, Phrase(news))
    else:
        await show_as_it_stands(ask, table, Phrase(news))


def _introduced(panel: Panel, draft: Draft, text: str) -> str:
    """The text under the match's name and, until a choice is made, what has happened in it."""
    table, match, say = panel.table, panel.table.match, panel.ask.say
    name = say("panel-match", match=describe.match_name(match), link=describe.link(match))
    if draft.back is not None:
        return lines(name, text)
    progress = say(table.game.narrator.progress(table.position.view))
    heading = f"{name} · {progress} · {describe.scores(table, say)}"
    begins = panel.in_turn and not table.position.verdict.turn_open
    unseen = story.since_turn_of(table, panel.seat, say) if begins else []
    if panel.in_turn and not table.plays_live:
        text = lines(waiting.deadline(table, say), text)
    while unseen and len(lines(heading, *unseen, text)) >= MESSAGE_LENGTH:
        del unseen[0]
    return f"{lines(heading, *unseen)}\n\n{text}"


async def _with_skip(panel: Panel, rows: Sequence[Row]) -> Sequence[Row]:
    """Add the button that goes on to another waiting match, if there is one and it fits."""
    ask, match_id = panel.ask, panel.table.match.id
    turns_due = await whereabouts.waiting_for(ask.store, ask.user.id, ask.guild_id)
    if not (others := sum(each != match_id for each in turns_due)):
        return rows
    skip = verbs.SKIP.button(ask.label("button-skip-turn", count=others), match_id)
    if len(rows[-1]) < ROW_BUTTONS:
        return [*rows[:-1], [*rows[-1], skip]]
    return [*rows, [skip]][:MESSAGE_ROWS]


async def _go_to(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    table = await places.table(ask, match_id)
    if table.match.seq == int(seq):
        await show(ask, table, picks_in(picks))
    else:
        await show_moved_on(ask, table, int(seq), picks_in(picks))


Panel.steps.lead_to(_go_to)
action(verbs.RESET, Ack.UPDATE)(_go_to)
# A choice on the turn's post opens a new panel.
take = action("take", Ack.PRIVATE)(_go_to)


@action("play", Ack.PRIVATE)
async def open_panel(ask: Ask, match_id: str) -> None:
    await show_as_it_stands(ask, await places.table(ask, match_id))


@action("ask-hint", Ack.UPDATE)
async def _ask_hint(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    """Ask before showing a hint that would rule out a record."""
    table = await places.table(ask, match_id)
    if table.match.seq != int(seq) or not hints.forfeits(table):
        await _hint.handler(ask, match_id, seq)
        return
    hints.require_allowed(table, ask.user.id)
    row = [
        verbs.BACK.button(ask.label("button-back"), match_id, seq, picks),
        _hint.button(ask.label("button-show-hint"), match_id, seq, style=ButtonStyle.primary),
    ]
    await ask.reply(Message(ask.say("hint-question", people=len(table.user_ids)), [row]))


@action("hint", Ack.UPDATE)
async def _hint(ask: Ask, match_id: str, seq: str) -> None:
    """Fill in the move that the hard computer would play."""
    table = await places.table(ask, match_id)
    if table.match.seq != int(seq):
        await show_moved_on(ask, table, int(seq))
        return
    hints.require_allowed(table, ask.user.id)
    if not await ask.acknowledge():
        return
    ask.services.hints.spend(ask.user.id, table.now)
    game, view = table.game, table.position.view
    move = await ask.services.thinker.choose(game, view, Level.HARD, timers.seed_for(table))
    if isinstance(move, RandomMove):
        raise Refusal("hint-failed")
    async with ask.store.change(match_id) as saved:
        saved.match.assisted = True
    table.match.assisted = True
    await show(ask, table, game.composer.picks_for(view, move), Phrase("panel-hint"))


@action("queue", Ack.UPDATE)
async def _queue(ask: Ask, match_id: str, seq: str, picks: str) -> None:
    await places.table(ask, match_id)
    made = picks_in(picks)
    async with ask.store.change(match_id) as table:
        move: str | None = None
        if table.match.seq == int(seq):
            move = Panel.of(ask, table).move(made)
        elif queued_moves.can_queue(table, seat := table.player(ask.user.id)):
            move = queued_moves.same_move(table, seat, int(seq), made)
        if move:
            queued_moves.queue(table, ask.user.id, table.match.seq, move)
    await (_report_queued(ask, table) if move else show_moved_on(ask, table, int(seq), made))


async def _report_queued(ask: Ask, table: Table) -> None:
    match, seat = table.match, table.player(ask.user.id)
    count = len(turns.plans_of(seat))
    row = [_unqueue_button(table, seat, ask.label), *await verbs.next_turn_row(ask)]
    if count < queued_moves.MOST_QUEUED:
        another = ask.label("button-queue-another", count=count)
        row.insert(0, verbs.RESET.button(another, match.id, match.seq, ""))
    text = lines(story.queued(table, seat, ask.say), ask.say("plan-queued", count=count))
    with answering(ask, table, resting=True):
        await ask.reply(Message(text, [row]))


@action("unqueue", Ack.UPDATE)
async def _unqueue(ask: Ask, match_id: str) -> None:
    async with ask.store.change(match_id) as table:
        count = len(turns.plans_of(table.player(ask.user.id)))
        queued_moves.cancel(table, ask.user.id)
    await show_as_it_stands(ask, table, Phrase("plan-cancelled", count=count))
