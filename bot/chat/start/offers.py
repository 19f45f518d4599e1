"""An open table or a vacant seat as it is offered: a line, and a button to join."""

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.kit import describe, visibility
from bot.chat.kit.actions import action
from bot.chat.kit.ask import Ack, Ask
from bot.chat.kit.message import Message, lines
from bot.chat.play import seat_changes
from bot.chat.start import start_prompt
from bot.core.phrases import Phrase, Say
from bot.matches.durations import pace_named
from bot.matches.play import lobby_clock
from bot.matches.start import lobby, open_tables
from bot.matches.table import Table
from bot.model.match import Kind, Status


def line(table: Table, say: Say, reader_id: int | None = None) -> str:
    match = table.match
    person = next((seat for seat in table.seats if seat.user_id), table.seats[0])
    terms = [*table.game.narrator.options(match.options), Phrase(f"pace-{pace_named(match.pace)}")]
    if match.language != say.language:
        terms.append(Phrase("language", name=match.language))
    if match.kind is Kind.FRIENDLY:
        terms.append(Phrase("terms-friendly"))
    parts = (
        f"[{say(describe.match_name(match))}](<{describe.link(match)}>)",
        say("games-with", names=describe.name(person, say)),
        *map(say, (_room(table, reader_id), *terms)),
    )
    return "- " + " · ".join(parts)


def _room(table: Table, reader_id: int | None) -> Phrase:
    if table.match.status is not Status.LOBBY:
        return Phrase("find-vacant")
    if reader_id in table.match.invited:
        return Phrase("find-invited")
    return Phrase("find-needs" if table.match.size else "find-free", free=lobby.free_seats(table))


def button(ask: Ask, table: Table) -> Button[View]:
    match = table.match
    label = ask.label("button-join-table", match=describe.match_name(match))
    if vacant := next((seat for seat in table.seats if seat.on_offer), None):
        return seat_changes.take_over.button(label, match.id, vacant.number)
    return _sit.button(label, match.id, style=ButtonStyle.primary)


def instead(ask: Ask, table: Table, own_id: str) -> Message:
    """Offer an open table to someone who has just opened one much like it."""
    label = ask.label("button-join-instead")
    join = _sit.button(label, table.match.id, own_id, style=ButtonStyle.primary)
    return Message(lines(ask.say("find-fitting"), line(table, ask.say, ask.user.id)), [[join]])


@action("sit", Ack.PRIVATE)
async def _sit(ask: Ask, match_id: str, instead_of: str | None = None) -> None:
    sight = await visibility.asker(ask)
    table = await open_tables.join(ask.store, sight, match_id, ask.user, instead_of)
    link = describe.link(table.match)
    if table.match.status is not Status.LOBBY:
        await ask.tell(Phrase("joined-and-started", link=link))
    elif lobby.may_start(table, ask.user.id) and lobby_clock.has_enough(table):
        label = ask.label("button-start")
        start = start_prompt.elsewhere.button(label, match_id, style=ButtonStyle.success)
        await ask.reply(Message(ask.say("find-may-start", link=link), [[start]]))
    else:
        await ask.tell(Phrase("find-joined", link=link))
