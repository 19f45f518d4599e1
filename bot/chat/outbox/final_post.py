"""The last post of a match."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.chat.kit import describe
from bot.chat.kit.message import Message, lines
from bot.chat.kit.services import Services
from bot.chat.kit.text import MESSAGE_LENGTH, markdown, mention
from bot.chat.scores import labels, replay, result_text
from bot.chat.start import new
from bot.core.phrases import Fact, Phrase, Say
from bot.drawing.text import signed
from bot.matches.scores import placings, ratings
from bot.matches.table import Table
from bot.storage import results
from bot.storage.database import Session
from bot.storage.leaderboards import Board
from bot.storage.results import Part, Placing, Record
from bot.words import Words


async def message(
    services: Services, table: Table, story: Sequence[str], pings: Sequence[int]
) -> Message:
    match, position, say = table.match, table.position, markdown(table.match.language)
    verdict = await result_text.verdict_of(services.club, table)
    async with services.club.database.reading() as session:
        placed = await results.placings(session, match.id)
        ranking = await _ranking(session, table)
    names, played_out = describe.names(table, say), position.to_move is None
    outcome = [*map(say, table.game.narrator.outcome(position.view, names))] if played_out else []
    news = [*_ratings(table, placed, say), *map(say, (*_records(table, placed), *ranking))]
    parts = [
        *story,
        result_text.winner(table, verdict, say),
        *outcome,
        result_text.items(table, verdict, say),
        *news,
        " ".join(map(mention, pings)),
    ]
    # The winner, the scores and the pings always fit.
    spare = [*story, *outcome, *reversed(news)]
    while spare and len(lines(*parts)) >= MESSAGE_LENGTH:
        parts.remove(spare.pop(0))
    label = Words(match.language)
    again = label("daily-practise" if match.daily else "button-rematch")
    buttons = [
        new.rematch.button(again, match.id, style=ButtonStyle.primary),
        replay.button(label, match.id),
    ]
    pictures = [
        await services.studio.score(table, match.language),
        await services.studio.chart(table, match.language),
    ]
    return Message(lines(*parts), [buttons], pictures, pings)


def _ratings(table: Table, placed: Sequence[Placing], say: Say) -> list[str]:
    changes = [
        say(
            "final-rating",
            name=_name(table, placing),
            part=placing.part.value,
            rating=labels.rating(ratings.points(after), after.matches),
            change=signed(ratings.points(after) - ratings.points(before)),
        )
        for placing in sorted(placed, key=lambda placing: placing.place)
        if (before := placing.before) and (after := placing.after) and placing.user_id
    ]
    return [say("final-ratings", changes=" · ".join(changes))] if changes else []


def _records(table: Table, placed: Sequence[Placing]) -> Iterator[Phrase]:
    if table.match.assisted:
        yield Phrase("final-assisted")
    for record in (Record.SERVER, Record.PERSONAL):
        if holders := [placing for placing in placed if placing.record is record]:
            first = holders[0]
            yield Phrase(
                f"final-record-{record}",
                variant=labels.contest(first.game, first.variant or "", solo=first.solo),
                names=tuple(_name(table, placing) for placing in holders),
            )


async def _ranking(session: Session, table: Table) -> list[Phrase]:
    match = table.match
    if not (match.daily and match.guild_id and match.host_id):
        return []
    board = Board(match.guild_id, match.game, match.daily)
    if line := await board.line_of(session, match.host_id):
        return [Phrase("daily-ranked", place=str(line.place), size=await board.size(session))]
    return [Phrase("daily-late" if placings.is_late(table) else "daily-unranked")]


def _name(table: Table, placing: Placing) -> Fact:
    """The seats' names are taken off a post that a server's filters refuse, and so are these."""
    if placing.part is not Part.LEFT:
        return labels.person(table.seats[placing.seat].name)
    return labels.person(placing.name if any(seat.name for seat in table.seats) else "")
