"""The wording of reminders, and of every other ping that has a message of its own."""

from discord import ButtonStyle

from bot.chat.kit import describe
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import markdown, mention, relative
from bot.chat.play import panel, seat_changes
from bot.matches.table import Table
from bot.storage.notices import Call, Nudge
from bot.words import Words


def nudge(table: Table, item: Nudge, language: str, *, by_dm: bool) -> Message:
    match, say, label = table.match, markdown(language), Words(language)
    text = say(
        f"nudge-{item.call}",
        who=mention(item.user_id),
        game=describe.title(match.game),
        since=relative(match.clock.began),
        deadline=relative(match.deadline or table.now),
    )
    if by_dm or item.call in (Call.VOTE, Call.INVITATION, Call.NEWS):
        return Message(lines(text, describe.link(match)), pings=[item.user_id])
    play = panel.open_panel.button(label("button-play"), match.id, style=ButtonStyle.primary)
    return Message(
        text, [[play, *seat_changes.replace_buttons(label, table)]], pings=[item.user_id]
    )
