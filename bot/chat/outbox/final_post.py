"""The last post of a match."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.chat.kit import describe
from bot.chat.kit.message import Message, Row, lines
from bot.chat.kit.seat_names import SeatNames
from bot.chat.kit.text import MESSAGE_LENGTH, markdown, mention
from bot.chat.learn import review_pages, review_retry
from bot.chat.scores import replay, result_text, score
from bot.chat.start import new
from bot.core.phrases import Phrase, Say
from bot.matches import kinds
from bot.matches.scores import earnings, ladder, lookups
from bot.matches.store import Store
from bot.matches.table import Table
from bot.model.results import Record
from bot.storage.leaderboards import Board
from bot.words import Words


async def message(
    store: Store, table: Table, story: Sequence[str], pings: Sequence[int]
) -> Message:
    position, say = table.position, markdown(table.match.language)
    verdict = earnings.verdict_of(table)
    news = await _news(store, table, say)
    # The game's own words, as on a tie-break, are true only if its own places stand.
    as_played = position.to_move is None and verdict.places == position.verdict.places
    names = describe.names(table, say)
    outcome = [*map(say, table.game.narrator.outcome(position.view, names))] if as_played else []
    credited = SeatNames(table.seats, table.events, say).with_stand_ins()
    totals = " · ".join(result_text.totals(verdict, credited, say).values())
    parts = [
        *story,
        result_text.winner(table, say),
        *outcome,
        totals if len(table.seats) > 1 else None,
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
    if rung := ladder.next_rung(table):
        next_steps.append(new.step_up_button(label, table, rung))
    elif kinds.policy(match).counted:
        # A deal that others are playing too cannot be had again.
        again = label("daily-practise" if kinds.closes_at(match) else "button-rematch")
        next_steps.append(new.rematch.button(again, match.id, style=ButtonStyle.primary))
    if earnings.conceded_to(table) is not None:
        next_steps.append(review_retry.play_out.button(label("button-play-on"), match.id))
    if table.game.analyst and table.position.moves:
        next_steps.append(review_pages.button(label, match.id))
    next_steps.append(replay.button(label, match.id))
    return [next_steps, [score.sheet_button(label, match.id), score.chart_button(label, match.id)]]


async def _news(store: Store, table: Table, say: Say) -> list[str]:
    """What the result has changed, and why anything did not count."""
    if not kinds.policy(table.match).counted:
        return [say("final-practice")]
    told = (*_records(table), *await _ranking(store, table))
    return [
        *result_text.rating_changes(table, say),
        *result_text.reasons(table, say),
        *map(say, told),
    ]


def _records(table: Table) -> Iterator[Phrase]:
    placed = table.outcome.placings if table.outcome else []
    if table.match.assisted:
        yield Phrase("final-assisted")
    for record in (Record.SERVER, Record.PERSONAL):
        if holders := [placing for placing in placed if placing.record is record]:
            first = holders[0]
            yield Phrase(
                f"final-record-{record}",
                variant=result_text.contest(first.game, first.variant or "", solo=first.solo),
                names=tuple(result_text.name_of(table, placing) for placing in holders),
            )


async def _ranking(store: Store, table: Table) -> list[Phrase]:
    match = table.match
    if not (match.daily and match.guild_id and match.host_id):
        return []
    board = Board(match.guild_id, match.game, match.daily)
    page = await lookups.page(store, board, match.host_id, number=0, length=1)
    if page.own:
        return [Phrase("daily-ranked", place=str(page.own.place), size=page.size)]
    return [Phrase("daily-late" if earnings.is_late(table) else "daily-unranked")]
