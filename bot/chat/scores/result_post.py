"""A match's result outside its thread: in place of its lobby, and in the results channel."""

from bot.chat.kit import describe
from bot.chat.kit.message import Message, lines
from bot.chat.kit.text import markdown
from bot.chat.scores import replay, result_text, score
from bot.matches.scores import placings
from bot.matches.table import Table
from bot.model.match import Status
from bot.words import Words


def message(table: Table) -> Message:
    """The result of a match that has been finished or abandoned."""
    match, say, label = table.match, markdown(table.match.language), Words(table.match.language)
    verdict = placings.verdict_of(table)
    in_thread = match.thread_id not in (None, match.channel_id)
    text = lines(
        f"**{say(describe.match_name(match))}**" + f" · <#{match.thread_id}>" * in_thread,
        result_text.winner(table, verdict, say),
        say("result-none") if match.status is Status.ABANDONED else None,
        " · ".join(result_text.totals(verdict, describe.credited(table, say), say).values()),
    )
    buttons = [score.sheet_button(label, match.id), replay.button(label, match.id)]
    return Message(text, [buttons] if table.position.moves else [])
