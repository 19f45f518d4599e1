"""What someone who is waiting can do: nudge the mover, propose a clock, wait on, or give up."""

from discord import ButtonStyle

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, Row, option
from bot.chat.play import resign, seat_changes, verbs
from bot.chat.play.votes import report_asking
from bot.core.errors import Refusal
from bot.core.phrases import Say
from bot.matches.durations import PACES
from bot.matches.play import alarms, pings, votes
from bot.matches.table import Table


def choices(table: Table, label: Say) -> list[Row]:
    """For a table whose mover has been silent for a week."""
    match = table.match
    row = [
        *seat_changes.replace_buttons(label, table),
        _wait.button(label("button-wait"), match.id, match.seq),
        _ask_end.button(label("button-end"), match.id),
    ]
    return [row]


@action(verbs.NUDGE, Ack.PRIVATE)
async def nudge(ask: Ask, match_id: str) -> None:
    seen = await places.table(ask, match_id)
    if seen.player(ask.user.id) is seen.mover:
        raise Refusal("replace-yourself")
    try:
        async with ask.store.change(match_id) as table:
            held = pings.nudge(table) > table.now
        text = ask.say("nudged-later" if held else "nudged")
    except Refusal as refusal:
        text = ask.say(refusal.phrase)
    paces = [option(ask.label(f"pace-{name}"), name) for name, seconds in PACES.items() if seconds]
    menu = _propose_clock.menu(ask.label("propose-clock"), paces, match_id)
    await ask.reply(Message(text, [] if seen.match.pace else [[menu]]))


@action("propose-clock", Ack.UPDATE)
async def _propose_clock(ask: Ask, match_id: str) -> None:
    async with ask.store.change(match_id) as table:
        done = votes.ask_clock(table, ask.user, PACES[ask.chosen[0]] or 0)
    await report_asking(ask, done=done)


@action("wait", Ack.PRIVATE)
async def _wait(ask: Ask, match_id: str, seq: str) -> None:
    async with ask.store.change(match_id) as table:
        alarms.wait_longer(table, ask.user.id, int(seq))
    await ask.tell("waiting-on")


@action("ask-abandon", Ack.PRIVATE)
async def _ask_end(ask: Ask, match_id: str) -> None:
    table = await places.table(ask, match_id)
    table.player(ask.user.id)
    row = [
        resign.abandon.button(ask.label("button-abandon"), match_id, style=ButtonStyle.danger),
        resign.stay.button(ask.label("button-stay")),
    ]
    question = ask.say("end-question", match=describe.match_name(table.match))
    await ask.reply(Message(question, [row]))
