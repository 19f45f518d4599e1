"""What a match's panel shows between its player's turns."""

from discord.ui import Button, View

from bot.chat.kit import describe
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import MESSAGE_LENGTH, relative
from bot.chat.play import story, verbs, votes
from bot.core.phrases import Phrase, Say
from bot.matches.play import clocks, queued_moves
from bot.matches.table import Table
from bot.model.notices import TurnPost


async def message(
    ask: Ask, table: Table, news: Phrase | None = None, *, with_moves: bool = True
) -> Message:
    """The table, the moves since the asker's own, and who is to move."""
    say, seat, mover = ask.say, table.player(ask.user.id), table.mover
    assert mover is not None
    progress = say(table.game.narrator.progress(table.position.view))
    ending = lines(
        f"**{progress}** · {describe.scores(table, say)}",
        say(describe.halt(table.halt))
        if table.halt
        else say("post-to-move", name=describe.name(mover, say)),
        deadline(table, say),
        story.queued(table, seat, say),
    )
    told = [
        say(news) if news else "",
        *(story.since_turn_of(table, seat, say) if with_moves else ()),
    ]
    while told and len(lines(*told, ending)) >= MESSAGE_LENGTH - 1:
        del told[0]
    picture = await ask.services.studio.table(table, table.position, ask.language)
    # The empty line ends a quotation, which some clients would carry on.
    text = f"{lines(*told)}\n\n{ending}".lstrip()
    return Message(text, [await _buttons(ask, table)], [picture])


async def after_move(ask: Ask, table: Table, index: int, saved: Phrase) -> Message:
    """The answer to Confirm. A slow match's has no picture, unless a rival has moved already."""
    if table.mover is None:
        return Message(ask.say(saved))
    if (answered := len(table.position.moves) > index + 1) or table.plays_live:
        return await message(ask, table, saved, with_moves=answered)
    return Message(ask.say(saved), [await _buttons(ask, table)])


async def _buttons(ask: Ask, table: Table) -> list[Button[View]]:
    match, label, seat = table.match, ask.label, table.player(ask.user.id)
    row = await verbs.next_turn_row(ask)
    # The computer would move before a plan was made.
    if len(table.user_ids) > 1 and queued_moves.can_try(table, seat):
        row.append(verbs.RESET.button(label("button-plan"), match.id, match.seq, ""))
    others = set(table.user_ids) - {ask.user.id}
    if table.plays_live or (others and others <= set(table.present)):
        row += votes.pace_buttons(label, table)
    return row


def deadline(table: Table, say: Say) -> str | None:
    """Say when the turn runs out. A panel is ahead of the post, so this is the soonest it can."""
    if table.match.clock.unposted and not table.match.obstacle:
        table = clocks.as_it_arrives(table, TurnPost(table.match.seq), with_board=True)
    ends = table.match.deadline
    return say("post-deadline", when=relative(ends)) if ends else None
