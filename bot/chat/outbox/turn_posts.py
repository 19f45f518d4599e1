"""The post after each turn: what was played, the table, and who is to move."""

from bot.chat.kit import describe
from bot.chat.kit.choices import choice_button
from bot.chat.kit.message import Message, Row, in_rows, lines
from bot.chat.kit.services import Services
from bot.chat.kit.text import MESSAGE_LENGTH, date, markdown, mention, relative
from bot.chat.outbox import final_post
from bot.chat.play import panel
from bot.core.phrases import Say
from bot.core.position import Position, recent
from bot.matches.log import standing
from bot.matches.table import Table
from bot.storage.events import By, Ended, Moved, Undone
from bot.storage.notices import TurnPost
from bot.words import Words


async def turn_post(services: Services, table: Table, post: TurnPost) -> Message:
    match, say = table.match, markdown(table.match.language)
    position = table.position_at(post.seq)
    story = _story(table, position, post.seq, say)
    if position.to_move is None or isinstance(table.events[post.seq - 1], Ended):
        return await final_post.message(services, table, story[-1:], post.pings)
    # A post that comes late still shows its own turn, but calls nobody to it.
    current = post.seq == match.seq
    pings = post.pings if current else ()
    progress = say(table.game.narrator.progress(position.view))
    ending = lines(
        f"**{progress}** · {describe.scores(table, say, position.verdict.scores)}",
        *(say("plan-dropped", name=describe.name(table.seats[n], say)) for n in post.dropped),
        _call(table, position.to_move, say, pinged=bool(pings)),
        _time(table, say) if current else None,
    )
    while story and len(lines(*story, ending)) > MESSAGE_LENGTH:
        del story[0]
    picture = await services.studio.table(table, position, match.language)
    rows = _buttons(table, position) if current else []
    return Message(lines(*story, ending), rows, [picture], pings)


def _story(table: Table, position: Position, seq: int, say: Say) -> list[str]:
    """What has happened since the mover last played."""
    event, names = table.events[seq - 1], describe.names(table, say)
    if isinstance(event, Undone):
        return [say("post-undone", name=names[event.seat], people=len(table.user_ids))]
    if isinstance(event, Ended):
        return []
    if not isinstance(event, Moved):
        return [say("post-begins", game=describe.title(table.game.name), names=names)]
    moves = standing(table.events[:seq])
    story = []
    for index in recent(position.movers, position.to_move):
        moved = moves[index]
        played = table.game.narrator.played(position.view, index, names[moved.seat])
        by_itself = moved.cause in (By.CLOCK, By.PLAN) or (
            moved.cause is By.COMPUTER and table.seats[moved.seat].user_id
        )
        story.append(say(f"post-by-{moved.cause}", played=played) if by_itself else say(played))
    return story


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
    )


def _buttons(table: Table, position: Position) -> list[Row]:
    if table.computer_to_move or (table.mover and table.mover.level):
        return []
    match, label = table.match, Words(table.match.language)
    choices = table.game.composer.compose(position.view, ()).choices
    buttons = [
        choice_button(panel.take, choice, label, (match.id, match.seq, choice.id))
        for choice in choices
    ]
    return in_rows(buttons or [panel.open_panel.button(label("button-play"), match.id)])
