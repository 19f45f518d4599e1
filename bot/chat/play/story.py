"""Moves that have been played, and moves that are queued, in words."""

from collections.abc import Sequence

from bot.chat.kit import describe
from bot.chat.kit.message import lines
from bot.chat.kit.move_panel import reasons_text
from bot.core.phrases import Fact, Phrase, Say, UserText
from bot.core.position import recent
from bot.matches.log import moves_in_force
from bot.matches.play import turns
from bot.matches.table import Table
from bot.model.events import Moved
from bot.model.match import Seat


def last_move(table: Table, moves: Sequence[Moved], say: Say) -> str:
    """The last of a match's first moves: who did what, and the reason for each point."""
    before = table.position_after([each.move for each in moves[:-1]])
    names = describe.names(table, say)
    reasons = reasons_text(table.game, before.view, moves[-1].move, names, say)
    return lines(describe.played(table, moves, say), reasons)


def round_end(table: Table, moves: Sequence[Moved], say: Say) -> str | None:
    """A rule under the last of these moves, if it ended a round of several players' turns."""
    texts, progress = [each.move for each in moves], table.game.narrator.progress
    after, before = table.position_after(texts), table.position_after(texts[:-1])
    ended = progress(before.view)
    if len(table.seats) == 1 or progress(after.view) == ended:
        return None
    return say("post-round-ends", round=ended)


def since_turn_of(table: Table, seat: Seat, say: Say) -> list[str]:
    """The moves that a seat has not seen, the earliest first."""
    moves, position = moves_in_force(table.events), table.position
    unseen = (moves[: index + 1] for index in recent(position.movers, seat.number))
    return [lines(last_move(table, each, say), round_end(table, each, say)) for each in unseen]


def queued(table: Table, seat: Seat, say: Say) -> str:
    """A seat's queued moves, in order of preference. Those that no longer hold are struck out."""
    plans, teacher, told = turns.plans_of(seat), table.game.teacher, list[Fact]()
    for plan in plans:
        move = teacher.in_words(table.position.view, plan.move) if teacher else UserText(plan.move)
        told.append(move if turns.holds(table, seat, plan) else Phrase("plan-spoilt", move=move))
    if len(told) <= 1:
        return say("panel-queued", move=told[0]) if told else ""
    numbered = (say("plan-line", number=number, move=move) for number, move in enumerate(told, 1))
    return lines(say("plans-heading"), *numbered)
