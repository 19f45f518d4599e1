"""The wording of reminders, and of every other ping that has a message of its own."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.kit import describe
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import MESSAGE_LENGTH, markdown, mention, relative
from bot.chat.outbox.turn_posts import first_choices
from bot.chat.play import next_turn, panel, seat_changes
from bot.core.phrases import Say
from bot.matches import kinds
from bot.matches.play import clocks, pings
from bot.matches.table import Table
from bot.model.notices import Ping, PingReason
from bot.words import Words

_MOST_LISTED = 10
# The characters kept for a digest's first and last lines.
_SPARE_LENGTH = 200


def nudge(table: Table, item: Ping, language: str, *, by_dm: bool) -> Message:
    match, say, label = table.match, markdown(language), Words(language)
    ends = clocks.bank_ends(table) if item.call is PingReason.BANK else match.deadline
    text = say(
        f"nudge-{item.call}",
        who=mention(item.user_id),
        game=describe.match_name(match),
        since=relative(match.clock.began),
        deadline=relative(ends or table.now),
    )
    if not pings.is_for_this_turn(table, item):
        return Message(lines(text, describe.link(match)), pings=[item.user_id])
    if match.deadline and item.call not in (PingReason.DEADLINE, PingReason.BANK):
        deadline = say("post-deadline", when=relative(match.deadline))
        text = lines(text, deadline, describe.bank(table, say))
    if by_dm:
        row = [next_turn.most_urgent_button(label)]
        return Message(lines(text, describe.link(match)), [row], pings=[item.user_id])
    play = panel.open_panel.button(label("button-play"), match.id, style=ButtonStyle.primary)
    # It stands in for the ping of the turn's post, and so begins with the same buttons.
    first = item.call is PingReason.TURN or table.plays_live
    rows = first_choices(table, label) if first else []
    last = [play, *seat_changes.replace_buttons(label, table)]
    return Message(text, [*rows, last], pings=[item.user_id])


def digest(
    table: Table, others: Sequence[Table], item: Ping, language: str, *, by_dm: bool
) -> Message:
    """One ping for several turns, the most urgent first."""
    say, label = markdown(language), Words(language)
    tables = sorted([table, *others], key=_urgency)
    private = by_dm or kinds.in_dm(table.match)
    listed = [_line(each, say, private=private) for each in tables[:_MOST_LISTED]]
    while len(lines(*listed)) > MESSAGE_LENGTH - _SPARE_LENGTH:
        listed.pop()
    more = len(tables) - len(listed)
    text = lines(
        say(
            "turns" if item.call is PingReason.TURN else "reminders",
            who=mention(item.user_id),
            count=len(tables),
        ),
        *listed,
        say("reminders-more", count=more) if more else None,
    )
    replacing = () if by_dm else seat_changes.replace_buttons(label, table)
    return Message(text, [[next_turn.most_urgent_button(label), *replacing]], pings=[item.user_id])


def _urgency(table: Table) -> tuple[bool, int]:
    deadline = clocks.deadline(table)
    return deadline is None, deadline or table.match.clock.began


def _line(table: Table, say: Say, *, private: bool) -> str:
    match = table.match
    # Discord shows a thread's name only to those who can view it.
    named = f"<#{match.thread_id}>"
    if private:
        named = f"[{say(describe.match_name(match))}](<{describe.link(match)}>)"
    if deadline := clocks.deadline(table):
        return say("reminders-line-timed", match=named, deadline=relative(deadline))
    return say("reminders-line", match=named, since=relative(match.clock.began))
