"""The post after each turn: what was played, the table, and who is to move."""

from collections.abc import Sequence

from bot.chat.kit import describe
from bot.chat.kit.choices import choice_button
from bot.chat.kit.message import Message, Row, in_rows, lines
from bot.chat.kit.text import MESSAGE_LENGTH, date, markdown, mention, relative, shorten
from bot.chat.outbox import final_post
from bot.chat.play import board, goals, panel, story, verbs, votes
from bot.core.phrases import Say
from bot.core.position import Position
from bot.matches.log import moves_in_force
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.events import Ended, Moved, Undone
from bot.model.notices import TurnPost
from bot.words import Words


async def turn_post(store: Store, table: Table, post: TurnPost) -> Message:
    """The words and buttons that go with the picture of the table."""
    match, say = table.match, markdown(table.match.language)
    position = table.position_at(post.seq)
    event, moves = table.events[post.seq - 1], moves_in_force(table.events[: post.seq])
    told = _told(table, post.seq, moves, say)
    if position.to_move is None or isinstance(event, Ended):
        return await final_post.message(store, table, [told] if told else [], post.pings)
    # A post that comes late still shows its own turn, but calls nobody to it.
    current = post.seq == match.seq
    pings = post.pings if current else ()
    progress = say(table.game.narrator.progress(position.view))
    ending = lines(
        story.round_end(table, moves, say) if isinstance(event, Moved) else None,
        f"**{progress}** · {describe.scores(table, say, position.verdict.scores)}",
        *(say("plan-dropped", name=describe.name(table.seats[n], say)) for n in post.dropped),
        _call(table, position.to_move, say, pinged=bool(pings)),
        _time(table, say) if current else None,
    )
    text = lines(shorten(told, MESSAGE_LENGTH - len(ending) - 1), ending)
    rows = _buttons(table, position) if current else []
    by_computer = isinstance(event, Moved) and event.cause.computers_turn
    silent = (by_computer or table.plays_live) and not pings
    return Message(text, rows, pings=pings, silent=silent)


def _told(table: Table, seq: int, moves: Sequence[Moved], say: Say) -> str:
    """Only the event that led to this post: each earlier move has a post of its own."""
    match event := table.events[seq - 1]:
        case Moved():
            return story.last_move(table, moves, say)
        case Undone():
            name = describe.name(table.seats[event.seat], say)
            gone = votes.moves_undone(
                table, moves_in_force(table.events[: seq - 1]), event.keep, say
            )
            return lines(say("post-undone", name=name, people=len(table.user_ids)), gone)
        case Ended():
            return ""
    names = describe.names(table, say)
    return say("post-begins", game=describe.title(table.game.name), names=names)


def _call(table: Table, mover: int, say: Say, *, pinged: bool) -> str:
    seat = table.seats[mover]
    if pinged and seat.user_id is not None:
        return say("post-your-turn", who=mention(seat.user_id))
    return say("post-to-move", name=describe.name(seat, say))


def _time(table: Table, say: Say) -> str:
    mover, deadline = table.mover, table.match.deadline
    away = mover and mover.away_until > table.now and not mover.level
    return lines(
        say("away-until", name=describe.name(mover, say), when=date(mover.away_until))
        if away and mover
        else None,
        say("post-deadline", when=relative(deadline)) if deadline else None,
        describe.bank(table, say),
    )


def _buttons(table: Table, position: Position) -> list[Row]:
    match, label = table.match, Words(table.match.language)
    # Zoom opens on whoever moved last, since the post's picture shows the next player large.
    seat = position.movers[-1] if position.movers else position.to_move or 0
    helps = [
        *([goals.button(label, match.id)] if table.game.teacher else []),
        board.zoom_button(label, match.id, seat),
        verbs.how_to_play(label, match.game, match.id),
        *(votes.pace_buttons(label, table) if table.plays_live else []),
    ]
    if table.computer_to_move or (table.mover and table.mover.level):
        return [helps]
    play = [[panel.open_panel.button(label("button-play"), match.id)]]
    return [*(first_choices(table, label) or play), helps]


def first_choices(table: Table, label: Say) -> list[Row]:
    match = table.match
    return in_rows(
        choice_button(panel.take, choice, label, (match.id, match.seq, choice.id))
        for choice in table.game.composer.compose(table.position.view, ()).choices
    )
