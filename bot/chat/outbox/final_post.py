"""The last post of a match."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.chat.kit import describe
from bot.chat.kit.message import Message, Row, lines
from bot.chat.kit.seat_names import SeatNames
from bot.chat.kit.text import MESSAGE_LENGTH, markdown, mention
from bot.chat.learn import review_pages
from bot.chat.scores import replay, result_text, score
from bot.chat.start import new
from bot.core.phrases import Fact, Phrase, Say
from bot.drawing.text import signed
from bot.matches import kinds
from bot.matches.scores import lookups, placings, ratings
from bot.matches.store import Store
from bot.matches.table import Table
from bot.storage.leaderboards import Board
from bot.storage.results import Part, Placing, Record
from bot.words import Words


async def message(
    store: Store, table: Table, story: Sequence[str], pings: Sequence[int]
) -> Message:
    match, position, say = table.match, table.position, markdown(table.match.language)
    verdict = await lookups.verdict_of(store, table)
    counted = kinds.policy(match).counted
    news = await _news(store, table, say) if counted else []
    names, played_out = describe.names(table, say), position.to_move is None
    outcome = [*map(say, table.game.narrator.outcome(position.view, names))] if played_out else []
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
    return Message(lines(*parts), _buttons(table), pings=pings)


def _buttons(table: Table) -> list[Row]:
    match, label = table.match, Words(table.match.language)
    next_steps = []
    if kinds.policy(match).counted:
        # A deal that others are playing too cannot be had again.
        again = label("daily-practise" if kinds.closes_at(match) else "button-rematch")
        next_steps.append(new.rematch.button(again, match.id, style=ButtonStyle.primary))
    if table.game.analyst and table.position.moves:
        next_steps.append(review_pages.button(label, match.id))
    next_steps.append(replay.button(label, match.id))
    return [next_steps, [score.sheet_button(label, match.id), score.chart_button(label, match.id)]]


async def _news(store: Store, table: Table, say: Say) -> list[str]:
    """What the result has changed: ratings, records and the daily deal's leaderboard."""
    placed, ranking = await lookups.placings_in(store, table.match.id), await _ranking(store, table)
    return [*_ratings(table, placed, say), *map(say, (*_records(table, placed), *ranking))]


def _ratings(table: Table, placed: Sequence[Placing], say: Say) -> list[str]:
    changes = [
        say(
            "final-rating",
            name=_name(table, placing),
            part=placing.part.value,
            rating=result_text.rating(ratings.points(after), after.matches),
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
                variant=result_text.contest(first.game, first.variant or "", solo=first.solo),
                names=tuple(_name(table, placing) for placing in holders),
            )


async def _ranking(store: Store, table: Table) -> list[Phrase]:
    match = table.match
    if not (match.daily and match.guild_id and match.host_id):
        return []
    board = Board(match.guild_id, match.game, match.daily)
    page = await lookups.page(store, board, match.host_id, number=0, length=1)
    if page.own:
        return [Phrase("daily-ranked", place=str(page.own.place), size=page.size)]
    return [Phrase("daily-late" if placings.is_late(table) else "daily-unranked")]


def _name(table: Table, placing: Placing) -> Fact:
    """What to call a placed person: no name, if a server's filters refused the seats' names."""
    if placing.part is not Part.LEFT:
        return SeatNames(table.seats, (), Words(table.match.language)).latest()[placing.seat]
    return result_text.person(placing.name if any(seat.name for seat in table.seats) else "")
