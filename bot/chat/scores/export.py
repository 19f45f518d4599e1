"""`/export`: a match as a record file."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.chat.kit import seat_names, visibility
from bot.chat.kit.ask import Ask
from bot.chat.kit.message import Attachment, Message
from bot.chat.kit.slash import Command
from bot.chat.scores import match_search
from bot.core import record
from bot.core.errors import Refusal
from bot.core.record import Award, Handover, History, Leaver, Record, SeatChange
from bot.matches.log import moves_in_force
from bot.matches.scores import authors, earnings, lookups, ratings
from bot.matches.table import Table
from bot.model.events import Ended, Event, Moved, Seated
from bot.model.results import Earned, Part, Placing


async def _export(ask: Ask, match: str | None = None) -> None:
    match_id = await match_search.meant_or_latest(ask, match)
    if match_id is None:
        raise Refusal("export-none")
    table = await lookups.table(ask.store, await visibility.asker(ask), match_id)
    data = record.write(record_of(table, ask.language))
    file = Attachment(f"{table.game.name}-{table.match.id}.json", data)
    await ask.reply(Message(ask.say("exported"), attachments=[file]))


def record_of(table: Table, language: str) -> Record:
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
    placed = table.outcome.placings if table.outcome else []
    return replace(
        record.record_of(table.position, players),
        handovers=tuple(handovers),
        conceded_to=earnings.conceded_to(table),
        leavers=tuple(Leaver(each.seat, each.name) for each in placed if each.part is Part.LEFT),
        history=_history(table, placed),
    )


def _history(table: Table, placed: Sequence[Placing]) -> History:
    events, moves = table.events, moves_in_force(table.events)
    starts = events[: len(table.seats)]
    return History(
        kind=table.match.kind.value,
        assisted=table.match.assisted,
        computers=tuple(sat.seat for sat in starts if isinstance(sat, Seated) and sat.level),
        by_computer=tuple(index for index, moved in enumerate(moves) if not moved.cause.own),
        seat_changes=tuple(_seat_changes(events[len(starts) :], moves)),
        ending=events[-1].cause.value if isinstance(events[-1], Ended) else None,
        places=earnings.verdict_of(table).places,
        awards=tuple(map(_award, placed)),
    )


def _seat_changes(events: Sequence[Event], moves: Sequence[Moved]) -> Iterator[SeatChange]:
    made = 0
    for event in events:
        made += made < len(moves) and event is moves[made]
        if isinstance(event, Seated):
            yield SeatChange(made, event.seat, event.cause.value, event.name)


def _award(placing: Placing) -> Award:
    earned, before, after = placing.earned or Earned(0), placing.before, placing.after
    return Award(
        placing.seat,
        placing.name,
        placing.place,
        earned.why,
        earned.beat,
        earned.tied,
        ratings.points(after) - ratings.points(before) if before and after else None,
        unaided=placing.variant is not None,
    )


EXPORT = Command("export", _export, [match_search.MATCH])
