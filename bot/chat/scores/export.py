"""`/export`: a match as a record file."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.chat.kit import seat_names, visibility
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import Attachment, Message
from bot.chat.kit.slash import Command
from bot.chat.scores import match_search
from bot.core import record
from bot.core.errors import Refusal
from bot.core.record import Handover, Leaver, Record
from bot.matches.scores import authors, lookups, placings
from bot.matches.table import Table
from bot.storage.results import Part, Placing


async def _export(ask: Ask, match: str | None = None) -> None:
    match_id = await match_search.meant_or_latest(ask, match)
    if match_id is None:
        raise Refusal("export-none")
    table = await lookups.table(ask.store, await visibility.asker(ask), match_id)
    placed = await lookups.placings_in(ask.store, match_id)
    data = record.write(_record_of(table, placed, ask.language))
    file = Attachment(f"{table.game.name}-{table.match.id}.json", data)
    await ask.reply(Message(ask.say("exported"), attachments=[file]))


def _record_of(table: Table, placed: Sequence[Placing], language: str) -> Record:
    """A match's record, with each seat named after whoever made its first move."""
    movers = table.position.movers
    made_by = [seat_names.plain(a, language) for a in authors.of_moves(table.seats, table.events)]
    players = [
        made_by[movers.index(seat)] if seat in movers else seat_names.plain(played[-1], language)
        for seat, played in enumerate(authors.of_seats(table.seats, table.events))
    ]
    holders, handovers = list(players), []
    for move, (seat, name) in enumerate(zip(movers, made_by, strict=True)):
        if name != holders[seat]:
            holders[seat] = name
            handovers.append(Handover(move, seat, str(name)))
    return replace(
        record.record_of(table.position, players),
        handovers=tuple(handovers),
        conceded_to=placings.conceded_to(table),
        leavers=tuple(Leaver(each.seat, each.name) for each in placed if each.part is Part.LEFT),
    )


EXPORT = Command("export", _export, [match_search.MATCH])
