"""What the move panel shows: its words, its picture and its buttons."""

import logging
from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe
from bot.chat.kit.ask import Ask
from bot.chat.kit.choices import choice_button, choice_rows
from bot.chat.kit.message import MESSAGE_ROWS, ROW_BUTTONS, Attachment, Message, Row, lines
from bot.chat.kit.move_text import draft_text
from bot.chat.kit.text import MESSAGE_LENGTH, relative
from bot.chat.play import seat_changes, story, verbs
from bot.core.phrases import Phrase, Say
from bot.core.steps import Draft, Picks, follow
from bot.matches import kinds, whereabouts
from bot.matches.play import hints, pings, queued_moves, turns
from bot.matches.table import Table
from bot.model.match import Seat

log = logging.getLogger(__name__)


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


async def show(
    ask: Ask,
    table: Table,
    picks: Picks = (),
    news: Phrase | None = None,
    *,
    introduce: bool = False,
) -> None:
    """Open or redraw a person's panel. Away from its match's thread it introduces the match."""
    game, match = table.game, table.match
    if match.setup and not match.status.under_way:
        picture = await ask.services.studio.table(table, table.position, ask.language)
        await ask.reply(Message(ask.say("match-over"), [await verbs.next_turn_row(ask)], [picture]))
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
    pictures = await _pictures(ask, panel)
    text = lines(_text(panel, news, ask.say), None if pictures else ask.say("plain-no-picture"))
    rows = _choices(panel, ask.label)
    rows.append(controls := _controls(panel, ask.label))
    if introduce or ask.channel_id != (match.thread_id or match.channel_id):
        text = _introduced(panel, text, ask.say)
        skip = await _skip(ask, panel)
        if len(controls) < ROW_BUTTONS:
            controls += skip
        elif len(rows) < MESSAGE_ROWS:
            rows.append(skip)
    await ask.reply(Message(text, rows, pictures))


async def _pictures(ask: Ask, panel: Panel) -> list[Attachment]:
    """Empty if the painter fails, since a move can still be made from the words."""
    table, draft = panel.table, panel.draft
    try:
        picture = await ask.services.studio.picture(
            table,
            ask.language,
            lambda scene: table.game.painter.panel(panel.view, scene, draft.picks),
            Phrase("panel-alt", prompt=draft.step.prompt),
        )
    except Exception:
        log.exception("The panel of match %s cannot be drawn", table.match.id)
        return []
    return [picture]


def _text(panel: Panel, news: Phrase | None, say: Say) -> str:
    table, mover = panel.table, panel.table.mover
    notes = [news] if news else []
    if mover and not panel.in_turn:
        key = "panel-waiting" if panel.can_queue else "panel-waiting-for-news"
        notes.append(Phrase(key, name=describe.name(mover, say), most=queued_moves.MOST_QUEUED))
    return lines(
        *map(say, notes),
        story.queued(table, panel.seat, say),
        draft_text(table.game, panel.view, panel.draft, describe.names(table, say), say),
    )


def _introduced(panel: Panel, text: str, say: Say) -> str:
    """The text under the match's name and, until a choice is made, what has happened in it."""
    table, match = panel.table, panel.table.match
    name = say("panel-match", match=describe.match_name(match), link=describe.link(match))
    if panel.draft.back is not None:
        return lines(name, text)
    progress = say(table.game.narrator.progress(table.position.view))
    heading = f"{name} · {progress} · {describe.scores(table, say)}"
    begins = panel.in_turn and not table.position.verdict.turn_open
    unseen = story.since_last_turn(table, say) if begins else []
    if panel.in_turn and match.deadline:
        text = lines(say("post-deadline", when=relative(match.deadline)), text)
    while unseen and len(lines(heading, *unseen, text)) >= MESSAGE_LENGTH:
        del unseen[0]
    return f"{lines(heading, *unseen)}\n\n{text}"


async def _skip(ask: Ask, panel: Panel) -> list[Button[View]]:
    match_id = panel.table.match.id
    waiting = await whereabouts.waiting_for(ask.store, ask.user.id, ask.guild_id)
    others = sum(each != match_id for each in waiting)
    label = ask.label("button-skip-turn", count=others)
    return [verbs.SKIP.button(label, match_id)] if others else []


def _choices(panel: Panel, label: Say) -> list[Row]:
    picks = panel.draft.picks
    return choice_rows(
        panel.draft.step.choices,
        label,
        lambda choice: choice_button(verbs.TAP, choice, label, panel.at((*picks, choice.id))),
        lambda listed, options, number: verbs.PICK.menu(listed, options, *panel.at(picks), number),
    )


def _controls(panel: Panel, label: Say) -> list[Button[View]]:
    table, draft, here = panel.table, panel.draft, panel.at(panel.draft.picks)
    row = [
        verbs.BACK.button(label("button-back"), *panel.at(draft.back or ())),
        verbs.RESET.button(label("button-reset"), *panel.at(())),
    ]
    if table.game.teacher:
        row.append(verbs.GOALS.button(label("button-goals"), *here, 0))
    if panel.in_turn and kinds.has_hints(table):
        does, at = (verbs.ASK_HINT, here) if hints.forfeits(table) else (verbs.HINT, here[:2])
        row.append(does.button(label("button-hint"), *at))
    if panel.seat.plan:
        row.append(unqueue_button(table, panel.seat, label))
    if draft.step.move is not None and (panel.in_turn or panel.can_queue):
        does = verbs.CONFIRM if panel.in_turn else verbs.QUEUE
        row.append(does.button(label(f"button-{does.verb}"), *here, style=ButtonStyle.primary))
    elif not panel.in_turn and draft.back is None and pings.awaited(table):
        row.append(verbs.NUDGE.button(label("button-nudge"), table.match.id))
    return row


def unqueue_button(table: Table, seat: Seat, label: Say) -> Button[View]:
    count = len(turns.plans_of(seat))
    return verbs.UNQUEUE.button(label("button-unqueue", count=count), table.match.id)
