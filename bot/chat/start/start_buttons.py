"""Start buttons away from the lobby, and the question before starting without one's guests."""

from bot.chat.kit import describe, places
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message
from bot.chat.kit.text import mention
from bot.matches.start import admission, lobby
from bot.matches.table import Table


@action("start-from", Ack.PRIVATE)
async def elsewhere(ask: Ask, match_id: str) -> None:
    """Start a match from a button that is not on the lobby's own message."""
    await places.table(ask, match_id)
    async with admission.changing(ask.store, match_id) as table:
        question = start_or_ask(ask, table)
    await ask.reply(question or _started(ask, table))


@action("start-alone", Ack.UPDATE)
async def _start_alone(ask: Ask, match_id: str) -> None:
    async with admission.changing(ask.store, match_id) as table:
        lobby.start(table, ask.user.id, ask.store.rng)
    await ask.reply(_started(ask, table))


def start_or_ask(ask: Ask, table: Table) -> Message | None:
    """Start the match, or else give the question that must be answered first."""
    match = table.match
    if not (lobby.may_start(table, ask.user.id) and lobby.strands_guests(table)):
        lobby.start(table, ask.user.id, ask.store.rng)
        return None
    guests = tuple(map(mention, match.invited))
    button = _start_alone.button(ask.label("button-start-alone"), match.id)
    return Message(ask.say("start-alone-question", who=guests, count=len(guests)), [[button]])


def _started(ask: Ask, table: Table) -> Message:
    return Message(ask.say("started", link=describe.link(table.match)))
